package dev.cronglot.migrate;

import dev.cronglot.crontab.Job;
import dev.cronglot.text.Prose;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * The process that a job starts: its arguments and its variables, before any platform's escapes.
 *
 * <p>What a platform has no setting for is done by a few steps in {@code /bin/sh}, which then runs the job's own shell.
 * The command and its input are arguments of that script and never part of it, so they need no quoting for it.
 */
final class Invocation {
    private static final String SH = "/bin/sh";

    /** Linux starts no program with a longer argument or variable. */
    private static final int MOST_BYTES = 131_071;

    /** Cron reads these itself, or sets them whatever the crontab says. */
    private static final Set<String> CRONS_OWN = Set.of("CRON_TZ", "LOGNAME", "USER");

    private static final Pattern VARIABLE_NAME = Pattern.compile("[A-Za-z_]\\w*");
    private static final Pattern SECRET_NAME =
            Pattern.compile("(?i)PASSW|SECRET|TOKEN|CREDENTIAL|(^|_)(PASS|PWD)(_|$)|(_|API)KEY$");
    private static final Pattern URL_WITH_PASSWORD = Pattern.compile("://[^/:@\\s]*+:[^/@\\s]++@");
    private static final Pattern QUOTED = Pattern.compile("\\\\.|'[^']*+'|\"(?:[^\"\\\\]++|\\\\.)*+\"");
    private static final Pattern BACKGROUND = Pattern.compile("(?<![&<>|])&(?![&>])");

    private final Job job;
    private final Notices notices;
    private final Map<String, String> variables = new LinkedHashMap<>();
    private final List<String> steps = new ArrayList<>();
    private String command;
    private boolean pipesInput;

    Invocation(Job job, Notices notices) {
        this.job = job;
        this.notices = notices;
        this.command = job.command();
        if (job.startsInHome()) {
            variables.put("SHELL", SH);
        }
        job.settings().forEach(this::carry);
        job.setting("USER")
                .filter(user -> job.startsInHome() && !job.user().equals(Optional.of(user)))
                .ifPresent(user -> drop(
                        "USER", "cronie and cronglot set it to the account's name, though Debian's cron keeps it"));
        job.setting("MAILTO")
                .filter(address -> !address.isEmpty())
                .ifPresent(address -> notices.addOnce(
                        job,
                        NoticeCode.NOT_CARRIED_OVER,
                        "MAILTO is not carried over: the output of this job and those below goes to the log, and no mail to "
                                + Prose.quote(address)));
    }

    /** Whether the job can be started at all. If not, that is reported. */
    static boolean fits(Job job, Notices notices) {
        boolean fits = fits(job.command()) && fits(job.input());
        if (!fits) {
            notices.leaveOut(
                    job,
                    "its command or input is over " + MOST_BYTES
                            + " bytes, the most for an argument on Linux; put it into a file");
        }
        return fits;
    }

    private static boolean fits(String argument) {
        return argument.getBytes(StandardCharsets.UTF_8).length <= MOST_BYTES;
    }

    private void carry(String name, String value) {
        boolean restoresDefault = value.isEmpty() && (name.equals("SHELL") || name.equals("HOME"));
        if (restoresDefault || name.startsWith("CRONGLOT_") || (job.startsInHome() && CRONS_OWN.contains(name))) {
            return;
        }
        if (!VARIABLE_NAME.matcher(name).matches()) {
            drop(name, "a name is made of ASCII letters, digits and _, and starts with no digit");
        } else if (!fits(name + "=" + value)) {
            drop(name, "it is over " + MOST_BYTES + " bytes, the most for a variable on Linux");
        } else {
            variables.put(name, value);
        }
    }

    void drop(String variable, String reason) {
        variables.remove(variable);
        notices.addOnce(
                job,
                NoticeCode.NOT_CARRIED_OVER,
                "the variable " + Prose.quote(variable) + " is not carried over: " + reason);
    }

    Map<String, String> variables() {
        return new LinkedHashMap<>(variables);
    }

    /** The working folder, where the crontab names one. */
    Optional<String> folder() {
        return job.startsInHome() ? Optional.ofNullable(variables.get("HOME")) : Optional.empty();
    }

    String shell() {
        return variables.getOrDefault("SHELL", SH);
    }

    /** Notes each variable that looks like a secret, with this advice. */
    void noteSecrets(String advice) {
        variables.forEach((name, value) -> {
            if (!value.isEmpty()
                    && (SECRET_NAME.matcher(name).find()
                            || URL_WITH_PASSWORD.matcher(value).find())) {
                notices.addOnce(job, NoticeCode.SECRET_VISIBLE, name + " looks like a secret, and " + advice);
            }
        });
    }

    /**
     * For a platform that ends all of a job's processes when its shell exits. A command that ends in {@code &} would do
     * nothing there, so it gets a {@code wait}.
     */
    void awaitBackground(String reason) {
        String unquoted = QUOTED.matcher(command).replaceAll("_").stripTrailing();
        if (unquoted.endsWith("&") && !unquoted.endsWith("&&")) {
            command += " wait";
        } else if (unquoted.contains("&>") && !shell().matches(".*/(ba|z)sh")) {
            // To a plain sh this is no redirection: it puts the command before it into the background.
            command += "\nstatus=$?; wait; exit $status";
        } else if (BACKGROUND.matcher(unquoted).find() && !unquoted.endsWith("wait")) {
            notices.add(
                    job,
                    NoticeCode.BACKGROUND_ENDED,
                    "what the command leaves in the background is ended when it exits, " + reason
                            + "; end the command with wait");
        }
    }

    /** Adds POSIX shell text to run before the command. */
    void first(String step) {
        steps.add(step);
    }

    /** For a platform that cannot give a process its input. */
    void pipeInput() {
        pipesInput = !job.input().isEmpty();
    }

    /** The program and arguments that run the steps and then {@link #command}; empty if it can be started directly. */
    List<String> prelude() {
        if (steps.isEmpty() && !pipesInput && isPlainPath(shell())) {
            return List.of();
        }
        List<String> script = new ArrayList<>(steps);
        String path = variables.get("PATH");
        if (!steps.isEmpty()
                && path != null
                && !List.of(path.split(":", -1)).containsAll(List.of("/usr/bin", "/bin"))) {
            // The steps need the standard programs. The job's own PATH waits in an argument, where it hides no
            // variable.
            script.addFirst("set -- \"$PATH\" \"$@\"; PATH=$PATH:/usr/bin:/bin");
            script.add("PATH=$1; shift");
        }
        script.add(pipesInput ? "printf %s \"$1\" | { shift; exec \"$@\"; }" : "exec \"$@\"");
        List<String> arguments = new ArrayList<>(List.of(SH, "-c", String.join("; ", script), "sh"));
        if (pipesInput) {
            arguments.add(job.input());
        }
        return List.copyOf(arguments);
    }

    List<String> command() {
        return List.of(shell(), "-c", command);
    }

    /** Whether every platform takes this path as it is: it is absolute, and has no {@code ..} and no odd character. */
    static boolean isPlainPath(String path) {
        return path.matches("/[-+\\w./]{0,250}") && !path.contains("..");
    }
}
