package dev.cronglot.migrate;

import dev.cronglot.crontab.Job;
import dev.cronglot.text.CommandName;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Pattern;

/**
 * Gives out names that suit a CronJob, a unit and a file on any system. A name depends only on the job's own line and its crontab's name, since
 * a job that came back under another name would run beside its installed self.
 */
final class JobNames {
    /** Kubernetes adds 11 characters to name each run, and allows 63. */
    private static final int LONGEST = 52;

    private static final int HASH_DIGITS = 8;
    private static final Pattern VALID = Pattern.compile("[a-z0-9]([-a-z0-9]{0," + (LONGEST - 2) + "}[a-z0-9])?");

    private final String crontab;
    private final Set<String> taken = new HashSet<>();
    private final Map<String, Integer> uses = new HashMap<>();

    /** The names that the crontab gives are kept for their jobs, wherever those stand. */
    JobNames(String crontab, List<Job> jobs) {
        this.crontab = crontab;
        jobs.forEach(job -> job.name().ifPresent(taken::add));
    }

    /** The job's name. Each further call gives another, with a number, for a job that needs several. */
    String next(Job job) {
        String wanted = job.name().map(JobNames::valid).orElseGet(() -> unnamed(job));
        while (true) {
            int use = uses.merge(use(job, wanted), 1, Integer::sum);
            String name = use == 1 ? wanted : valid(wanted + "-" + use);
            if (taken.add(name) || job.name().filter(name::equals).isPresent()) {
                return name;
            }
        }
    }

    /** A name that the crontab gives is counted apart from the same name where it was only derived. */
    private static String use(Job job, String wanted) {
        return job.name().filter(wanted::equals).isPresent() ? "given " + wanted : wanted;
    }

    private String unnamed(Job job) {
        String schedule = job.expression().replaceAll("[ \t]+", " ");
        return withHash(
                CommandName.of(job.command()),
                String.join(
                        "\n",
                        crontab,
                        schedule,
                        job.user().orElse(""),
                        job.command().strip(),
                        job.input().strip()));
    }

    /** The hash keeps {@code Backup} apart from {@code backup}, and two long names apart that start alike. */
    private static String valid(String name) {
        return VALID.matcher(name).matches() ? name : withHash(name, name);
    }

    private static String withHash(String name, String hashed) {
        String plain = Normalizer.normalize(name, Normalizer.Form.NFD)
                .replaceAll("\\p{M}", "")
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^a-z0-9]+", "-");
        String stem = plain.substring(0, Math.min(plain.length(), LONGEST - HASH_DIGITS - 1))
                .replaceAll("^-|-$", "");
        String hash =
                UUID.nameUUIDFromBytes(hashed.getBytes(StandardCharsets.UTF_8)).toString();
        return (stem.isEmpty() ? "job" : stem) + "-" + hash.substring(0, HASH_DIGITS);
    }
}
