package dev.cronglot.crontab;

import static dev.cronglot.text.Prose.quote;

import dev.cronglot.Dialect;
import dev.cronglot.internal.parser.Words;
import dev.cronglot.lint.Severity;
import dev.cronglot.lint.Trap;
import dev.cronglot.syntax.ErrorCode;
import dev.cronglot.text.Durations;
import dev.cronglot.text.ZoneNames;
import java.time.ZoneId;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Reads the {@code NAME = value} lines, and keeps what they have said so far. */
final class SettingReader {
    private final Map<String, NavigableMap<Integer, String>> history = new LinkedHashMap<>();
    private final Set<String> names = new HashSet<>();
    private final Set<String> commentedOut = new HashSet<>();
    private Dialect dialect = Dialect.UNIX;
    private @Nullable ZoneId zone;
    private @Nullable String name;

    Dialect dialect() {
        return dialect;
    }

    /** The settings for a job at this line, which uses up the name. */
    Settings forJob(int line) {
        Settings settings = at(line);
        setName(null);
        return settings;
    }

    Settings at(int line) {
        return new Settings(history, line, name, zone);
    }

    boolean hasUnusedName() {
        return name != null;
    }

    /** The commands of the jobs that stand in comments below the unused name. The caller adds to it. */
    Set<String> commentedOutSinceName() {
        return commentedOut;
    }

    /** Takes back the unused name, which another job may then have, and returns it. */
    String dropName() {
        String dropped = Objects.requireNonNull(name);
        names.remove(dropped);
        setName(null);
        return dropped;
    }

    private void setName(@Nullable String next) {
        name = next;
        commentedOut.clear();
    }

    /** Reads the line if it is a setting or a failed attempt at one. */
    boolean read(LineReporter line, int start) {
        String text = line.text();
        int nameEnd = isQuote(text.charAt(start)) ? text.indexOf(text.charAt(start), start + 1) + 1 : start;
        boolean quoted = nameEnd > start;
        while (!quoted && nameEnd < text.length() && " \t=".indexOf(text.charAt(Math.max(nameEnd, start))) < 0) {
            nameEnd = Math.max(nameEnd, start) + 1;
        }
        int equals = Words.skip(text, nameEnd, text.length());
        if (text.startsWith("export", start) && nameEnd == start + 6 && text.indexOf('=', equals) > equals) {
            line.error(
                    ErrorCode.BAD_SETTING,
                    start,
                    nameEnd,
                    "a crontab is not a shell script: write the setting without export");
            return true;
        }
        if (!text.startsWith("=", equals)) {
            return false;
        }
        String key = quoted ? text.substring(start + 1, nameEnd - 1) : text.substring(start, Math.max(start, nameEnd));
        int from = Words.skip(text, equals + 1, text.length());
        int to = Math.max(from, text.stripTrailing().length());
        boolean wrapped = from < to && isQuote(text.charAt(from));
        if (key.isEmpty() || key.contains("=")) {
            line.error(
                    ErrorCode.BAD_SETTING, start, equals + 1, "a setting needs a name before the =, with no = in it");
        } else if (wrapped && text.indexOf(text.charAt(from), from + 1) != to - 1) {
            line.error(
                    ErrorCode.BAD_SETTING,
                    from,
                    to,
                    "a quoted value must end with its quote, and nothing may follow it, not even a comment");
        } else {
            set(line, key, wrapped ? text.substring(from + 1, to - 1) : text.substring(from, to), from, to);
            line.checkLength(0, "silently cuts a setting");
        }
        return true;
    }

    private void set(LineReporter line, String key, String value, int from, int to) {
        try {
            interpret(key, value);
            history.computeIfAbsent(key, unseen -> new TreeMap<>()).put(line.number(), value);
        } catch (IllegalArgumentException refused) {
            line.error(ErrorCode.BAD_SETTING, from, to, String.valueOf(refused.getMessage()));
            return;
        }
        if (key.equals("CRON_TZ") && !history.containsKey(Settings.DIALECT)) {
            line.report(
                    Trap.NOT_PORTABLE,
                    Severity.WARNING,
                    0,
                    to,
                    "cronie and cronglot honour CRON_TZ, but Debian's cron does not",
                    null);
        } else if (key.equals("RANDOM_DELAY")) {
            line.report(
                    Trap.IGNORED_SETTING,
                    Severity.WARNING,
                    0,
                    to,
                    "only cronie honours RANDOM_DELAY; cronglot has " + Settings.JITTER,
                    null);
        } else if (key.equals("TZ") && zone == null) {
            line.report(
                    Trap.IGNORED_SETTING,
                    Severity.NOTE,
                    0,
                    to,
                    "TZ reaches the commands but does not move the schedules; CRON_TZ does",
                    null);
        } else if (!key.startsWith("CRONGLOT_")
                && (from == to
                        || value.endsWith(" ")
                        || (value.length() > 1 && isQuote(value.charAt(0)) && value.endsWith(value.substring(0, 1))))) {
            String quirk = from == to
                    ? "refuses an empty value without quotes, in version 3.0pl1-162"
                    : "drops a value's last blanks, and a second pair of quotes";
            line.report(Trap.NOT_PORTABLE, Severity.NOTE, from, to, "Debian's cron " + quirk, null);
        } else if (key.startsWith("@")) {
            line.report(
                    Trap.IGNORED_SETTING,
                    Severity.WARNING,
                    0,
                    to,
                    "cron reads this as a setting, since its command starts with =",
                    null);
        }
    }

    private void interpret(String key, String value) {
        switch (key) {
            case "CRON_TZ" -> zone = value.isEmpty() ? null : zone(value);
            case Settings.DIALECT -> dialect = value.isEmpty() ? Dialect.UNIX : Dialect.named(value);
            case Settings.NAME -> {
                if (hasUnusedName()) {
                    dropName();
                }
                require(value.isEmpty() || names.add(value), "another job is named " + quote(value));
                setName(value.isEmpty() ? null : value);
            }
            case Settings.TIMEOUT, Settings.JITTER ->
                require(
                        Durations.parse(value).isPresent(),
                        quote(value) + " is not a duration such as 90s, 5m or 1h30m");
            case Settings.OVERLAP ->
                require(List.of("", "skip", "allow").contains(value), key + " is skip or allow, not " + quote(value));
            case Settings.RERUN ->
                require(List.of("", "no", "yes").contains(value), key + " is no or yes, not " + quote(value));
            default ->
                require(
                        !key.startsWith("CRONGLOT_"),
                        quote(key)
                                + " is not a setting of cronglot's; they end in _DIALECT, _NAME, _TIMEOUT, _JITTER, _OVERLAP and _RERUN");
        }
    }

    /** Offsets are refused, since GMT+2 is east of Greenwich to Java and west of it to cronie. */
    private static ZoneId zone(String id) {
        return ZoneNames.parse(id);
    }

    private static void require(boolean condition, String problem) {
        if (!condition) {
            throw new IllegalArgumentException(problem);
        }
    }

    private static boolean isQuote(char c) {
        return c == '"' || c == '\'';
    }
}
