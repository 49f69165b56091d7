package dev.cronglot.crontab;

/**
 * The rest of a job's line, split at its first unescaped {@code %}.
 *
 * @param percent the index of that sign, or -1
 */
record CommandAndInput(String text, String input, int percent) {
    static CommandAndInput split(String written) {
        if (written.indexOf('%') < 0) {
            return new CommandAndInput(written, "", -1);
        }
        StringBuilder text = new StringBuilder();
        int index = 0;
        // In the command a backslash takes the next character with it, so that \\% does split.
        for (; index < written.length() && written.charAt(index) != '%'; index++) {
            if (written.charAt(index) == '\\' && index + 1 < written.length()) {
                text.append(written.charAt(++index) == '%' ? "" : "\\");
            }
            text.append(written.charAt(index));
        }
        if (index == written.length()) {
            return new CommandAndInput(text.toString(), "", -1);
        }
        String input =
                written.substring(index + 1).replaceAll("(?<!\\\\)%", "\n").replace("\\%", "%");
        return new CommandAndInput(
                text.toString(), input.isEmpty() || input.endsWith("\n") ? input : input + "\n", index);
    }
}
