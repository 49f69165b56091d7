package dev.cronglot.runner.process;

import dev.cronglot.runner.system.Libc;
import java.lang.foreign.MemorySegment;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.LockSupport;

/**
 * Collects every process below the runner that exits, its jobs' orphans included, as process 1 must. Its own thread only
 * waits. The reaping is done on the loop's, so that no process number is given up while the loop may still use it.
 */
final class Reaper {
    interface Listener {
        void exited(int pid, int status);
    }

    private static final int PR_SET_CHILD_SUBREAPER = 36;
    private static final int SIGCHLD = Libc.LINUX ? 17 : 20;
    private static final MemorySegment SIG_DFL = MemorySegment.NULL;
    private static final int ANY_CHILD = -1;
    private static final int P_ALL = 0;
    private static final int WNOHANG = 1;
    private static final int WEXITED = 4;
    private static final int WNOWAIT = Libc.LINUX ? 0x0100_0000 : 0x20;

    private Reaper() {}

    /** After each round of exits, {@code afterRound} runs. */
    static void start(EventLoop loop, Listener listener, Runnable afterRound) {
        // If the runner was started with this signal ignored, the system would discard the exit statuses.
        Libc.signal(SIGCHLD, SIG_DFL);
        if (Libc.LINUX) {
            Libc.prctl(PR_SET_CHILD_SUBREAPER, 1);
        }
        Thread thread = new Thread(() -> await(loop, listener, afterRound), "cronglot-reaper");
        thread.setDaemon(true);
        thread.start();
    }

    private static void await(EventLoop loop, Listener listener, Runnable afterRound) {
        MemorySegment info = Libc.allocate(256);
        Semaphore reaped = new Semaphore(0);
        Runnable round = () -> {
            try {
                reapAll(listener);
                afterRound.run();
            } finally {
                reaped.release();
            }
        };
        while (true) {
            if (Libc.waitid(P_ALL, 0, info, WEXITED | WNOWAIT) == 0) {
                loop.execute(round);
                reaped.acquireUninterruptibly();
            } else {
                // There is no child to wait for, which is rare, since the guard is one.
                LockSupport.parkNanos(20_000_000);
            }
        }
    }

    /** Only for the loop's thread. */
    static void reapAll(Listener listener) {
        int[] status = new int[1];
        for (int pid; (pid = Libc.waitpid(ANY_CHILD, status, WNOHANG)) > 0; ) {
            int signal = status[0] & 0x7f;
            listener.exited(pid, signal == 0 ? (status[0] >> 8) & 0xff : 128 + signal);
        }
    }
}
