package dev.cronglot.runner.load;

import dev.cronglot.crontab.Job;
import dev.cronglot.runner.log.Log;
import dev.cronglot.text.CommandName;
import dev.cronglot.text.Prose;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Makes tasks of jobs. It remembers the last ones, so that a job that was edited, moved or named is still that job. */
final class Identities {
    /** A job, and where it stands. */
    record Found(Job job, String source, Fingerprint fingerprint) {
        Found(Job job, String source) {
            this(job, source, Fingerprint.of(job));
        }
    }

    private final ZoneId zone;
    private final Log log;
    private final Map<String, String> commandByName = new HashMap<>();
    private List<Task> previous = List.of();
    private List<Task> removed = List.of();
    private long lastId;

    Identities(ZoneId zone, Log log) {
        this.zone = zone;
        this.log = log;
    }

    List<Task> tasks(List<Found> jobs, Predicate<Task> isRunning) {
        // A job that is taken out and put back must still not start beside its last run.
        List<Task> known = new ArrayList<>(previous);
        removed.stream().filter(isRunning).forEach(known::add);
        Map<Found, String> names = names(jobs);
        Pairing<Found, Task> earlier = new Pairing<>(jobs, known)
                .by(names::get, task -> task.name() == null ? List.of() : List.of(task.name()));
        for (Function<Fingerprint, Object> likeness : Fingerprint.LIKENESSES) {
            earlier.by(
                    found -> likeness.apply(found.fingerprint()), task -> List.of(likeness.apply(task.fingerprint())));
        }
        Map<Found, String> labels = labels(jobs, names);
        List<Task> tasks = new ArrayList<>();
        for (Found found : jobs) {
            Task before = earlier.partnerOf(found);
            tasks.add(new Task(
                    before == null ? ++lastId : before.id(),
                    names.get(found),
                    labels.getOrDefault(found, ""),
                    found.fingerprint(),
                    found.source(),
                    found.job(),
                    Task.scheduleOf(found.job(), zone)));
        }
        Set<Long> kept = tasks.stream().map(Task::id).collect(Collectors.toSet());
        removed = known.stream().filter(task -> !kept.contains(task.id())).toList();
        previous = List.copyOf(tasks);
        return previous;
    }

    /** The jobs' names, less any that has slid onto another job because the line of its own was deleted. */
    private Map<Found, String> names(List<Found> jobs) {
        Set<String> commands =
                jobs.stream().map(found -> found.fingerprint().command()).collect(Collectors.toSet());
        Set<String> unnamedBefore = new HashSet<>();
        for (Task task : previous) {
            String written = task.job().name().orElse(null);
            if (task.name() == null) {
                unnamedBefore.add(task.fingerprint().command());
            }
            if (written != null && written.equals(task.name())) {
                commandByName.put(written, task.fingerprint().command());
            }
        }
        Map<Found, String> names = new HashMap<>();
        for (Found found : jobs) {
            found.job().name().ifPresent(name -> {
                String owner = commandByName.get(name);
                if (owner != null
                        && !commands.contains(owner)
                        && unnamedBefore.contains(found.fingerprint().command())) {
                    log.warning(
                            "crontab",
                            found.source() + ": this job does not get the name " + Prose.quote(name)
                                    + ", whose own job is gone; remove the name, or restart to give it to this job");
                } else {
                    names.put(found, name);
                }
            });
        }
        commandByName
                .keySet()
                .retainAll(jobs.stream()
                        .flatMap(found -> found.job().name().stream())
                        .collect(Collectors.toSet()));
        return names;
    }

    /**
     * An unnamed job is called after its program and a hash of its command. Jobs with one command also hash what sets
     * them apart, since numbers would shift to another job when one of them is removed.
     */
    private static Map<Found, String> labels(List<Found> jobs, Map<Found, String> names) {
        List<Found> unnamed =
                jobs.stream().filter(found -> !names.containsKey(found)).toList();
        Map<Object, Integer> counts = new HashMap<>();
        for (Found found : unnamed) {
            Fingerprint print = found.fingerprint();
            counts.merge(print.command(), 1, Integer::sum);
            counts.merge(print.command() + print.settings(), 1, Integer::sum);
        }
        Map<Found, String> labels = new HashMap<>(names);
        Map<String, Integer> uses = new HashMap<>();
        names.values().forEach(name -> uses.put(name, 1));
        for (Found found : unnamed) {
            Fingerprint print = found.fingerprint();
            String distinction = print.command();
            for (String more : List.of(print.settings(), print.schedule())) {
                distinction += counts.getOrDefault(distinction, 1) > 1 ? more : "";
            }
            String label = CommandName.of(found.job().command()) + "-" + Fingerprint.digits(distinction, 8);
            int use = uses.merge(label, 1, Integer::sum);
            labels.put(found, use == 1 ? label : label + "-" + use);
        }
        return labels;
    }
}
