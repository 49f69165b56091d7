package dev.cronglot.migrate;

import dev.cronglot.Cron;
import dev.cronglot.Dialect;
import dev.cronglot.convert.NoteCode;
import dev.cronglot.crontab.Job;
import dev.cronglot.lint.Finding;
import dev.cronglot.lint.Severity;
import dev.cronglot.lint.Trap;
import dev.cronglot.migrate.Timings.Timing;
import dev.cronglot.syntax.Code;
import dev.cronglot.text.Prose;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** Writes a job as Kubernetes CronJobs. */
final class CronJobWriter implements JobWriter {
    /** Kubernetes expands {@code $(NAME)} and halves {@code $$}. It also garbles a non-ASCII letter after a lone sign. */
    private static final Pattern ACTIVE_DOLLAR = Pattern.compile("\\$(?=[$(]|\\P{ASCII})");

    /** The conversion's own note on a clock change says more than these. */
    private static final Set<Code> CLOCK_TRAPS = Set.of(Trap.DST_SKIPPED, Trap.DST_REPEATED);

    private final String image;
    private final JobNames names;
    private final Timings timings;
    private final Notices notices;

    CronJobWriter(String image, JobNames names, Timings timings, Notices notices) {
        this.image = image;
        this.names = names;
        this.timings = timings;
        this.notices = notices;
    }

    @Override
    public List<GeneratedFile> write(Job job) {
        if (job.runsAtStartUp()) {
            notices.leaveOut(job, "a CronJob has no @reboot; make it an init container or a Deployment");
            return List.of();
        }
        Timing timing =
                timings.of(job, Dialect.KUBERNETES, Timings.Trigger.CRON_JOB).orElse(null);
        if (timing == null) {
            return List.of();
        }
        if (timing.expressions().size() > 1 && !job.mayOverlap()) {
            notices.add(
                    job,
                    NoticeCode.SEVERAL_CRON_JOBS,
                    "the schedule needs " + timing.expressions().size()
                            + " CronJobs; they never fire together, but one does not wait for a run of another");
        }
        String template = jobTemplate(job, invocation(job, timing));
        List<GeneratedFile> files = new ArrayList<>();
        for (Cron expression : timing.expressions()) {
            String name = names.next(job);
            files.add(new GeneratedFile(name + ".yaml", job.line(), head(job, name, expression, timing) + template));
        }
        return List.copyOf(files);
    }

    private String head(Job job, String name, Cron expression, Timing timing) {
        String zone = Objects.requireNonNull(timing.zone());
        FileText yaml = new FileText()
                .add("---")
                .addOrigin(job)
                .add("apiVersion: batch/v1")
                .add("kind: CronJob")
                .add("metadata:")
                .add("  name: " + quote(name))
                .add("spec:");
        Set<String> traps = traps(job, expression, ZoneId.of(zone));
        if (!traps.isEmpty()) {
            yaml.add("  # cronglot ignore=" + String.join(",", traps));
        }
        return yaml.add("  schedule: " + quote(expression.text()))
                .add("  timeZone: " + quote(zone))
                .add("  concurrencyPolicy: " + (job.mayOverlap() ? "Allow" : "Forbid"))
                .toString();
    }

    /** The codes of what {@code check} would find. They are told now, and marked in the manifest as known. */
    private Set<String> traps(Job job, Cron expression, ZoneId zone) {
        Set<String> codes = new TreeSet<>();
        for (Finding finding : timings.linter().in(zone).check(expression)) {
            if (finding.severity() != Severity.NOTE) {
                codes.add(finding.code());
                if (!CLOCK_TRAPS.contains(finding.kind()) || !notices.has(job, NoteCode.CLOCK_CHANGE)) {
                    notices.note(job.line(), finding.kind(), finding.message());
                }
            }
        }
        return codes;
    }

