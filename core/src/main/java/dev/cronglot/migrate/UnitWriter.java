package dev.cronglot.migrate;

import dev.cronglot.Cron;
import dev.cronglot.Dialect;
import dev.cronglot.crontab.Job;
import dev.cronglot.migrate.Timings.Timing;
import dev.cronglot.text.Prose;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes a job as a systemd service and its timer. */
final class UnitWriter implements JobWriter {
    /** Without it, a job named {@code logrotate} or {@code ssh} would take the place of the machine's own unit. */
    private static final String PREFIX = "cronglot-";

    private static final String CRONS_PATH = "/usr/bin:/bin";

    private final JobNames names;
    private final Timings timings;
    private final Notices notices;

    UnitWriter(JobNames names, Timings timings, Notices notices) {
        this.names = names;
        this.timings = timings;
        this.notices = notices;
    }

    @Override
    public List<GeneratedFile> write(Job job) {
        String user = job.user().orElse(null);
        if (user != null && !user.matches("[A-Za-z_][-\\w.@]{0,254}\\$?|\\d{1,9}")) {
            notices.leaveOut(job, Prose.quote(user) + " is not a user's name that systemd takes");
            return List.of();
        }
        Timing timing = null;
        if (!job.runsAtStartUp()) {
            timing = timings.of(job, Dialect.SYSTEMD, Timings.Trigger.TIMER).orElse(null);
            if (timing == null) {
                return List.of();
            }
        }
        if (timing != null && job.mayOverlap()) {
            notices.add(
                    job,
                    NoticeCode.NOT_CARRIED_OVER,
                    "CRONGLOT_OVERLAP=allow is not carried over: systemd starts a service only when its last run has ended");
        }
        String name = names.next(job);
        return List.of(
                new GeneratedFile(PREFIX + name + ".service", job.line(), service(job, name, timing)),
                new GeneratedFile(PREFIX + name + ".timer", job.line(), timer(job, name, timing)));
    }

    /** The description is in logs and lists that others read, so it does not show the command. */
    private static FileText head(Job job, String name) {
        return new FileText().addOrigin(job).add("[Unit]").add("Description=Cron job " + name);
    }

    /** The timing is null for {@code @reboot}. */
    private static String timer(Job job, String name, @Nullable Timing timing) {
        FileText unit = head(job, name).add("").add("[Timer]");
        if (timing == null) {
            unit.add("OnBootSec=1s");
        } else {
            for (Cron expression : timing.expressions()) {
                String text = expression.text();
                String times =
                        expression.syntaxTree().zone().isEmpty() ? text : text.substring(0, text.lastIndexOf(' '));
                unit.add("OnCalendar=" + times + (timing.zone() == null ? "" : " " + timing.zone()));
            }
        }
        // By default a timer may be a minute late.
        unit.add("AccuracySec=1us");
        if (!job.jitter().isZero()) {
            unit.add("RandomizedDelaySec=" + job.jitter().toSeconds() + "s");
        }
        return unit.add("").add("[Install]").add("WantedBy=timers.target").toString();
    }

    private String service(Job job, String name, @Nullable Timing timing) {
        // By default a service that starts more than five times in ten seconds is refused.
        FileText unit = head(job, name).add("StartLimitIntervalSec=0");
        if (job.user().isPresent()) {
            unit.add("After=network.target remote-fs.target nss-user-lookup.target");
        }
        unit.add("").add("[Service]").add("Type=oneshot");
        job.user().ifPresent(user -> unit.add("User=" + user));
        Invocation invocation = new Invocation(job, notices);
        if (timing != null && timing.guard() != null) {
            invocation.first(timing.guard());
        }
        folder(job, invocation, unit);
        environment(job, invocation, unit);
        input(job, unit);
        ending(job, invocation, unit);
        String arguments = Stream.concat(invocation.prelude().stream(), invocation.command().stream())
                .map(argument -> word(argument).replace("$", "$$"))
                .collect(Collectors.joining(" "));
        // A pipeline needs SIGPIPE to end, and systemd has it ignored by default.
        return unit.add("IgnoreSIGPIPE=no")
                .add("SyslogIdentifier=" + PREFIX + name)
                .add("ExecStart=" + arguments)
                .toString();
    }

