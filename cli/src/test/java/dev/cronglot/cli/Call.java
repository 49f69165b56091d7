package dev.cronglot.cli;

import dev.cronglot.cli.terminal.Terminal;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneId;
import java.util.Map;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectMapper;

/** One run of the command line in this process, at noon UTC on 2027-01-02. */
record Call(int status, String out, String err) {
    static final Clock CLOCK = Clock.fixed(Instant.parse("2027-01-02T12:00:00Z"), ZoneId.of("UTC"));

    /** The arguments are split as a shell would, at blanks outside single quotes. */
    static Call of(String arguments) {
        return of(arguments, "", Map.of("LANG", "C"));
    }

    static Call of(String arguments, String input, Map<String, String> environment) {
        return of(arguments, input, environment, CLOCK);
    }

    /** On a machine in this zone. */
    static Call in(String zone, String arguments) {
        return of(arguments, "", Map.of("LANG", "C"), CLOCK.withZone(ZoneId.of(zone)));
    }

    private static Call of(String arguments, String input, Map<String, String> environment, Clock clock) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Console console = new Console(
                new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8)),
                new Terminal(out, false),
                new Terminal(err, false),
                environment,
                clock);
        int status = Main.run(console, split(arguments));
        return new Call(status, out.toString(StandardCharsets.UTF_8), err.toString(StandardCharsets.UTF_8));
    }

    static String[] split(String arguments) {
        return Pattern.compile("'([^']*)'|\\S+")
                .matcher(arguments)
                .results()
                .map(word -> word.group(1) == null ? word.group() : word.group(1))
                .toArray(String[]::new);
    }

    static JsonNode parse(String json) {
        return new ObjectMapper().readTree(json);
    }

    JsonNode json() {
        return parse(out);
    }
}
