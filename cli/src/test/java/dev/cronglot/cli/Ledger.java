package dev.cronglot.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.LongStream;

/**
 * Jobs for a cluster that is put through faults, and what became of their firings. A job says that it ran in a file of its
 * own, which is the only witness that a killed node cannot take with it.
 */
final class Ledger {
    /** Each fires every two seconds. */
    static final List<String> JOBS = List.of("named", "unnamed", "slow", "overlapping");

    final List<Node> nodes = new ArrayList<>();
    private final Path folder;

    Ledger(Path folder) throws IOException {
        this.folder = folder;
        Installed.shell(folder, "echo 'echo >> $1.ran' > work; chmod +x work; ln work unnamed");
    }

    /** The schedule must be a spelling of every two seconds. */
    static String crontab(String schedule) {
        return """
                CRONGLOT_DIALECT=spring
                CRONGLOT_NAME=named
                TIMES ./work named
                TIMES ./unnamed unnamed
                CRONGLOT_NAME=slow
                TIMES ./work slow; sleep 3
                CRONGLOT_OVERLAP=allow
                CRONGLOT_NAME=overlapping
                TIMES ./work overlapping; sleep 3
                """.replace("TIMES", schedule);
    }

    /** The due times in this job's events, whichever hash its label has on each node. */
    List<Long> seconds(String job, String event) {
        return nodes.stream()
                .flatMap(node -> node.events(event).stream())
                .filter(line -> line.get("job").asString().matches(job + "(-.*)?"))
                .map(line -> Instant.parse(line.get("due").asString()).getEpochSecond())
                .sorted()
                .toList();
    }

    /** No firing ran twice: none started twice, and the job ran no more often than it was started or lost. */
    void assertNothingRanTwice(String job, String context) {
        List<Long> started = seconds(job, "start");
        assertThat(started)
                .as("%s: starts of %s", context, job)
                .hasSizeGreaterThan(3)
                .doesNotHaveDuplicates();
        assertThat(Node.read(folder.resolve(job + ".ran")).lines().count())
                .as("%s: runs of %s", context, job)
                .isBetween(1L, (long) told(job, "start", "lost").size());
    }

    /** Each firing in this time was the subject of one of these events. */
    void assertEachFiringHas(String job, Instant from, Instant to, String context, String... events) {
        Set<Long> told = told(job, events);
        assertThat(LongStream.range(from.getEpochSecond() + 1, to.getEpochSecond())
                        .filter(second -> second % 2 == 0 && !told.contains(second))
                        .mapToObj(Instant::ofEpochSecond))
                .as("%s: firings of %s with none of %s", context, job, List.of(events))
                .isEmpty();
    }

    private Set<Long> told(String job, String... events) {
        return List.of(events).stream()
                .flatMap(event -> seconds(job, event).stream())
                .collect(Collectors.toSet());
    }
}
