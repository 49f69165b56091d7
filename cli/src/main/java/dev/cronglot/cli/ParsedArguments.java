package dev.cronglot.cli;

import dev.cronglot.cli.Option.Kind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The arguments of one call, sorted into the values of options and the other words.
 *
 * <p>The syntax is picocli's, which writes the help. It does not read the arguments too, since loading and verifying
 * its classes takes longer than the rest of a command.
 */
final class ParsedArguments {
    /** Arguments that do not fit the command's options. */
    static final class SyntaxException extends Exception {
        private static final long serialVersionUID = 1;

        SyntaxException(String problem) {
            // An argument that is quoted in the message may be a database's URL, with its password.
            super(problem.replaceAll("(?s)(jdbc:|postgres(ql)?:).*", "..."));
        }
    }

    private final Map<String, Option> options = new HashMap<>();
    private final Map<String, List<String>> values = new HashMap<>();
    private final List<String> words = new ArrayList<>();
    private final List<String> unknown = new ArrayList<>();
    private final Deque<String> unread;

    private ParsedArguments(List<Option> declared, List<String> arguments) {
        for (Option option : declared) {
            for (String name : option.names()) {
                options.put(name, option);
            }
        }
        unread = new ArrayDeque<>(arguments);
    }

    static ParsedArguments none() {
        return new ParsedArguments(List.of(), List.of());
    }

    static ParsedArguments parse(List<Option> options, boolean takesWords, List<String> arguments)
            throws SyntaxException {
        ParsedArguments parsed = new ParsedArguments(options, arguments);
        parsed.readAll();
        if (!parsed.values("--help").isEmpty() || !parsed.values("--version").isEmpty()) {
            return parsed;
        } else if (!parsed.unknown.isEmpty()) {
            throw new SyntaxException(quoteAll("Unknown option", parsed.unknown));
        } else if (!takesWords && !parsed.words.isEmpty()) {
            throw new SyntaxException(quoteAll("Unexpected argument", parsed.words));
        }
        return parsed;
    }

    /** Empty if the option was not given, or if the command has none of this name. */
    List<String> values(String name) {
        Option option = options.get(name);
        return option == null ? List.of() : List.copyOf(values.getOrDefault(option.longName(), List.of()));
    }

    boolean isSet(String flag) {
        return values(flag).contains("true");
    }

    List<String> words() {
        return List.copyOf(words);
    }

    private void readAll() throws SyntaxException {
        while (!unread.isEmpty()) {
            String argument = unread.pop();
            Option option = optionAtStartOf(argument);
            if (argument.equals("--")) {
                words.addAll(unread);
                unread.clear();
            } else if (option != null) {
                read(option, argument);
            } else if (argument.startsWith("-") && !argument.matches("-[0-9.]*")) {
                unknown.add(argument);
            } else {
                words.add(argument);
            }
        }
    }

    /** Finds the option in {@code --count}, {@code --count=5}, {@code -n}, {@code -n=5} and {@code -n5}. */
    private @Nullable Option optionAtStartOf(String argument) {
        return options.get(argument.substring(0, nameLength(argument)));
    }

    private static int nameLength(String argument) {
        if (!argument.startsWith("--")) {
            return Math.min(2, argument.length());
        }
        int equals = argument.indexOf('=');
        return equals < 0 ? argument.length() : equals;
    }

    private void read(Option option, String argument) throws SyntaxException {
        List<String> given = values.get(option.longName());
        if (given == null) {
            given = new ArrayList<>();
            values.put(option.longName(), given);
        } else if (option.kind() == Kind.FLAG || option.kind() == Kind.SINGLE) {
            throw new SyntaxException(describe(option) + " should be specified only once");
        }
        String attached = argument.substring(nameLength(argument));
        if (option.kind() == Kind.FLAG) {
            given.add(String.valueOf(readFlag(option, attached)));
            return;
        }
        if (!attached.isEmpty()) {
            unread.push(attached.startsWith("=") ? attached.substring(1) : attached);
        }
        if (!isValueNext()) {
            throw new SyntaxException(
                    unread.isEmpty()
                            ? "Missing required parameter for " + describe(option)
                            : "Expected parameter for option '" + option.longName() + "' but found '" + unread.peek()
                                    + "'");
        }
        do {
            given.add(unread.pop());
        } while (option.kind() == Kind.LIST && isValueNext());
    }

    private boolean readFlag(Option flag, String attached) throws SyntaxException {
        if (attached.equalsIgnoreCase("=true")) {
            return true;
        } else if (attached.equalsIgnoreCase("=false") || attached.equals("=")) {
            return false;
        } else if (attached.startsWith("=")) {
            throw new SyntaxException(
                    "Invalid value for " + describe(flag) + ": '" + attached.substring(1) + "' is not a boolean");
        } else if (!attached.isEmpty()) {
            // Short options may share a dash: -hn5 is -h -n5.
            unread.push("-" + attached);
        }
        return true;
    }

    /** A value may start with a dash, as the zone -05:00 does, unless it is one of the command's options. */
    private boolean isValueNext() {
        String next = unread.peek();
        return next != null && !next.equals("--") && optionAtStartOf(next) == null;
    }

    private static String describe(Option option) {
        return "option '" + option.longName() + "'" + (option.label().isEmpty() ? "" : " (" + option.label() + ")");
    }

    private static String quoteAll(String noun, List<String> arguments) {
        return noun + (arguments.size() > 1 ? "s: '" : ": '") + String.join("', '", arguments) + "'";
    }
}
