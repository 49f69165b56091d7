package dev.cronglot.cli;

import java.util.List;

/**
 * An option as a command declares it, for both {@link ParsedArguments} and {@link Help}.
 *
 * @param names the short name, if there is one, and then the long one
 * @param label what stands for its value in the help
 * @param choices the values that a shell offers to complete
 */
record Option(List<String> names, Kind kind, String label, String description, List<String> choices) {
    static final Option HELP = flag("Show this help.", "-h", "--help");
    static final Option VERSION = flag("Show the version.", "-V", "--version");

    enum Kind {
        /** No value, as in {@code --json}. */
        FLAG,
        /** One value, as in {@code -z UTC}. */
        SINGLE,
        /** One value each time that it is given, as in {@code -d unix -d quartz}. */
        REPEATED,
        /** All the values up to the next option, each time that it is given, as in {@code -f a b -f c}. */
        LIST
    }

    static Option flag(String description, String... names) {
        return new Option(List.of(names), Kind.FLAG, "", description, List.of());
    }

    String longName() {
        return names.getLast();
    }
}
