package dev.cronglot.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

class ParsedArgumentsTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            a value after its option         | next  | a -n 5                  | [a] --count[5]
            a value after an equals sign     | next  | --count=5 -z=UTC a      | [a] --zone[UTC] --count[5]
            a value joined to a short option | next  | -n5 a                   | [a] --count[5]
            an equals sign within a value    | next  | --job-name=a=b -za=b    | [] --zone[a=b] --job-name[a=b]
            an empty value                   | next  | --job-name= -z '' a     | [a] --zone[] --job-name[]
            values that start with a dash    | next  | -z -05:00 --job-name -x | [] --zone[-05:00] --job-name[-x]
            a dash is a word                 | next  | - -n 1                  | [-] --count[1]
            a negative number is a word      | next  | -1 -1.5                 | [-1, -1.5]
            two dashes end the options       | next  | -n 1 -- --json -- -h    | [--json, --, -h] --count[1]
            an at sign names no file         | next  | @pom.xml                | [@pom.xml]
            a flag takes no word             | next  | --json false            | [false] --json
            a flag that is turned on         | next  | --json=TRUE             | [] --json
            a flag that is turned off        | next  | --json=false            | []
            short options share a dash       | next  | -hn5                    | help
            help excuses an unknown option   | next  | --bogus --help          | help
            the version                      | ""    | -V                      | version
            a repeated option takes one word | diff  | -d unix a -d aws b      | [a, b] --dialect[unix, aws]
            a list ends at the next option   | check | -f a - b --json c       | [c] --file[a, -, b] --json
            a list ends at two dashes        | check | --file=a b -- c         | [c] --file[a, b]
            lists add up                     | check | -fa -f b c              | [] --file[a, b, c]
            """)
    void reads(String behaviour, String command, String arguments, String expected) {
        List<String> words = List.of(Call.split(arguments));
        assertThat(ours(command, words)).isEqualTo(expected).isEqualTo(picoclis(command, words));
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            next a --bogus                            | Unknown option: '--bogus'
            next a -x --cou=1                         | Unknown options: '-x', '--cou=1'
            next a --version                          | Unknown option: '--version'
            next a -n                                 | Missing required parameter for option '--count' (N)
            next a -n --json                          | Expected parameter for option '--count' but found '--json'
            next a -n -- 1                            | Expected parameter for option '--count' but found '--'
            next a -n 1 --count 1                     | option '--count' (N) should be specified only once
            next a --json --json                      | option '--json' should be specified only once
            next a --json=yes                         | Invalid value for option '--json': 'yes' is not a boolean
            dialects a                                | Unexpected argument: 'a'
            run a --clustre=jdbc:x?password=secret    | Unknown option: '--clustre=...
            run a -z --cluster=postgres://u:secret@h  | Expected parameter for option '--zone' but found '--cluster=...
            run a --json=postgresql://u:secret@h      | Invalid value for option '--json': '...
            serve jdbc:x?password=secret              | Unexpected argument: '...
            """)
    void refuses(String arguments, String problem) {
        String command = Call.split(arguments)[0];
        assertThat(Call.of(arguments))
                .isEqualTo(new Call(2, "", "error: " + problem + "; see cronglot " + command + " --help\n"));
    }

    static Stream<String> commands() {
        return Stream.concat(Stream.of(""), Main.COMMANDS.stream());
    }

    /** The help and the completion are picocli's, so they hold only if the arguments are read as it reads them. */
    @ParameterizedTest(name = "cronglot {0}")
    @MethodSource("commands")
    void agreesWithPicocliOnRandomCalls(String command) {
        List<String> words = List.of("a", "b c", "", "-", "--", "-5", "-05:00", "-x", "--x", "a=b", "=", "true");
        List<String> options = new ArrayList<>();
        for (Option option : Main.command(command).options()) {
            for (String name : option.names()) {
                for (String suffix : List.of("", "", "", "=", "=a", "=true", "a", "=-", "=-h", "=--", "n5")) {
                    options.add(name + suffix);
                }
            }
        }
        Random random = new Random(1);
        for (int call = 0; call < 1000; call++) {
            List<String> arguments = Stream.generate(() -> random.nextBoolean() ? words : options)
                    .map(pool -> pool.get(random.nextInt(pool.size())))
                    .limit(1 + random.nextInt(4))
                    .toList();
            assertThat(ours(command, arguments)).as("%s", arguments).isEqualTo(picoclis(command, arguments));
        }
    }

    private static String ours(String name, List<String> arguments) {
        Command command = Main.command(name);
        try {
            command.parse(arguments);
        } catch (ParsedArguments.SyntaxException e) {
            return "refused";
        }
        if (command.value("--help") != null || command.value("--version") != null) {
            return command.value("--help") != null ? "help" : "version";
        }
        StringBuilder text = new StringBuilder(command.words().toString());
        for (Option option : command.options()) {
            String key = option.longName();
            if (option.kind() == Option.Kind.FLAG) {
                text.append(command.isSet(key) ? " " + key : "");
            } else if (command.value(key) != null) {
                text.append(" " + key + command.values(key));
            }
        }
        return text.toString();
    }

    private static String picoclis(String name, List<String> arguments) {
        CommandSpec spec = Help.spec(name);
        CommandLine.ParseResult result;
        try {
            result = new CommandLine(spec).setExpandAtFiles(false).parseArgs(arguments.toArray(new String[0]));
        } catch (CommandLine.ParameterException e) {
            return "refused";
        }
        if (result.isUsageHelpRequested() || result.isVersionHelpRequested()) {
            return result.isUsageHelpRequested() ? "help" : "version";
        }
        StringBuilder text = new StringBuilder(
                List.of(result.matchedPositionalValue(0, new String[0])).toString());
        for (var option : spec.options()) {
            Object value = option.getValue();
            if (value instanceof Boolean set) {
                text.append(set ? " " + option.longestName() : "");
            } else if (value != null) {
                text.append(
                        " " + option.longestName() + (value instanceof String[] all ? List.of(all) : List.of(value)));
            }
        }
        return text.toString();
    }
}
