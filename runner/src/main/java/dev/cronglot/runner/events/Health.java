package dev.cronglot.runner.events;

import dev.cronglot.runner.log.Log;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** All that keeps jobs from starting right now. Each problem is logged when it comes, changes and goes. It is thread-safe. */
public final class Health {
    private final Log log;
    private final Map<Object, String> problems = new LinkedHashMap<>();

    public Health(Log log) {
        this.log = log;
    }

    /** The subject is any value by which the caller will clear the problem. */
    public void report(Object subject, String problem) {
        report(subject, "unhealthy", problem);
    }

    public synchronized void report(Object subject, String event, String problem) {
        if (!problem.equals(problems.put(subject, problem))) {
            log.error(event, problem);
        }
    }

    public void clear(Object subject, String news) {
        clear(subject, "healed", news);
    }

    public synchronized void clear(Object subject, String event, String news) {
        if (problems.remove(subject) != null) {
            log.info(event, news);
        }
    }

    public synchronized List<String> problems() {
        return List.copyOf(problems.values());
    }
}
