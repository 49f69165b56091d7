package dev.cronglot.runner.process;

import dev.cronglot.runner.system.Libc;
import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.NavigableSet;
import java.util.Queue;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;

/**
 * One thread that waits for all pipes and timers at once. Nothing that runs on it may block. Other threads may only call
 * {@link #execute}, so the state of all runs and processes needs no locks.
 */
public final class EventLoop implements Executor {
    static final short READABLE = 1;
    static final short WRITABLE = 4;

    private static final int POLLFD_SIZE = 8;
    private static final long MILLISECOND = 1_000_000;
    private static final long PAUSE_NANOS = 5 * MILLISECOND;
    private static final long IDLE_NANOS = 60_000 * MILLISECOND;

    /** A descriptor that the loop waits for. */
    interface Channel {
        int descriptor();

        /** {@link #READABLE} or {@link #WRITABLE}. */
        short awaited();

        /** A paused channel is asked again after a few milliseconds. */
        default boolean isPaused() {
            return false;
        }

        void ready();
    }

    /** Something that is to happen later. */
    public final class Timer {
        private final long deadline;
        private final long number = timersMade++;
        private final Runnable action;

        private Timer(long deadline, Runnable action) {
            this.deadline = deadline;
            this.action = action;
        }

        public void cancel() {
            timers.remove(this);
        }
    }

    private final Consumer<Throwable> onFault;
    private final long origin = System.nanoTime();
    private final Queue<Runnable> tasks = new ConcurrentLinkedQueue<>();
    private final NavigableSet<Timer> timers = new TreeSet<>(
            Comparator.<Timer>comparingLong(timer -> timer.deadline).thenComparingLong(timer -> timer.number));
    private final Set<Channel> channels = new LinkedHashSet<>();
    private final List<Channel> polled = new ArrayList<>();
    private final int[] wakePipe = new int[2];
    private final AtomicBoolean woken = new AtomicBoolean();
    private final MemorySegment scratch = Libc.allocate(POLLFD_SIZE);
    private final Thread thread = new Thread(this::run, "cronglot-loop");
    private MemorySegment pollSet = Libc.allocate(64 * POLLFD_SIZE);
    private long timersMade;

    private EventLoop(Consumer<Throwable> onFault) {
        this.onFault = onFault;
    }

    /** A running loop, which survives whatever its actions throw and hands that on. */
    public static EventLoop start(Consumer<Throwable> onFault) throws IOException {
        EventLoop loop = new EventLoop(onFault);
        Libc.checked(Libc.pipe(loop.wakePipe));
        loop.thread.setDaemon(true);
        loop.thread.start();
        return loop;
    }

    /** Runs the task in a later turn of the loop. Any thread may call this. */
    @Override
    public void execute(Runnable task) {
        tasks.add(task);
        if (!Thread.currentThread().equals(thread) && woken.compareAndSet(false, true)) {
            Libc.write(wakePipe[1], new byte[1]);
        }
    }

    /** The delay is measured in elapsed time, which no change of the clock affects. */
    public Timer after(Duration delay, Runnable action) {
        // A century is as good as for ever, and fits in a long.
        long nanos = delay.toDays() > 36_500 ? Long.MAX_VALUE / 2 : delay.toNanos();
        Timer timer = new Timer(elapsed() + nanos, action);
        timers.add(timer);
        return timer;
    }

    void watch(Channel channel) {
        channels.add(channel);
    }

    void forget(Channel channel) {
        channels.remove(channel);
    }

    /** Whether a channel can be used this moment without blocking. */
    boolean isReady(Channel channel) {
        Libc.view(scratch, POLLFD_SIZE).putInt(channel.descriptor()).putShort(channel.awaited());
        return Libc.poll(scratch, 1, 0) > 0;
    }

    private void run() {
        while (true) {
            try {
                turn();
            } catch (RuntimeException | Error fault) {
                onFault.accept(fault);
                LockSupport.parkNanos(PAUSE_NANOS);
            }
        }
    }

    private void turn() {
        ByteBuffer results = poll();
        for (long now = elapsed(); !timers.isEmpty() && timers.first().deadline <= now; ) {
            Timer due = timers.first();
            timers.remove(due);
            due.action.run();
        }
        if (hasEvents(results, polled.size())) {
            Libc.read(wakePipe[0], scratch, 1);
            woken.set(false);
        }
        for (int index = 0; index < polled.size(); index++) {
            Channel channel = polled.get(index);
            // A channel that is served goes to the back, so that a flood in one cannot starve the others.
            if (hasEvents(results, index) && !channel.isPaused() && channels.remove(channel)) {
                channels.add(channel);
                channel.ready();
            }
        }
        // What these tasks add waits for the next turn, which lets the pipes and timers in between.
        for (int waiting = tasks.size(); waiting > 0; waiting--) {
            tasks.remove().run();
        }
    }

    private ByteBuffer poll() {
        polled.clear();
        for (Channel channel : channels) {
            if (!channel.isPaused()) {
                polled.add(channel);
            }
        }
        int size = (polled.size() + 1) * POLLFD_SIZE;
        if (size > pollSet.byteSize()) {
            pollSet = Libc.allocate(2L * size);
        }
        ByteBuffer set = Libc.view(pollSet, size);
        for (Channel channel : polled) {
            set.putInt(channel.descriptor()).putShort(channel.awaited()).putShort((short) 0);
        }
        set.putInt(wakePipe[0]).putShort(READABLE).putShort((short) 0);

        long wait = !tasks.isEmpty() ? 0 : timers.isEmpty() ? IDLE_NANOS : timers.first().deadline - elapsed();
        wait = Math.max(0, Math.min(wait, polled.size() < channels.size() ? PAUSE_NANOS : IDLE_NANOS));
        // poll counts whole milliseconds, and Linux lets it oversleep by a thousandth. So it is asked to return a
        // little early, and the last stretch is slept exactly.
        int millis = (int) ((wait - wait / 500) / MILLISECOND);
        if (Libc.poll(pollSet, polled.size() + 1, millis) == 0 && millis == 0 && wait > 0) {
            LockSupport.parkNanos(wait);
        }
        return set;
    }

    private static boolean hasEvents(ByteBuffer results, int index) {
        return results.getShort(index * POLLFD_SIZE + 6) != 0;
    }

    private long elapsed() {
        return System.nanoTime() - origin;
    }
}
