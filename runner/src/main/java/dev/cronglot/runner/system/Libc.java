package dev.cronglot.runner.system;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Optional;

/**
 * The calls that the runner needs from the C library of Linux or macOS. {@link NativeAccess#load} must come first.
 * Sizes are {@code int}, since none of ours is larger. They reach C as whole words, as {@code size_t} needs.
 */
public final class Libc {
    public static final boolean LINUX = NativeAccess.LINUX;
    public static final int SIGKILL = 9;
    public static final int SIGTERM = 15;
    public static final int SIGCONT = LINUX ? 18 : 19;

    private Libc() {}

    /** Whether there is such a function, for one that only some systems have. */
    public static boolean has(String name) {
        return Downcalls.find(name).address() != 0;
    }

    /**
     * Calls a function that returns an {@code int} and is not variadic.
     *
     * @param arguments up to six, each an {@code int}, a native segment, a {@code byte[]} that the function reads, or an
     *     {@code int[]} that it may also write to
     */
    public static int call(String name, Object... arguments) {
        return (int) Downcalls.call(Downcalls.FIXED, name, arguments).address();
    }

    /** Why this thread's last call failed. */
    public static int errno() {
        return Downcalls.errno();
    }

    /** The result of a call that reports a failure as -1. */
    public static int checked(int result) throws IOException {
        if (result == -1) {
            throw new IOException(strerror(errno()));
        }
        return result;
    }

    /** Zeroed memory that any thread may use. Only a garbage collection frees it, so it is for buffers that are reused. */
    public static MemorySegment allocate(long size) {
        return Arena.ofAuto().allocate(size, Long.BYTES);
    }

    /** The first bytes of the memory, for reading or writing a row of structures. */
    public static ByteBuffer view(MemorySegment memory, int size) {
        return memory.asByteBuffer().limit(size).order(ByteOrder.nativeOrder());
    }

    public static byte[] cString(String text) {
        return (text + '\0').getBytes(StandardCharsets.UTF_8);
    }

    /** The bytes of a string that the C library owns, with the zero at its end. */
    @SuppressWarnings("restricted")
    private static byte[] bytesAt(MemorySegment string) {
        return string.reinterpret(call("strlen", string) + 1L).toArray(JAVA_BYTE);
    }

    public static String hostname() {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment name = arena.allocate(256);
            call("gethostname", name, (int) name.byteSize() - 1);
            return name.getString(0);
        }
    }

    public static String strerror(int number) {
        byte[] text = bytesAt(Downcalls.call(Downcalls.FIXED, "strerror", number));
        return new String(text, 0, text.length - 1, StandardCharsets.UTF_8);
    }

    /** A variable's value as a C string, which need not be valid text. */
    public static Optional<byte[]> getenv(String name) {
        MemorySegment value = Downcalls.call(Downcalls.FIXED, "getenv", cString(name));
        return value.address() == 0 ? Optional.empty() : Optional.of(bytesAt(value));
    }

    public static void signal(int signal, MemorySegment handler) {
        Downcalls.call(Downcalls.FIXED, "signal", signal, handler);
    }

    public static int open(String path, int flags) {
        return (int) Downcalls.call(Downcalls.VARIADIC_AFTER_TWO, "open", cString(path), flags)
                .address();
    }

    public static int fcntl(int descriptor, int command, int argument) {
        return (int) Downcalls.call(Downcalls.VARIADIC_AFTER_TWO, "fcntl", descriptor, command, argument)
                .address();
    }

    /** Only for Linux. */
    public static int prctl(int option, int argument) {
        return (int) Downcalls.call(Downcalls.VARIADIC_AFTER_ONE, "prctl", option, argument, 0, 0, 0)
                .address();
    }

    public static int pipe(int[] ends) {
        return call("pipe", ends);
    }

    public static int close(int descriptor) {
        return call("close", descriptor);
    }

    public static int read(int descriptor, MemorySegment buffer, int size) {
        return call("read", descriptor, buffer, size);
    }

    public static int write(int descriptor, byte[] bytes) {
        return call("write", descriptor, bytes, bytes.length);
    }

    public static int poll(MemorySegment descriptors, int count, int timeoutMillis) {
        return call("poll", descriptors, count, timeoutMillis);
    }

    public static int kill(int pid, int signal) {
        return call("kill", pid, signal);
    }

    public static int getpgid(int pid) {
        return call("getpgid", pid);
    }

    public static int getsid(int pid) {
        return call("getsid", pid);
    }

    public static int waitpid(int pid, int[] status, int options) {
        return call("waitpid", pid, status, options);
    }

    public static int waitid(int idType, int id, MemorySegment info, int options) {
        return call("waitid", idType, id, info, options);
    }

    public static int setrlimit(int resource, MemorySegment limit) {
        return call("setrlimit", resource, limit);
    }
}
