package dev.cronglot.runner.system;

import com.sun.jna.Function;
import com.sun.jna.Native;
import com.sun.jna.NativeLibrary;
import com.sun.jna.Platform;
import com.sun.jna.Pointer;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The calls that the runner needs from the C library of Linux or macOS. {@link NativeAccess#load} must come first.
 * Sizes are {@code int}, since none of ours is larger and JNA passes that type fastest.
 */
public final class Libc {
    public static final boolean LINUX = Platform.isLinux();
    public static final int SIGKILL = 9;
    public static final int SIGTERM = 15;
    public static final int SIGCONT = LINUX ? 18 : 19;

    private static final NativeLibrary LIBRARY = NativeLibrary.getProcess();

    static {
        Native.register(Libc.class, LIBRARY);
    }

    private Libc() {}

    /** A function that only some systems have. */
    public static Optional<Function> find(String name) {
        try {
            return Optional.of(LIBRARY.getFunction(name));
        } catch (UnsatisfiedLinkError missing) {
            return Optional.empty();
        }
    }

    /** Calls a function by its name, which is slower and will do for one that is seldom needed. */
    public static int call(String name, Object... arguments) {
        return LIBRARY.getFunction(name).invokeInt(arguments);
    }

    /** The result of a call that reports a failure as -1. */
    public static int checked(int result) throws IOException {
        if (result == -1) {
            throw new IOException(strerror(Native.getLastError()));
        }
        return result;
    }

    public static byte[] cString(String text) {
        return (text + '\0').getBytes(StandardCharsets.UTF_8);
    }

    public static String hostname() {
        byte[] name = new byte[256];
        call("gethostname", name, name.length - 1);
        return Native.toString(name);
    }

    public static native String strerror(int number);

    public static native @Nullable Pointer getenv(byte[] name);

    public static native @Nullable Pointer signal(int signal, @Nullable Pointer handler);

    public static native int pipe(int[] ends);

    /** Only for Linux: it takes a variable number of arguments, which Apple's processors pass in another way. */
    public static native int fcntl(int descriptor, int command, int argument);

    public static native int close(int descriptor);

    public static native int read(int descriptor, Pointer buffer, int size);

    public static native int write(int descriptor, byte[] bytes, int size);

    public static native int poll(Pointer descriptors, int count, int timeoutMillis);

    public static native int kill(int pid, int signal);

    public static native int getpgid(int pid);

    public static native int getsid(int pid);

    public static native int waitpid(int pid, int[] status, int options);

    public static native int waitid(int idType, int id, Pointer info, int options);

    public static native int setrlimit(int resource, Pointer limit);

    public static native int posix_spawn(
            int[] pid, Pointer path, Pointer actions, Pointer attributes, Pointer arguments, Pointer environment);

    public static native int posix_spawn_file_actions_init(Pointer actions);

    public static native int posix_spawn_file_actions_destroy(Pointer actions);

    public static native int posix_spawn_file_actions_adddup2(Pointer actions, int from, int to);

    public static native int posix_spawn_file_actions_addclose(Pointer actions, int descriptor);
}
