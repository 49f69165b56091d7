package dev.cronglot.runner.load;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cronglot.crontab.Crontab;
import dev.cronglot.runner.RecordedLog;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;

/** Makes tasks of one version of a crontab after another, as a runner does when it reloads. */
public final class Tasks {
    public final RecordedLog recorded = new RecordedLog();
    public boolean running;
    private final Identities identities;

    public Tasks() {
        this(ZoneOffset.UTC);
    }

    public Tasks(ZoneId zone) {
        identities = new Identities(zone, recorded.log);
    }

    /** A bar stands for a line break. */
    public List<Task> load(String text) {
        Crontab crontab = Crontab.parse(text.replace(" | ", "\n") + "\n", Crontab.Kind.USER);
        assertThat(crontab.errors()).isEmpty();
        return identities.tasks(
                crontab.jobs().stream()
                        .map(job -> new Identities.Found(job, "file:" + job.line()))
                        .toList(),
                task -> running);
    }
}
