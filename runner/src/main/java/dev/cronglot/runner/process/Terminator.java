package dev.cronglot.runner.process;

import dev.cronglot.runner.system.Libc;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Ends runs: SIGTERM to all their processes, and SIGKILL three seconds later. One signal to a run's process group reaches
 * most of them. The strays, which have left that group, are looked for among the runner's descendants, in one sweep for
 * all the runs that are ending.
 */
final class Terminator {
    private static final Duration PATIENCE = Duration.ofSeconds(3);
    private static final Duration BETWEEN_SWEEPS = Duration.ofMillis(50);

    /** The processes of one run or, without a child, the orphans of runs that are over. */
    private static final class Target {
        final @Nullable Child child;
        final Runnable whenGone;
        final Set<ProcessHandle> strays = new HashSet<>();
        final long start = System.nanoTime();
        boolean warned;
        boolean resists;

        Target(@Nullable Child child, Runnable whenGone) {
            this.child = child;
            this.whenGone = whenGone;
        }
    }

    private final EventLoop loop;
    private final LongPredicate isOwnChild;
    private final Map<Long, Target> bySession = new LinkedHashMap<>();
    private final Map<String, Target> byMark = new HashMap<>();
    private @Nullable Target leftovers;
    private boolean sweepComing;

    /** The predicate knows the processes that the runner started itself, as opposed to those it has adopted. */
    Terminator(EventLoop loop, LongPredicate isOwnChild) {
        this.loop = loop;
        this.isOwnChild = isOwnChild;
    }

    /** Ends the child and all that it started, and only then has its exit reported. */
    void end(Child child) {
        Target target = new Target(child, child::reportExit);
        child.markEnding();
        bySession.put((long) child.pid, target);
        byMark.put(child.mark, target);
        sweepAfter(Duration.ZERO);
    }

    /** Ends what finished runs have left in the background. */
    void endLeftovers(Runnable whenGone) {
        leftovers = new Target(null, whenGone);
        sweepAfter(Duration.ZERO);
    }

    /** To be called after processes were reaped, since a group's number is free from then on if they were its last. */
    void noteReaping() {
        byMark.values().forEach(Terminator::hasGroup);
    }

    private void sweepAfter(Duration delay) {
        if (!sweepComing) {
            sweepComing = true;
            loop.after(delay, this::sweep);
        }
    }

    private void sweep() {
        sweepComing = false;
        if (byMark.isEmpty() && leftovers == null) {
            return;
        }
        sweepAfter(BETWEEN_SWEEPS);
        findStrays();
        for (Target target : new ArrayList<>(byMark.values())) {
            Child child = target.child;
            if (!press(target) && child != null && !child.isAlive()) {
                bySession.remove((long) child.pid, target);
                byMark.remove(child.mark);
                target.whenGone.run();
            }
        }
        Target rest = leftovers;
        if (rest != null && !press(rest) && byMark.isEmpty()) {
            leftovers = null;
            rest.whenGone.run();
        }
    }

    private void findStrays() {
        List<ProcessHandle> roots = Descendants.children(
                ProcessHandle.current(), pid -> bySession.containsKey(pid) || !isOwnChild.test(pid));
        for (ProcessHandle root : roots) {
            Target owner = ownerOf(root);
            if (owner != null) {
                for (ProcessHandle process : Descendants.tree(root)) {
                    if (owner.child == null || Libc.getpgid((int) process.pid()) != owner.child.pid) {
                        owner.strays.add(process);
                    }
                }
            }
        }
    }

    private @Nullable Target ownerOf(ProcessHandle process) {
        Target owner = bySession.get((long) Libc.getsid((int) process.pid()));
        if (owner != null && hasGroup(owner)) {
            return owner;
        }
        // Without its group, the session's number could be another run's by now, which its mark would show.
        String mark = Descendants.markOf(process);
        owner = mark.isEmpty() ? owner : byMark.get(mark);
        return owner != null ? owner : leftovers;
    }

    /** Sends the signal that is due, and says whether there is more to wait for. */
    private static boolean press(Target target) {
        target.strays.removeIf(stray -> !stray.isAlive());
        if (target.strays.isEmpty() && !hasGroup(target)) {
            return false;
        }
        long waited = System.nanoTime() - target.start;
        boolean forcibly = waited > PATIENCE.toNanos();
        if (forcibly || !target.warned) {
            if (target.child != null) {
                target.child.signalGroup(forcibly ? Libc.SIGKILL : Libc.SIGTERM);
                // A process that is stopped cannot act on SIGTERM.
                target.child.signalGroup(Libc.SIGCONT);
            }
            target.strays.forEach(forcibly ? ProcessHandle::destroyForcibly : ProcessHandle::destroy);
        }
        target.warned = true;
        if (waited > 3 * PATIENCE.toNanos() && !target.resists && target.child != null) {
            target.resists = true;
            target.child.listener.resists();
        }
        return true;
    }

    private static boolean hasGroup(Target target) {
        return target.child != null && target.child.hasGroup();
    }
}
