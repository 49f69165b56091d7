package dev.cronglot.runner.dispatch;

import dev.cronglot.runner.load.Task;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Looks for the jobs' shells and folders without starting anything. */
public final class Requirements {
    private Requirements() {}

    /** Says of each job that could not start why, if the jobs inherit these variables. */
    public static List<String> unmet(List<Task> tasks, Map<String, String> inherited) {
        Shell shell = new Shell(inherited);
        List<String> problems = new ArrayList<>();
        for (Task task : tasks) {
            try {
                shell.launch(task.job(), Instant.MIN);
            } catch (IOException e) {
                problems.add(StartFailures.describe(task, String.valueOf(e.getMessage())));
            }
        }
        return problems;
    }
}
