package dev.cronglot.runner.process;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A process to start.
 *
 * @param program the path of its executable file
 * @param arguments the first is what the program is told its name is
 * @param variables what it has in its environment besides, or in place of, what all jobs inherit
 * @param folder where it starts, if not where the runner did
 * @param input its standard input
 */
public record Launch(
        String program,
        List<String> arguments,
        Map<String, String> variables,
        @Nullable Path folder,
        String input) {}
