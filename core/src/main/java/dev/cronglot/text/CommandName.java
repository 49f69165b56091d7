package dev.cronglot.text;

import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the program that a command is about. Commands hold secrets, so nothing that could be an argument is chosen. */
public final class CommandName {
    private static final int LONGEST_READ = 1000;
    private static final Pattern TOKEN =
            Pattern.compile("\\G\\s*(?:(&&|\\|\\||;)|((?:[^\\s;&|'\"`()\\\\#]++|'[^']*+'|\"[^\"`(\\\\]*+\")++))");
    private static final Pattern ASSIGNMENT = Pattern.compile("\\w+=.*");
    private static final Pattern PATH =
            Pattern.compile("(?:(?:~|\\$\\w+|\\$\\{\\w+})?[-\\w./]*/)?(\\w(?:[-\\w.]{0,60}\\w)?)");

    /** These prepare for the real work, which follows in another command. */
    private static final Set<String> PRELUDES = Set.of(
            "cd", "test", "[", ".", "source", "export", "set", "umask", "ulimit", "sleep", "command", "mkdir", "trap");

    /** These run the program that is named next. */
    private static final Set<String> WRAPPERS = Set.of(
            "exec", "env", "nice", "nohup", "time", "sudo", "chronic", "sh", "bash", "python", "python3", "php", "node",
            "ruby", "perl");

    private CommandName() {}

    /** As {@code report} for {@code cd /app && ./report --key=secret}, and {@code job} where it cannot tell. */
    public static String of(String command) {
        Matcher token = TOKEN.matcher(command).region(0, Math.min(command.length(), LONGEST_READ));
        String found = "job";
        boolean inPrelude = false;
        while (token.find()) {
            String word = token.group(2);
            if (word == null) {
                inPrelude = false;
            } else if (!inPrelude && !ASSIGNMENT.matcher(word).matches()) {
                Matcher path = PATH.matcher(word);
                boolean plain = path.matches();
                found = plain ? path.group(1) : found;
                inPrelude = PRELUDES.contains(plain ? found : word);
                if (!inPrelude && !(plain && WRAPPERS.contains(found))) {
                    break;
                }
            }
        }
        return found;
    }
}
