package dev.cronglot.runner.process;

import static java.lang.foreign.ValueLayout.ADDRESS;

import dev.cronglot.runner.system.Libc;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Starts a process with {@code posix_spawn}, which needs no helper program from the JDK. The process leads a session of
 * its own, so that the terminal's Ctrl-C does not reach it and one signal reaches all of it, and it has none of the JVM's
 * signal settings or descriptors.
 */
final class Spawner {
    private static final int SET_SIGNAL_DEFAULTS = 0x04;
    private static final int SET_SIGNAL_MASK = 0x08;
    private static final int NEW_SESSION = Libc.LINUX ? 0x80 : 0x400;
    private static final int MACOS_CLOSE_OTHERS = Libc.LINUX ? 0 : 0x4000;

    private static final int EAGAIN = Libc.LINUX ? 11 : 35;

    // More than any C library needs for these opaque structures.
    private static final int STRUCTURE_SIZE = 1024;

    // Since glibc 2.34 and 2.29. There is another way to each below.
    private static final String ADD_CLOSE_FROM = "posix_spawn_file_actions_addclosefrom_np";
    private static final String ADD_CHANGE_FOLDER = "posix_spawn_file_actions_addchdir_np";

    private final Map<String, byte[]> inherited = new LinkedHashMap<>();
    private final FileLimit fileLimit = new FileLimit();
    private final MemorySegment attributes = Libc.allocate(STRUCTURE_SIZE);
    private final MemorySegment actions = Libc.allocate(STRUCTURE_SIZE);
    private final CStrings programAndArguments = new CStrings();
    private final CStrings environment = new CStrings();

    /** Every process inherits these variables. */
    Spawner(Map<String, String> variables) {
        variables.forEach((name, value) -> inherited.put(name, inheritedBytes(name, value)));
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment signals = arena.allocate(STRUCTURE_SIZE, Long.BYTES);
            Libc.call("posix_spawnattr_init", attributes);
            Libc.call("sigemptyset", signals);
            Libc.call("posix_spawnattr_setsigmask", attributes, signals);
            // Not sigfillset, which leaves out the signals that glibc keeps for itself and would pass on as ignored.
            signals.fill((byte) 0xff);
            Libc.call("posix_spawnattr_setsigdefault", attributes, signals);
            Libc.call(
                    "posix_spawnattr_setflags",
                    attributes,
                    SET_SIGNAL_DEFAULTS | SET_SIGNAL_MASK | NEW_SESSION | MACOS_CLOSE_OTHERS);
        }
    }

    /** A variable of the runner's own keeps its bytes, even if they are not valid text. */
    private static byte[] inheritedBytes(String name, String value) {
        byte[] own = value.equals(System.getenv(name)) ? Libc.getenv(name).orElse(null) : null;
        if (own == null) {
            return Libc.cString(name + "=" + value);
        }
        byte[] prefix = (name + "=").getBytes(StandardCharsets.UTF_8);
        return ByteBuffer.allocate(prefix.length + own.length)
                .put(prefix)
                .put(own)
                .array();
    }

    /**
     * Returns the new process's number.
     *
     * @param mark the value of {@link Descendants#MARK} in its environment
     * @param streams the descriptors that become its standard input, output and error
     */
    int spawn(Launch launch, String mark, int... streams) throws IOException {
        List<String> command = new ArrayList<>(launch.arguments());
        command.add(0, launch.program());
        Libc.call("posix_spawn_file_actions_init", actions);
        try {
            for (int standard = 0; standard < streams.length; standard++) {
                check(Libc.call("posix_spawn_file_actions_adddup2", actions, streams[standard], standard));
            }
            closeOtherDescriptors();
            Path folder = launch.folder();
            if (folder != null && Libc.has(ADD_CHANGE_FOLDER)) {
                check(Libc.call(ADD_CHANGE_FOLDER, actions, Libc.cString(folder.toString())));
            } else if (folder != null) {
                command.remove(1);
                command.addAll(0, List.of("/bin/sh", "sh", "-c", "cd \"$0\" && exec \"$@\"", folder.toString()));
            }
            List<byte[]> words = new ArrayList<>();
            command.forEach(word -> words.add(Libc.cString(word)));
            MemorySegment table = programAndArguments.of(words);
            MemorySegment arguments = table.asSlice(CStrings.POINTER_SIZE);
            MemorySegment variables = environment.of(variables(launch, mark));
            int[] pid = new int[1];
            MemorySegment program = table.get(ADDRESS, 0);
            check(fileLimit.withOriginal(() -> {
                launch.awaitStart();
                return Libc.call("posix_spawn", pid, program, actions, attributes, arguments, variables);
            }));
            return pid[0];
        } finally {
            Libc.call("posix_spawn_file_actions_destroy", actions);
        }
    }

    private void closeOtherDescriptors() {
        if (Libc.has(ADD_CLOSE_FROM)) {
            Libc.call(ADD_CLOSE_FROM, actions, 3);
        } else if (Libc.LINUX) {
            // The JVM's own have low numbers, and the pipes above those close by themselves.
            for (int descriptor = 3; descriptor < FileLimit.RESERVED; descriptor++) {
                Libc.call("posix_spawn_file_actions_addclose", actions, descriptor);
            }
        }
    }

    private List<byte[]> variables(Launch launch, String mark) {
        Map<String, byte[]> all = new LinkedHashMap<>(inherited);
        launch.variables().forEach((name, value) -> all.put(name, Libc.cString(name + "=" + value)));
        all.put(Descendants.MARK, Libc.cString(Descendants.MARK + "=" + mark));
        return new ArrayList<>(all.values());
    }

    /** These calls return the error's number, where others set {@code errno}. */
    private static void check(int error) throws IOException {
        if (error != 0) {
            throw new IOException(
                    Libc.strerror(error) + (error == EAGAIN ? ", as when there are too many processes" : ""));
        }
    }
}
