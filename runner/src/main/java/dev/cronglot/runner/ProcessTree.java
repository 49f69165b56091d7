package dev.cronglot.runner;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Finds and ends the processes of runs. An orphan has lost its line of descent, so on Linux it is also known by its
 * session, and one that has left that too by a mark in its environment.
 */
final class ProcessTree {
    static final String MARK = "CRONGLOT_RUN";

    private static final long PATIENCE_NANOS = 3_000_000_000L;
    private static final boolean HAS_PROC = Files.exists(Path.of("/proc/self/stat"));

    private ProcessTree() {}

    /** Sends SIGTERM to the shells' trees and to all that bear a mark with this prefix, and SIGKILL three seconds later. */
    static void end(List<Process> shells, String mark) throws InterruptedException {
        Set<Long> sessions = shells.stream().map(Process::pid).collect(Collectors.toSet());
        Set<ProcessHandle> members =
                new HashSet<>(shells.stream().map(Process::toHandle).toList());
        long start = System.nanoTime();
        refresh(members, sessions, mark);
        members.forEach(ProcessHandle::destroy);
        while (!members.isEmpty() && System.nanoTime() - start < 2 * PATIENCE_NANOS) {
            Thread.sleep(50);
            refresh(members, sessions, mark);
            if (System.nanoTime() - start > PATIENCE_NANOS) {
                members.forEach(ProcessHandle::destroyForcibly);
            }
        }
    }

    /** Adds the processes that have joined, and drops those that have ended. */
    private static void refresh(Set<ProcessHandle> members, Set<Long> sessions, String mark) {
        Map<ProcessHandle, ProcessHandle> parents = new HashMap<>();
        Set<ProcessHandle> zombies = new HashSet<>();
        ProcessHandle.allProcesses().forEach(process -> {
            process.parent().ifPresent(parent -> parents.put(process, parent));
            // After the name in brackets come the state, the parent, the group and the session.
            String stat = read(process, "stat");
            String[] fields = stat.substring(stat.lastIndexOf(')') + 1).strip().split(" ", 5);
            if (fields[0].equals("Z")) {
                zombies.add(process);
            } else if (fields.length == 5
                    && (sessions.contains(Long.valueOf(fields[3]))
                            || read(process, "environ").contains(MARK + "=" + mark))) {
                members.add(process);
            }
        });
        for (int known = -1; known != members.size(); ) {
            known = members.size();
            parents.forEach((process, parent) -> {
                if (members.contains(parent)) {
                    members.add(process);
                }
            });
        }
        members.removeIf(process -> zombies.contains(process) || !process.isAlive());
    }

    private static String read(ProcessHandle process, String file) {
        try {
            return HAS_PROC
                    ? Files.readString(
                            Path.of("/proc", Long.toString(process.pid()), file), StandardCharsets.ISO_8859_1)
                    : "";
        } catch (IOException goneOrNotOurs) {
            return "";
        }
    }
}
