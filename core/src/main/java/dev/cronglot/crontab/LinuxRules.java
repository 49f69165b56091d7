package dev.cronglot.crontab;

import static dev.cronglot.crontab.Assignment.isQuote;

import dev.cronglot.Dialect;
import dev.cronglot.internal.parser.Words;
import dev.cronglot.lint.Severity;
import dev.cronglot.lint.Trap;
import dev.cronglot.syntax.ErrorCode;
import dev.cronglot.text.ZoneNames;
import java.time.ZoneId;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The crontab of Debian's cron and cronie. */
final class LinuxRules implements FileRules {
    private static final int DEBIAN_LIMIT = 998;
    private static final Set<FileTrait> TRAITS = Set.of(FileTrait.SYSTEM_TABLES, FileTrait.STARTS_IN_HOME);
    private static final Map<Trap, String> SAVING = Map.of(
            Trap.BYTE_ORDER_MARK,
            "the file starts with a byte order mark, for which Linux cron refuses it; save it as UTF-8 without one",
            Trap.CRLF,
            "lines end in CRLF, and Linux cron takes the CR for part of the command; save the file with LF",
            Trap.NO_FINAL_NEWLINE,
            "the file does not end in a newline, so Debian's cron ignores all of it and cronie this line");

    @Override
    public Dialect dialect() {
        return Dialect.UNIX;
    }

    @Override
    public boolean has(FileTrait trait) {
        return TRAITS.contains(trait);
    }

    @Override
    public Map<Trap, String> savingWarnings() {
        return SAVING;
    }

    @Override
    public int nameEnd(String text, int start) {
        int closing = closingQuote(text, start);
        return closing > 0 ? closing + 1 : Assignment.plainNameEnd(text, start);
    }

    @Override
    public @Nullable Assignment assignment(LineReporter line, int start, int equals) {
        String text = line.text();
        int closing = closingQuote(text, start);
        String name = closing > 0 ? text.substring(start + 1, closing) : text.substring(start, nameEnd(text, start));
        int from = line.skip(equals + 1);
        int to = Math.max(from, text.stripTrailing().length());
        boolean quoted = from < to && isQuote(text.charAt(from));
        if (quoted && closingQuote(text, from) != to - 1) {
            line.error(
                    ErrorCode.BAD_SETTING,
                    from,
                    to,
                    "a quoted value must end with its quote, and nothing may follow it, not even a comment");
            return null;
        }
        return new Assignment(name, quoted ? text.substring(from + 1, to - 1) : text.substring(from, to), from, to);
    }

    private static int closingQuote(String text, int start) {
        return isQuote(text.charAt(start)) ? text.indexOf(text.charAt(start), start + 1) : -1;
    }

    /** Offsets are refused, since GMT+2 is east of Greenwich to Java and west of it to cronie. */
    @Override
    public @Nullable ZoneId zone(String value) {
        return value.isEmpty() ? null : ZoneNames.parse(value);
    }

    @Override
    public void checkSetting(LineReporter line, Assignment setting, Settings above) {
        String value = setting.value();
        if (setting.name().equals(Settings.ZONE) && above.isForProgram()) {
            line.warn(
                    Trap.NOT_PORTABLE,
                    0,
                    setting.to(),
                    "cronie and cronglot honour CRON_TZ, but Debian's cron does not");
        } else if (!Settings.isOurs(setting.name())
                && (setting.isBare() || value.endsWith(" ") || Assignment.isQuoted(value))) {
            String quirk = setting.isBare()
                    ? "refuses an empty value without quotes, in version 3.0pl1-162"
                    : "drops a value's last blanks, and a second pair of quotes";
            line.note(Trap.NOT_PORTABLE, setting.from(), setting.to(), "Debian's cron " + quirk);
        }
        line.checkLength(0, DEBIAN_LIMIT, "Debian's cron silently cuts a setting");
    }

    /** cronie keeps a job out of its log if a {@code -} stands before it. */
    @Override
    public int scheduleStart(String text, int first) {
        return text.charAt(first) == '-' ? Words.skip(text, first + 1, text.length()) : first;
    }

    @Override
    public @Nullable CommandAndInput command(LineReporter line, int start, boolean forProgram) {
        String text = line.text();
        int first = line.skip(0);
        if (text.charAt(first) == '-') {
            line.warn(
                    Trap.NOT_PORTABLE,
                    first,
                    first + 1,
                    "only cronie takes a - before the schedule; Debian's cron refuses the file");
        }
        int from = start;
        if (text.startsWith("-n", start) && line.wordEnd(start) == start + 2) {
            line.note(
                    Trap.NOT_PORTABLE,
                    start,
                    start + 2,
                    "-n is cronie's option to mail only on failure; Debian's cron takes it for the command");
            from = line.skip(start + 2);
        }
        CommandAndInput command = CommandAndInput.split(text.substring(from));
        if (command.text().startsWith("-")) {
            line.error(
                    ErrorCode.MISSING_COMMAND,
                    from,
                    line.wordEnd(from),
                    "the only option that may stand before a command is -n");
            return null;
        }
        if (command.percent() >= 0 && !command.text().isBlank()) {
            warnOfPercent(line, from + command.percent(), command.text(), forProgram);
        }
        if (forProgram) {
            checkForDebian(line, from, command.percent() < 0 ? text.length() : from + command.percent());
        }
        return command;
    }

    private static void warnOfPercent(LineReporter line, int percent, String command, boolean forProgram) {
        String text = line.text();
        int date = command.indexOf("date ");
        boolean format = (date >= 0 && command.indexOf('+', date) > 0) || command.contains("printf ");
        line.report(
                Trap.UNESCAPED_PERCENT,
                Severity.WARNING,
                percent,
                percent + 1,
                "an unescaped % ends the command, and the rest becomes its input; write \\% for the sign itself"
                        + (format && forProgram ? ForeignLines.HINT : ""),
                format ? text.substring(0, percent) + text.substring(percent).replaceAll("(?<!\\\\)%", "\\\\%") : null);
    }

    private static void checkForDebian(LineReporter line, int from, int to) {
        int backslashes = line.text().indexOf("\\\\", from);
        if (backslashes >= 0 && backslashes < to) {
            line.warn(
                    Trap.DOUBLE_BACKSLASH,
                    backslashes,
                    backslashes + 2,
                    "Debian's cron turns \\\\ into \\, but cronie and cronglot keep both");
        }
        line.checkLength(from, DEBIAN_LIMIT, "Debian's cron refuses a command");
    }
}
