package dev.cronglot.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cronglot.testing.Prerequisites;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A folder of units, as {@code systemd-analyze verify} reads them. It starts nothing, but can print what it has parsed.
 * Text is kept as bytes, one to a character, until its escapes are undone.
 */
final class Units {
    private static final Path ANALYZE = Path.of("/usr/bin/systemd-analyze");
    private static final Pattern WORD = Pattern.compile("\"((?:[^\"\\\\]++|\\\\.)*+)\"|[^ ]+", Pattern.DOTALL);
    private static final Pattern ESCAPE = Pattern.compile("\\\\(x\\p{XDigit}{2}|[0-7]{3}|.)", Pattern.DOTALL);

    private final Path folder;
    private final String dump;

    /** It fails unless systemd accepts all the units without a word. */
    Units(Path folder) throws IOException, InterruptedException {
        Prerequisites.require(Files.isExecutable(ANALYZE), "systemd-analyze");
        this.folder = folder;
        assertThat(verify("info").lines()).noneMatch(line -> line.contains("cronglot-"));
        this.dump = verify("debug");
    }

    private String verify(String level) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(ANALYZE.toString(), "verify", "--man=no"));
        try (Stream<Path> files = Files.list(folder)) {
            files.forEach(file -> command.add(file.toString()));
        }
        ProcessBuilder builder = new ProcessBuilder(command);
        builder.environment().put("SYSTEMD_LOG_LEVEL", level);
        Process process = (level.equals("debug")
                        ? builder.redirectError(ProcessBuilder.Redirect.DISCARD)
                        : builder.redirectErrorStream(true))
                .start();
        String output = new String(process.getInputStream().readAllBytes(), ISO_8859_1);
        assertThat(process.waitFor()).as(output).isZero();
        return output;
    }

    /** The values that systemd prints under this label for a unit. */
    List<String> parsed(String unit, String label) {
        int start = dump.indexOf("-> Unit " + unit + ":");
        int end = dump.indexOf("\t-> Unit ", start);
        return values(dump.substring(start, end < 0 ? dump.length() : end), "\t+" + label + ": ");
    }

    /** The service's process, for a user who has this home. */
    Started started(String service, Path home) throws IOException {
        Map<String, String> variables = new LinkedHashMap<>();
        String ownHome = "HOME=" + System.getProperty("user.home");
        for (String assignment : parsed(service, "Environment")) {
            String[] parts = decode(assignment).split("=", 2);
            variables.put(parts[0], assignment.equals(ownHome) ? home.toString() : parts[1]);
        }
        List<String> arguments = WORD.matcher(parsed(service, "Command Line").get(0))
                .results()
                .map(word -> expand(decode(word.group(1) == null ? word.group() : unescape(word.group(1)))))
                .toList();
        String text = Files.readString(folder.resolve(service), ISO_8859_1);
        String workingFolder = text.contains("\nWorkingDirectory=~\n")
                ? home.toString()
                : parsed(service, "WorkingDirectory").get(0);
        return new Started(arguments, variables, workingFolder, input(text));
    }

    /** systemd does not print the input, so this follows systemd.exec(5). */
    private static String input(String unit) {
        StringBuilder input = new StringBuilder();
        for (String line : values(unit, "StandardInputText=")) {
            assertThat(line).doesNotEndWith("\\");
            assertThat(line.replace("%%", "")).doesNotContain("%");
            input.append(unescape(line.trim()).replace("%%", "%")).append('\n');
        }
        values(unit, "StandardInputData=")
                .forEach(data -> input.append(new String(Base64.getDecoder().decode(data), ISO_8859_1)));
        return decode(input.toString());
    }

    /** Variables are expanded only at the start, and {@code $$} is the one way to be sure of a plain sign. */
    private static String expand(String argument) {
        assertThat(argument.replace("$$", "")).doesNotContain("$");
        return argument.replace("$$", "$");
    }

    private static List<String> values(String text, String prefix) {
        return Pattern.compile("(?md)^" + prefix + "(.*)")
                .matcher(text)
                .results()
                .map(found -> found.group(1))
                .toList();
    }

    private static String unescape(String text) {
        return ESCAPE.matcher(text).replaceAll(found -> {
            String code = found.group(1);
            int named = "abtnvfr".indexOf(code);
            int value = code.length() == 1
                    ? (named < 0 ? code.charAt(0) : 7 + named)
                    : code.startsWith("x") ? Integer.parseInt(code.substring(1), 16) : Integer.parseInt(code, 8);
            return Matcher.quoteReplacement(Character.toString(value));
        });
    }

    private static String decode(String bytes) {
        return new String(bytes.getBytes(ISO_8859_1), UTF_8);
    }
}
