package dev.cronglot.runner;

import dev.cronglot.crontab.Job;
import java.nio.charset.StandardCharsets;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;

/**
 * Gives each job an identity that survives reordering: its name, or else a hash of its schedule and command. A cluster
 * stores these, so the way they are made is part of its table's format.
 */
final class Identities {
    private record Entry(Job job, String source) {}

    private final ZoneId zone;
    private final Map<String, List<Entry>> byId = new LinkedHashMap<>();

    Identities(ZoneId zone) {
        this.zone = zone;
    }

    void add(Job job, String source) {
        String content = String.join(
                "\n",
                job.expression().replaceAll("[ \t]+", " "),
                job.zone().map(ZoneId::getId).orElse(""),
                job.command(),
                job.input());
        String id = job.name()
                .map("name:"::concat)
                .orElseGet(() -> "hash:" + UUID.nameUUIDFromBytes(content.getBytes(StandardCharsets.UTF_8)));
        byId.computeIfAbsent(id, unseen -> new ArrayList<>()).add(new Entry(job, source));
    }

    List<Task> tasks() {
        List<Task> tasks = new ArrayList<>();
        byId.forEach((id, twins) -> {
            // Twin lines differ at most in their settings, so those put them in an order that the file's does not.
            twins.sort(Comparator.comparing(entry -> new TreeMap<>(entry.job().settings()).toString()));
            for (int i = 0; i < twins.size(); i++) {
                Job job = twins.get(i).job();
                String twin = i == 0 ? "" : "-" + (i + 1);
                String label = job.name().orElseGet(() -> program(job) + "-" + id.substring(5, 13) + twin);
                tasks.add(new Task(
                        id + twin,
                        label,
                        twins.get(i).source(),
                        job,
                        job.schedule(zone).orElse(null)));
            }
        });
        return tasks;
    }

    /** The command's first word, unless it could be more than a program's name: commands hold secrets. */
    private static String program(Job job) {
        String word = job.command().split("\\s", 2)[0];
        return word.matches("[-\\w./]{0,200}\\w") ? word.substring(word.lastIndexOf('/') + 1) : "job";
    }
}
