package dev.cronglot.migrate;

import dev.cronglot.crontab.Job;
import java.util.List;

/** Writes jobs for one platform. */
interface JobWriter {
    /** The job's files; none if a notice says why it is left out. */
    List<GeneratedFile> write(Job job);
}
