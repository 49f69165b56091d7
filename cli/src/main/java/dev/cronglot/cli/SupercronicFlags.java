package dev.cronglot.cli;

import static java.util.Map.entry;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Tells someone who gives {@code run} a flag of supercronic's what to write here. */
final class SupercronicFlags {
    private static final String NO_SENTRY = "has no counterpart: alert on the log's errors, or on --metrics";
    private static final Map<String, String> ADVICE = Map.ofEntries(
            entry("test", "is --test here"),
            entry("quiet", "is --quiet here"),
            entry("json", "is --json here"),
            entry("passthrough-logs", "is --passthrough-logs here"),
            entry("version", "is cronglot --version here"),
            entry("prometheus-listen-address", "is --metrics HOST:PORT here"),
            entry("overlapping", "is the line CRONGLOT_OVERLAP=allow at the top of the crontab here"),
            entry("inotify", "is not needed: a file that changes is always reloaded"),
            entry("no-reap", "has no counterpart: orphans are always reaped, whether or not this is process 1"),
            entry("debug", "has no counterpart: cronglot agenda -f shows the coming runs"),
            entry("split-logs", "has no counterpart: the log goes to one stream, and each line has its level"),
            entry("sentry-dsn", NO_SENTRY),
            entry("sentryDsn", NO_SENTRY),
            entry("sentry-environment", NO_SENTRY),
            entry("sentry-release", NO_SENTRY));

    private SupercronicFlags() {}

    /** It comes before the arguments are parsed, since {@code -debug} would be read as {@code -d ebug}. */
    static void refuse(List<String> arguments, List<Option> ours) throws ParsedArguments.SyntaxException {
        List<String> advice = new ArrayList<>();
        for (String argument : arguments.contains("--") ? arguments.subList(0, arguments.indexOf("--")) : arguments) {
            // Go takes one dash or two. The value is left out, since a DSN is a secret.
            String flag = argument.split("=", 2)[0];
            String instead = flag.startsWith("-") ? ADVICE.get(flag.substring(flag.startsWith("--") ? 2 : 1)) : null;
            if (instead != null
                    && ours.stream().noneMatch(option -> option.names().contains(flag))) {
                advice.add("supercronic's " + flag + " " + instead);
            }
        }
        if (!advice.isEmpty()) {
            throw new ParsedArguments.SyntaxException(String.join("; ", advice)
                    + (arguments.stream().anyMatch(word -> word.matches("(-d|--dialect=)?supercronic"))
                            ? ""
                            : "; its crontabs run with -d supercronic"));
        }
    }
}
