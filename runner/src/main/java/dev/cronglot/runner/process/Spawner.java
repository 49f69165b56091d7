package dev.cronglot.runner.process;

import com.sun.jna.Function;
import com.sun.jna.Memory;
import com.sun.jna.Native;
import com.sun.jna.Pointer;
import dev.cronglot.runner.system.Libc;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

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
    private final @Nullable Function addCloseFrom =
            Libc.find("posix_spawn_file_actions_addclosefrom_np").orElse(null);
    private final @Nullable Function addChangeFolder =
            Libc.find("posix_spawn_file_actions_addchdir_np").orElse(null);

    private final Map<String, byte[]> inherited = new LinkedHashMap<>();
    private final FileLimit fileLimit = new FileLimit();
    private final Memory attributes = new Memory(STRUCTURE_SIZE);
    private final Memory actions = new Memory(STRUCTURE_SIZE);
    private final CStrings programAndArguments = new CStrings();
    private final CStrings environment = new CStrings();

    /** Every process inherits these variables. */
    Spawner(Map<String, String> variables) {
        variables.forEach((name, value) -> inherited.put(name, inheritedBytes(name, value)));
        try (Memory signals = new Memory(STRUCTURE_SIZE)) {
            Libc.call("posix_spawnattr_init", attributes);
            Libc.call("sigemptyset", signals);
            Libc.call("posix_spawnattr_setsigmask", attributes, signals);
            // Not sigfillset, which leaves out the signals that glibc keeps for itself and would pass on as ignored.
            signals.setMemory(0, STRUCTURE_SIZE, (byte) 0xff);
            Libc.call("posix_spawnattr_setsigdefault", attributes, signals);
            Libc.call("posix_spawnattr_setflags", attributes, (short)
                    (SET_SIGNAL_DEFAULTS | SET_SIGNAL_MASK | NEW_SESSION | MACOS_CLOSE_OTHERS));
        }
    }

    /** A variable of the runner's own keeps its bytes, even if they are not valid text. */
    private static byte[] inheritedBytes(String name, String value) {
        Pointer own = value.equals(System.getenv(name)) ? Libc.getenv(Libc.cString(name)) : null;
        if (own == null) {
            return Libc.cString(name + "=" + value);
        }
        byte[] prefix = (name + "=").getBytes(StandardCharsets.UTF_8);
        byte[] bytes = own.getByteArray(0, (int) own.indexOf(0, (byte) 0) + 1);
        return ByteBuffer.allocate(prefix.length + bytes.length)
                .put(prefix)
                .put(bytes)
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
        Libc.posix_spawn_file_actions_init(actions);
        try {
            for (int standard = 0; standard < streams.length; standard++) {
                check(Libc.posix_spawn_file_actions_adddup2(actions, streams[standard], standard));
            }
            closeOtherDescriptors();
            Path folder = launch.folder();
            if (folder != null && addChangeFolder != null) {
                check(addChangeFolder.invokeInt(new Object[] {actions, Libc.cString(folder.toString())}));
            } else if (folder != null) {
                command.remove(1);
                command.addAll(0, List.of("/bin/sh", "sh", "-c", "cd \"$0\" && exec \"$@\"", folder.toString()));
            }
            List<byte[]> words = new ArrayList<>();
            command.forEach(word -> words.add(Libc.cString(word)));
            Pointer table = programAndArguments.of(words);
            Pointer arguments = table.share(Native.POINTER_SIZE);
            Pointer variables = environment.of(variables(launch, mark));
            int[] pid = new int[1];
            Pointer program = table.getPointer(0);
            check(fileLimit.withOriginal(() -> {
                launch.awaitStart();
                return Libc.posix_spawn(pid, program, actions, attributes, arguments, variables);
            }));
            return pid[0];
        } finally {
            Libc.posix_spawn_file_actions_destroy(actions);
        }
    }

    private void closeOtherDescriptors() {
        if (addCloseFrom != null) {
            addCloseFrom.invokeInt(new Object[] {actions, 3});
        } else if (Libc.LINUX) {
            // The JVM's own have low numbers, and the pipes above those close by themselves.
            for (int descriptor = 3; descriptor < FileLimit.RESERVED; descriptor++) {
                Libc.posix_spawn_file_actions_addclose(actions, descriptor);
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
