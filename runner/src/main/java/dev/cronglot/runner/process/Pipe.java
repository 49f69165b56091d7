package dev.cronglot.runner.process;

import dev.cronglot.runner.system.Libc;
import java.io.IOException;

/** A pipe between the runner and a process that is being started. Closing it closes the ends that nobody has taken. */
final class Pipe implements AutoCloseable {
    final int childEnd;

    private final int ownEnd;
    private boolean taken;

    private Pipe(int ownIndex) throws IOException {
        int[] ends = new int[2];
        Libc.checked(Libc.pipe(ends));
        childEnd = ends[1 - ownIndex];
        ownEnd = FileLimit.moveUp(ends[ownIndex]);
    }

    static Pipe fromChild() throws IOException {
        return new Pipe(0);
    }

    static Pipe toChild() throws IOException {
        return new Pipe(1);
    }

    /** The runner's end, which the caller must close. */
    int take() {
        taken = true;
        return ownEnd;
    }

    @Override
    public void close() {
        Libc.close(childEnd);
        if (!taken) {
            Libc.close(ownEnd);
        }
    }
}
