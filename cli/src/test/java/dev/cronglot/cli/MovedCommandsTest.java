package dev.cronglot.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cronglot.crontab.Crontab;
import dev.cronglot.crontab.Job;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** Runs each job as cron would and as its unit or manifest would, and compares what they print. */
@EnabledOnOs(OS.LINUX)
class MovedCommandsTest {
    /** Cron sets these, and the crontab of these tests sets the others. */
    private static final String SHOW = "pwd; printenv SHELL HOME PATH LOGNAME USER V W; cat";

    private static final List<String> COMMANDS = List.of(
            SHOW,
            "echo 100\\% \\%h \\%\\% \\%n; date -u -d @0 +\\%Y-\\%m-\\%d",
            "echo $V ${V} \"$V\" '$V' '${V}' '$$' '$$$' $ '$(V)' '$$(V)' $(echo V) $((1+2)) `echo x` '$é'",
            "echo \"a  'b'\" 'c  \"d\"' \\\" \\'",
            "printf '\\%s\\n' a\\\\b '\\n' '\\x41' '\\u0041' '\\s' \\;",
            "echo a ; echo b;echo c # ; d",
            "echo héllo 日本語 😀 \u00a0 \u0085 \u2028 \ufeff \uffff \u202e",
            "echo 'a\tb\u0001\u001b[0m\u007f'",
            "echo trailing\\",
            "echo blanks\\  ",
            "echo out; echo err >&2; exit 3",
            "cat%one%two \\% $V $(V) $$%%  four  %\\n \"q\" 'r' # ;",
            "cat% lead and trail ",
            "cat%ends in a backslash\\",
            "cat%%",
            "cat%%%x%%",
            "cat; exit 4%-n",
            "echo " + "long $$ \\% 'é' ".repeat(6000).replace("$$", "$V"),
            "cat%" + "a long input%".repeat(5000));

    /** None can end the quotes that the property puts around it, or start a command. */
    private static final List<String> PIECES = List.of(
            "\\%",
            "\\%h", "$", "$$", "$(V)", "${V}", "$V", "(", ")", "\"", "\\\\", "\\n", "\\x41", ";", " ; ", " ", "\t", "#",
            ": ", "- ", "{{", "&", "`", "é", "😀", "\u0001", "\u007f", "\u0085", "\u2028", "\ufeff", "no", "0755", "=");

    @TempDir
    Path scratch;

    @ParameterizedTest
    @ValueSource(strings = {"systemd", "kubernetes"})
    void aCommandAndItsInputMeanTheSame(String target) throws Exception {
        assertSame(
                target,
                "V=v  1\n"
                        + COMMANDS.stream()
                                .map(command -> "@daily " + command + "\n")
                                .collect(Collectors.joining()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"systemd", "kubernetes"})
    void theSettingsMeanTheSame(String target) throws Exception {
        Path plain = Files.createDirectory(scratch.resolve("plain"));
        Path odd = Files.createDirectory(scratch.resolve("it's %h $V\\"));
        Files.createSymbolicLink(odd.resolve("sh"), Path.of("/bin/sh"));
        StringBuilder crontab = new StringBuilder();
        for (String setting : List.of(
                "V=no",
                "V=0755",
                "V=\"\"",
                "V=' a \"b\" '",
                "V=%h $HOME ${W} \\n é # x\\",
                "W=$(V) $$(V) $$",
                "LOGNAME=other",
                "HOME=" + plain,
                "HOME=" + odd,
                "HOME=" + plain + "/../plain",
                "HOME=",
                "SHELL=/bin/bash",
                "SHELL=" + odd + "/sh",
                "SHELL=/bin/sh\nPATH=/usr/local/bin:/usr/bin:/bin")) {
            crontab.append(setting).append("\n@daily ").append(SHOW).append("%in\n");
        }
        assertSame(target, crontab + "PATH=/nowhere\n@daily echo $PATH $LOGNAME; read a; echo $a%in\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"systemd", "kubernetes"})
    void anyTextStaysText(String target) throws Exception {
        Random random = new Random(Long.getLong("seed", 1));
        StringBuilder crontab = new StringBuilder();
        for (int job = 0; job < 60; job++) {
            crontab.append("V='" + text(random) + "'\nW='" + text(random) + "'\n")
                    .append("@daily printenv V W; cat; printf \\%s '" + text(random) + "'");
            for (int line = random.nextInt(4); line > 0; line--) {
                crontab.append('%').append(text(random));
            }
            crontab.append('\n');
        }
        assertSame(target, crontab.toString());
    }

    private static String text(Random random) {
        return random.ints(random.nextInt(8), 0, PIECES.size())
                .mapToObj(PIECES::get)
                .collect(Collectors.joining());
    }

    private void assertSame(String target, String crontab) throws Exception {
        Path home = Files.createDirectory(scratch.resolve("home"));
        List<Started> moved = target.equals("systemd") ? services(crontab, home) : containers(crontab, home);
        List<Job> jobs = Crontab.parse(crontab, Crontab.Kind.USER).jobs();
        assertThat(moved).hasSameSizeAs(jobs).hasSize(crontab.split("@daily", -1).length - 1);
        for (int index = 0; index < jobs.size(); index++) {
            assertThat(moved.get(index).run(scratch))
                    .as("line %d", jobs.get(index).line())
                    .isEqualTo(underCron(jobs.get(index), home).run(scratch))
                    .doesNotEndWith("[127]");
        }
    }

    private static Started underCron(Job job, Path home) {
        Map<String, String> variables = new HashMap<>(job.settings());
        variables.remove("HOME", "");
        variables.putIfAbsent("HOME", home.toString());
        variables.putIfAbsent("SHELL", "/bin/sh");
        variables.putIfAbsent("PATH", "/usr/bin:/bin");
        variables.put("LOGNAME", System.getProperty("user.name"));
        variables.put("USER", System.getProperty("user.name"));
        return new Started(
                List.of(variables.get("SHELL"), "-c", job.command()), variables, variables.get("HOME"), job.input());
    }

    private List<Started> containers(String crontab, Path home) {
        Call call = Call.of("convert -f - --to kubernetes --image debian", crontab, Map.of());
        assertThat(call.status()).as(call.err()).isZero();
        return Manifest.allIn(call.out()).stream()
                .map(manifest -> manifest.started(home, scratch))
                .toList();
    }

    private List<Started> services(String crontab, Path home) throws Exception {
        Path folder = scratch.resolve("units");
        Call call = Call.of("convert -f - --to systemd --json --out " + folder, crontab, Map.of());
        assertThat(call.status()).as(call.out()).isZero();
        Units units = new Units(folder);
        List<Started> services = new ArrayList<>();
        for (JsonNode file : call.json().get("files")) {
            if (file.get("name").asString().endsWith(".service")) {
                services.add(units.started(file.get("name").asString(), home));
            }
        }
        return services;
    }
}