    private Invocation invocation(Job job, Timing timing) {
        Invocation invocation = new Invocation(job, notices);
        String guard = timing.guard();
        if (guard != null) {
            if (guard.contains("TZ=" + timing.zone()) && !guard.contains("TZ=UTC")) {
                // Without the zone's file, date answers in UTC, and the guard would skip the wrong runs in silence.
                invocation.first("ls \"${TZDIR:-/usr/share/zoneinfo}/" + timing.zone() + "\" >/dev/null || exit");
            }
            invocation.first(guard);
        }
        if (!job.jitter().isZero()) {
            invocation.first("sleep $(($(od -An -N4 -tu4 /dev/urandom) % "
                    + (job.jitter().toSeconds() + 1) + "))");
        }
        if (job.startsInHome()) {
            // A container's user often has no home, and then stays where it is. One that the crontab names must exist.
            invocation.first(invocation.folder().isPresent() ? "cd || exit" : "cd 2>/dev/null");
            invocation.first("USER=`id -un 2>/dev/null`; export USER LOGNAME=\"$USER\"");
        }
        invocation.pipeInput();
        invocation.awaitBackground("with its container");
        invocation.noteSecrets("all who may read the CronJob can see it; move it into a Secret");
        return invocation;
    }

    private String jobTemplate(Job job, Invocation invocation) {
        // By default Kubernetes starts a failed job six more times.
        FileText yaml = new FileText().add("  jobTemplate:").add("    spec:").add("      backoffLimit: 0");
        job.timeout()
                .ifPresent(timeout -> yaml.add("      activeDeadlineSeconds: "
                        + timeout.plus(job.jitter()).toSeconds()));
        if (job.mayRerun()) {
            yaml.add("      podFailurePolicy:")
                    .add("        rules:")
                    .add("          - action: Ignore")
                    .add("            onPodConditions:")
                    .add("              - type: DisruptionTarget")
                    .add("                status: \"True\"");
        }
        yaml.add("      template:").add("        spec:").add("          restartPolicy: Never");
        job.user().ifPresent(user -> yaml.add("          securityContext:").add("            " + runAs(job, user)));
        yaml.add("          containers:").add("            - name: job").add("              image: " + quote(image));
        List<String> prelude = invocation.prelude();
        arguments(yaml, "command", prelude.isEmpty() ? invocation.command() : prelude);
        if (!prelude.isEmpty()) {
            arguments(yaml, "args", invocation.command());
        }
        if (!invocation.variables().isEmpty()) {
            yaml.add("              env:");
        }
        invocation
                .variables()
                .forEach((name, value) -> yaml.add("                - name: " + quote(name))
                        .add("                  value: " + quoteUnexpanded(value)));
        return yaml.toString();
    }

    /** A job that did not run as root must not come to, only because that is its image's user. */
    private String runAs(Job job, String user) {
        if (user.matches("root|0|[1-9]\\d{0,8}")) {
            return "runAsUser: " + user.replace("root", "0");
        }
        notices.add(
                job,
                NoticeCode.NOT_CARRIED_OVER,
                "the user " + Prose.quote(user) + " is not carried over, as Kubernetes needs a number: add runAsUser;"
                        + " until then the job runs as the image's user, and not at all if that may be root");
        return "runAsNonRoot: true";
    }

    private static void arguments(FileText yaml, String key, List<String> arguments) {
        yaml.add("              " + key + ":");
        arguments.forEach(argument -> yaml.add("                - " + quoteUnexpanded(argument)));
    }

    private static String quoteUnexpanded(String text) {
        return quote(ACTIVE_DOLLAR.matcher(text).replaceAll("\\$\\$"));
    }

    /** Always in quotes, since YAML reads {@code no} as false and {@code 0755} as a number. */
    private static String quote(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        text.codePoints().forEach(c -> {
            if (c == '"' || c == '\\') {
                quoted.append('\\').appendCodePoint(c);
            } else if (c == '\n') {
                quoted.append("\\n");
            } else if (FileText.isHidden(c)) {
                quoted.append(String.format(Locale.ROOT, c > 0xFFFF ? "\\U%08X" : "\\u%04X", c));
            } else {
                quoted.appendCodePoint(c);
            }
        });
        return quoted.append('"').toString();
    }
}
