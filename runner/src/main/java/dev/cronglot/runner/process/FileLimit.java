package dev.cronglot.runner.process;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.cronglot.runner.system.Libc;
import java.lang.foreign.MemorySegment;
import java.util.function.IntSupplier;

/**
 * The limit on open files. The runner needs a high one, with two pipes for each run, while its jobs are to have the one
 * that it was started with. A child can only inherit a limit, so the runner lowers its own for the moment of a start.
 */
final class FileLimit {
    /** The jobs' pipes are kept above this, which leaves descriptors for other threads even while the limit is low. */
    static final int RESERVED = 256;

    private static final int RLIMIT_NOFILE = Libc.LINUX ? 7 : 8;
    private static final int F_DUPFD_CLOEXEC = 1030;
    private static final long HIGHEST = Libc.LINUX ? 1 << 20 : 10_240;

    private final MemorySegment original = Libc.allocate(16);
    private final MemorySegment raised = Libc.allocate(16);
    private final boolean isRaised;

    FileLimit() {
        Libc.call("getrlimit", RLIMIT_NOFILE, original);
        long hard = original.get(JAVA_LONG, 8);
        raised.set(JAVA_LONG, 0, Long.compareUnsigned(hard, HIGHEST) < 0 ? hard : HIGHEST);
        raised.set(JAVA_LONG, 8, hard);
        // On 32-bit systems the size of a limit depends on the C library, so there it is left alone.
        isRaised = ADDRESS.byteSize() == 8
                && Long.compareUnsigned(original.get(JAVA_LONG, 0), raised.get(JAVA_LONG, 0)) < 0
                && Libc.setrlimit(RLIMIT_NOFILE, raised) == 0;
    }

    int withOriginal(IntSupplier start) {
        if (!isRaised) {
            return start.getAsInt();
        }
        Libc.setrlimit(RLIMIT_NOFILE, original);
        try {
            return start.getAsInt();
        } finally {
            Libc.setrlimit(RLIMIT_NOFILE, raised);
        }
    }

    /** Gives the runner's end of a pipe a number above the reserved ones, if the limit leaves any. */
    static int moveUp(int descriptor) {
        if (!Libc.LINUX) {
            return descriptor;
        }
        int moved = Libc.fcntl(descriptor, F_DUPFD_CLOEXEC, RESERVED);
        if (moved < 0) {
            return descriptor;
        }
        Libc.close(descriptor);
        return moved;
    }
}
