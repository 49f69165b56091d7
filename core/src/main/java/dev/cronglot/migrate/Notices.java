package dev.cronglot.migrate;

import dev.cronglot.crontab.Job;
import dev.cronglot.lint.Severity;
import dev.cronglot.syntax.Code;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Collects the notices of one migration. */
final class Notices {
    private final Map<Integer, Set<Notice>> byLine = new TreeMap<>();
    private final Set<String> saidOnce = new HashSet<>();

    void add(Notice notice) {
        byLine.computeIfAbsent(notice.line(), line -> new LinkedHashSet<>()).add(notice);
    }

    void add(Job job, NoticeCode code, String message) {
        add(new Notice(job.line(), code, code.severity(), message));
    }

    void leaveOut(Job job, String reason) {
        add(job, NoticeCode.JOB_LEFT_OUT, "the job is left out: " + reason);
    }

    /** For what a setting causes: it is said at the first job below the setting, and not again for each of the others. */
    void addOnce(Job job, NoticeCode code, String message) {
        if (saidOnce.add(message)) {
            add(job, code, message);
        }
    }

    void note(int line, Code code, String message) {
        add(new Notice(line, code, Severity.NOTE, message));
    }

    boolean has(Job job, Code code) {
        return byLine.getOrDefault(job.line(), Set.of()).stream()
                .anyMatch(notice -> notice.code().equals(code));
    }

    List<Notice> inOrder() {
        return byLine.values().stream().flatMap(Set::stream).toList();
    }
}