    private void folder(Job job, Invocation invocation, FileText unit) {
        String folder = invocation.folder().orElse(null);
        if (folder == null) {
            // Debian's cron runs the jobs of a user who has no home, and the dash lets systemd do so too.
            unit.add(job.user().isPresent() ? "WorkingDirectory=-~" : "WorkingDirectory=~");
        } else if (Invocation.isPlainPath(folder)) {
            unit.add("WorkingDirectory=" + folder);
        } else {
            invocation.first("cd || exit");
        }
        if (!job.startsInHome()) {
            notices.addOnce(
                    job,
                    NoticeCode.FOLDER_UNKNOWN,
                    "the jobs had the working folder and the variables of their runner, and now start in the user's"
                            + " home; change WorkingDirectory= and add Environment= where they need those");
        }
    }

    private static void environment(Job job, Invocation invocation, FileText unit) {
        if (job.user().isEmpty()) {
            // A user's manager sets these itself. With them, root's own table can also be installed for the system.
            unit.add("Environment=HOME=%h LOGNAME=%u USER=%u");
        } else {
            invocation.noteSecrets("systemctl show gives it to every user; move it into an EnvironmentFile=");
        }
        Map<String, String> variables = invocation.variables();
        if (job.startsInHome()) {
            variables.putIfAbsent("PATH", CRONS_PATH);
        }
        variables.forEach((variable, value) -> {
            if (value.codePoints().anyMatch(UnitWriter::isNoncharacter)) {
                invocation.drop(variable, "systemd refuses one of its characters, which Unicode reserves");
            } else {
                unit.add("Environment=" + word(variable + "=" + value));
            }
        });
    }

    /** systemd adds the last line break itself, but takes an empty text for none; that one break is written in Base64. */
    private static void input(Job job, FileText unit) {
        String input = job.input();
        if (input.equals("\n")) {
            unit.add("StandardInput=data").add("StandardInputData=Cg==");
        } else if (!input.isEmpty()) {
            String text = escape(input.substring(0, input.length() - 1));
            // systemd trims the value, and takes a backslash at its end for a continued line.
            unit.add("StandardInput=data")
                    .add("StandardInputText="
                            + text.replaceAll("^ | $", "\\\\x20").replaceFirst("\\\\$", "x5c"));
        }
    }

    private static void ending(Job job, Invocation invocation, FileText unit) {
        job.timeout().ifPresent(timeout -> unit.add("TimeoutStartSec=" + timeout.toSeconds() + "s"));
        if (job.runsAtStartUp()) {
            // It stays active, so its daemons live on, and a restart of the timer does not run it again.
            unit.add("RemainAfterExit=yes");
        } else if (job.timeout().isEmpty()) {
            // As under cron, what the command leaves in the background goes on.
            unit.add("KillMode=process");
        }
        if (job.timeout().isPresent()) {
            invocation.awaitBackground("as the timeout must reach all its processes");
        }
    }

    private static String word(String text) {
        return text.matches("[-+\\w./:=,]+") ? text : '"' + escape(text) + '"';
    }

    private static String escape(String text) {
        StringBuilder escaped = new StringBuilder();
        text.codePoints().forEach(c -> {
            switch (c) {
                case '%' -> escaped.append("%%");
                case '"', '\\' -> escaped.append('\\').appendCodePoint(c);
                case '\n' -> escaped.append("\\n");
                default -> escaped.append(FileText.isHidden(c) ? bytes(c) : Character.toString(c));
            }
        });
        return escaped.toString();
    }

    private static String bytes(int codePoint) {
        return HexFormat.of()
                .withPrefix("\\x")
                .formatHex(Character.toString(codePoint).getBytes(StandardCharsets.UTF_8));
    }

    private static boolean isNoncharacter(int codePoint) {
        return (codePoint >= 0xFDD0 && codePoint <= 0xFDEF) || (codePoint & 0xFFFE) == 0xFFFE;
    }
}
