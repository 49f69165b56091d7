package dev.cronglot.runner.load;

import dev.cronglot.crontab.Job;
import java.nio.charset.StandardCharsets;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Function;

/**
 * Hashes of the three things that make up a job, by which it is recognized after one of them was edited. A cluster stores
 * them, so the way they are made is part of its table's format.
 *
 * @param command with its input
 * @param settings the variables that the crontab gives it
 * @param schedule with its dialect and its own zone
 */
public record Fingerprint(String command, String settings, String schedule) {
    /** What two versions of a job can have in common, from the most to the least. */
    public static final List<Function<Fingerprint, Object>> LIKENESSES = List.of(
            print -> print,
            print -> List.of(print.command, print.settings),
            print -> List.of(print.command, print.schedule),
            Fingerprint::command);

    static Fingerprint of(Job job) {
        Map<String, String> variables = new TreeMap<>(job.settings());
        variables.keySet().removeIf(name -> name.startsWith("CRONGLOT_") || name.equals("CRON_TZ"));
        String dialect = job.cron().map(cron -> cron.dialect().toString()).orElse("");
        return new Fingerprint(
                digits(job.command() + "\n" + job.input(), 16),
                digits(variables.toString(), 8),
                digits(dialect + "\n" + written(job), 8));
    }

    /** One hash of a job's schedule and command, as a cluster's table has it in the key of an unnamed job. */
    public static UUID ofLine(Job job) {
        return hash(written(job) + "\n" + job.command() + "\n" + job.input());
    }

    /** The first hexadecimal digits of a text's hash. */
    public static String digits(String text, int count) {
        return hash(text).toString().replace("-", "").substring(0, count);
    }

    private static String written(Job job) {
        return job.expression().replaceAll("[ \t]+", " ") + "\n"
                + job.zone().map(ZoneId::getId).orElse("");
    }

    private static UUID hash(String text) {
        return UUID.nameUUIDFromBytes(text.getBytes(StandardCharsets.UTF_8));
    }
}
