package dev.cronglot.convert;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;

/**
 * Runs guards in the real {@code sh}, with a {@code date} that takes the time from the test and a {@code sleep} that only
 * adds to it. {@code -Dshell='busybox sh' -Ddate='busybox date'} tries other programs.
 */
final class Shell {
    private final Path folder;

    Shell(Path folder) throws IOException {
        this.folder = folder;
        // It takes one format and no option, as POSIX has it. The option for the time is GNU's and BusyBox's, or BSD's.
        Files.writeString(folder.resolve("date"), """
                #!/bin/sh
                case $#$1 in 1+*) ;; *) echo "date: not POSIX: $*" >&2; exit 2;; esac
                PATH=${PATH#*:}
                exec %s %s$NOW "$1"
                """.formatted(
                        System.getProperty("date", "date"),
                        System.getProperty("os.name").matches("Mac.*|.*BSD") ? "-r " : "-d @"));
        Files.setPosixFilePermissions(folder.resolve("date"), PosixFilePermissions.fromString("rwx------"));
    }

    /** The instants at which the command behind the guard runs, if it is started at these on a machine in this zone. */
    List<Instant> runs(String guard, List<Instant> starts, ZoneId zone) throws IOException, InterruptedException {
        StringBuilder script = new StringBuilder("sleep() { NOW=$((NOW + $1)); }\n");
        script.append("job() (").append(guard).append("; echo $NOW)\n");
        starts.forEach(start -> script.append("export NOW=" + start.getEpochSecond() + "; job || echo failed\n"));
        Path file = Files.writeString(folder.resolve("script"), script);
        ProcessBuilder builder = new ProcessBuilder(
                        System.getProperty("shell", "sh").split(" "))
                .redirectInput(file.toFile())
                .redirectErrorStream(true);
        builder.environment().put("PATH", folder + ":" + System.getenv("PATH"));
        builder.environment().put("TZ", zone.getId());
        Process process = builder.start();
        List<String> lines = process.inputReader().lines().toList();
        assertThat(process.waitFor()).as(guard).isZero();
        assertThat(lines).as(guard).allMatch(line -> line.matches("\\d+"));
        return lines.stream()
                .map(line -> Instant.ofEpochSecond(Long.parseLong(line)))
                .toList();
    }
}
