package dev.cronglot.cli;

import dev.cronglot.crontab.Crontab;
import dev.cronglot.crontab.Job;
import dev.cronglot.migrate.GeneratedFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** The shell commands that put a moved crontab to work. They are shown, and never run. */
final class InstallCommands {
    private InstallCommands() {}

    /** @param only the files to apply, where the folder has others too; otherwise none */
    static List<String> forKubernetes(Path folder, List<GeneratedFile> only) {
        List<Path> paths = only.isEmpty()
                ? List.of(folder)
                : only.stream().map(file -> folder.resolve(file.name())).toList();
        return List.of(paths.stream()
                .map(path -> " -f " + quote(path.toString()))
                .collect(Collectors.joining("", "kubectl apply", "")));
    }

    static List<String> forSystemd(String folder, Crontab crontab, List<GeneratedFile> files) {
        boolean system = crontab.jobs().stream().anyMatch(job -> job.user().isPresent());
        String systemctl = system ? "sudo systemctl " : "systemctl --user ";
        String units = quote(folder) + "/cronglot-*";
        List<String> commands = new ArrayList<>();
        if (system) {
            commands.add("sudo install -m 600 -t /etc/systemd/system " + units);
        } else {
            commands.add("install -D -m 600 -t ~/.config/systemd/user " + units);
            // Otherwise a user's timers run only while that user is logged in.
            commands.add("loginctl enable-linger");
        }
        commands.add(systemctl + "daemon-reload");
        Set<Integer> atBoot = crontab.jobs().stream()
                .filter(Job::runsAtStartUp)
                .map(Job::line)
                .collect(Collectors.toSet());
        // To start the timer of an @reboot job would run the job at once, a second time since the boot.
        for (boolean now : List.of(true, false)) {
            String timers = files.stream()
                    .filter(file -> file.name().endsWith(".timer") && atBoot.contains(file.line()) != now)
                    .map(GeneratedFile::name)
                    .collect(Collectors.joining(" "));
            if (!timers.isEmpty()) {
                commands.add(systemctl + (now ? "enable --now " : "enable ") + timers);
            }
        }
        return commands;
    }

    private static String quote(String path) {
        String operand = path.startsWith("-") ? "./" + path : path;
        return operand.matches("[-+\\w./]+") ? operand : "'" + operand.replace("'", "'\\''") + "'";
    }
}
