package dev.cronglot.runner.process;

import dev.cronglot.runner.system.Libc;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.LongPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds the processes below the runner. As it adopts its jobs' orphans, all that a job started is there, and no stranger
 * is. The work depends on the processes that are asked for, and not on how many the machine has.
 */
final class Descendants {
    /** The variable by which an orphan that has also left its session is traced to its run. */
    static final String MARK = "CRONGLOT_RUN";

    private static final Pattern MARK_ENTRY = Pattern.compile("(?:^|\0)" + MARK + "=([^\0]*)");
    private static final Pattern NUMBER = Pattern.compile("\\d+");
    private static final boolean KERNEL_LISTS_CHILDREN = Files.exists(Path.of("/proc/thread-self/children"));

    private Descendants() {}

    static boolean areVisible() {
        try {
            return !Libc.LINUX
                    || Path.of("/proc/self")
                            .toRealPath()
                            .endsWith("" + ProcessHandle.current().pid());
        } catch (IOException noProc) {
            return false;
        }
    }

    /** The children whose numbers pass the test. A handle knows when its process began, so it never means another. */
    static List<ProcessHandle> children(ProcessHandle parent, LongPredicate wanted) {
        if (!KERNEL_LISTS_CHILDREN) {
            return parent.children().filter(child -> wanted.test(child.pid())).toList();
        }
        List<ProcessHandle> children = new ArrayList<>();
        File[] threads = new File("/proc/" + parent.pid() + "/task").listFiles();
        for (File thread : threads == null ? new File[0] : threads) {
            Matcher numbers = NUMBER.matcher(read(thread.toPath().resolve("children")));
            while (numbers.find()) {
                long pid = Long.parseLong(numbers.group());
                if (wanted.test(pid)) {
                    ProcessHandle.of(pid)
                            .filter(child -> child.parent().equals(Optional.of(parent)))
                            .ifPresent(children::add);
                }
            }
        }
        return List.copyOf(children);
    }

    /** The process and all below it. */
    static List<ProcessHandle> tree(ProcessHandle root) {
        List<ProcessHandle> tree = new ArrayList<>(List.of(root));
        for (int index = 0; index < tree.size(); index++) {
            tree.addAll(children(tree.get(index), pid -> true));
        }
        return tree;
    }

    /** The process's mark, or an empty text. */
    static String markOf(ProcessHandle process) {
        Matcher entry = MARK_ENTRY.matcher(read(Path.of("/proc/" + process.pid() + "/environ")));
        return entry.find() ? entry.group(1) : "";
    }

    private static String read(Path file) {
        try {
            return Files.readString(file, StandardCharsets.ISO_8859_1);
        } catch (IOException goneOrNotOurs) {
            return "";
        }
    }
}
