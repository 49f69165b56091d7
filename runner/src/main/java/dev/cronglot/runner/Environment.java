package dev.cronglot.runner;

import dev.cronglot.crontab.Job;
import dev.cronglot.runner.cluster.DatabaseUrl;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The shell, the variables and the folder with which a job's command starts. */
final class Environment {
    // A session of its own shields a job from the terminal's Ctrl-C, and marks its orphans. macOS has no such program.
    private static final List<String> SETSID = Stream.of("/usr/bin/setsid", "/bin/setsid")
            .filter(path -> new File(path).canExecute())
            .limit(1)
            .toList();

    // The command waits for a line of input, by which time its output is being read: see Run.
    private static final String GATE = "read -r _ || exit; ";
    private static final Set<String> POSIX_SHELLS = Set.of("sh", "bash", "dash", "ash");

    private final Map<String, String> inherited;

    Environment(Options options, Log log) {
        this.inherited = new HashMap<>(options.environment());
        DatabaseUrl cluster = options.cluster();
        options.environment().forEach((name, value) -> {
            if (cluster != null && cluster.isRevealedBy(value)) {
                inherited.remove(name);
                log.info("withheld", "the jobs do not inherit " + name + ", which holds the cluster's URL or password");
            }
        });
    }

    ProcessBuilder command(Job job) throws IOException {
        String shell = job.setting("SHELL").filter(path -> !path.isEmpty()).orElse("/bin/sh");
        List<String> command = new ArrayList<>(SETSID);
        command.addAll(
                POSIX_SHELLS.contains(new File(shell).getName())
                        ? List.of(shell, "-c", GATE + job.command())
                        : List.of("/bin/sh", "-c", GATE + "exec \"$0\" -c \"$1\"", shell, job.command()));
        ProcessBuilder builder = new ProcessBuilder(command);

        // Left alone, an inherited variable keeps its bytes even if they are not valid text.
        Map<String, String> variables = builder.environment();
        variables.keySet().removeIf(name -> !inherited.containsKey(name));
        inherited.forEach((name, value) -> {
            if (!value.equals(System.getenv(name))) {
                variables.put(name, value);
            }
        });
        variables.putIfAbsent("PATH", "/usr/local/bin:/usr/bin:/bin");
        variables.putIfAbsent("HOME", System.getProperty("user.home"));
        variables.putAll(job.settings());
        variables.put("SHELL", shell);
        String user = System.getProperty("user.name");
        if (!user.equals("?")) {
            variables.put("LOGNAME", user);
            variables.put("USER", user);
        }

        // A container's user often has no home; one that the file names must exist.
        File home = new File(variables.getOrDefault("HOME", ""));
        if (!home.isDirectory() && job.setting("HOME").isPresent()) {
            throw new IOException("HOME is " + home + ", which is not a folder");
        }
        return builder.directory(home.isDirectory() && home.canExecute() ? home : null);
    }
}
