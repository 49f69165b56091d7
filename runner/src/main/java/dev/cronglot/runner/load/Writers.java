package dev.cronglot.runner.load;

import dev.cronglot.runner.system.Libc;
import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * What Linux can tell of the programs that write the crontabs. It has two means. A lease says exactly whether a file is
 * open for writing, but only to its owner. inotify tells anyone what happens to a file, but only from now on.
 */
final class Writers {
    /** How a file has changed since the last load. */
    enum Change {
        NONE_SEEN,
        BEING_WRITTEN,
        WRITTEN,
        RENAMED_INTO_PLACE
    }

    private static final int NONBLOCK_CLOEXEC = 0x800 | 0x8_0000;
    private static final int F_SETSIG = 10;
    private static final int F_SETLEASE = 1024;
    private static final int F_RDLCK = 0;
    private static final int SIGURG = 23;
    private static final int EAGAIN = 11;
    private static final int IN_MODIFY = 0x2;
    private static final int IN_CLOSE_WRITE = 0x8;
    private static final int IN_OPEN = 0x20;
    private static final int IN_MOVED_TO = 0x80;
    private static final int IN_CREATE = 0x100;
    private static final int IN_DELETE = 0x200;
    private static final int IN_QUEUE_OVERFLOW = 0x4000;
    private static final int EVENTS = IN_MODIFY | IN_CLOSE_WRITE | IN_OPEN | IN_MOVED_TO | IN_CREATE | IN_DELETE;

    private final int inotify = Libc.LINUX ? Libc.call("inotify_init1", NONBLOCK_CLOEXEC) : -1;
    private final MemorySegment buffer = Libc.allocate(16 << 10);
    private final Map<Path, Change> changes = new HashMap<>();
    private final Set<Path> closed = new HashSet<>();
    private Map<Integer, Path> watches = Map.of();

    /** Watches these files and folders, and no others. */
    void watch(Collection<Path> paths) {
        if (inotify < 0) {
            return;
        }
        Map<Integer, Path> wanted = new HashMap<>();
        for (Path path : paths) {
            Path real = real(path);
            // A file's folder sees it replaced. The file itself is watched too, since it may be mounted from elsewhere.
            for (Path target : Files.isDirectory(real) ? Set.of(real) : Set.of(real, real.resolveSibling(""))) {
                wanted.put(Libc.call("inotify_add_watch", inotify, Libc.cString(target.toString()), EVENTS), target);
            }
        }
        for (int watch : watches.keySet()) {
            if (!wanted.containsKey(watch)) {
                Libc.call("inotify_rm_watch", inotify, watch);
            }
        }
        watches = wanted;
    }

    /** Takes in what has happened since the last call. */
    void catchUp() {
        for (int size; inotify >= 0 && (size = Libc.read(inotify, buffer, (int) buffer.byteSize())) > 0; ) {
            for (ByteBuffer events = Libc.view(buffer, size); events.hasRemaining(); ) {
                Path watched = watches.get(events.getInt());
                int event = events.getInt();
                int cookieAndLength = events.position();
                int length = events.getInt(cookieAndLength + 4);
                // An event of the watched file itself has no name, not even a zero byte.
                String name = length == 0 ? "" : buffer.getString(cookieAndLength + 8L);
                events.position(cookieAndLength + 8 + length);
                if ((event & IN_QUEUE_OVERFLOW) != 0) {
                    forgetChanges();
                } else if (watched != null) {
                    note(watched.resolve(name), event);
                }
            }
        }
        // A busy folder such as /tmp must not fill the memory with its other files.
        if (changes.size() + closed.size() > 10_000) {
            changes.keySet().retainAll(new HashSet<>(watches.values()));
            closed.clear();
        }
    }

    private void note(Path file, int event) {
        if ((event & IN_OPEN) != 0) {
            closed.remove(file);
        } else if ((event & IN_MODIFY) != 0 && !closed.contains(file)) {
            // Setting the date of a file that is closed, as rsync does, is reported as a write too.
            changes.put(file, Change.BEING_WRITTEN);
        } else if ((event & IN_CLOSE_WRITE) != 0) {
            changes.put(file, Change.WRITTEN);
            closed.add(file);
        } else if ((event & IN_MOVED_TO) != 0) {
            changes.put(file, Change.RENAMED_INTO_PLACE);
            closed.add(file);
        } else if ((event & (IN_CREATE | IN_DELETE)) != 0) {
            changes.remove(file);
        }
    }

    Change changeOf(Path file) {
        return changes.getOrDefault(real(file), Change.NONE_SEEN);
    }

    /** Starts afresh, except with the files that are still being written. */
    void forgetChanges() {
        changes.values().removeIf(change -> change != Change.BEING_WRITTEN);
    }

    /** Whether a program has the file open for writing, if the system will say. */
    static Optional<Boolean> isOpenForWriting(Path file) {
        // A network's file system refuses leases for reasons of its own.
        int descriptor = !Libc.LINUX || isRemote(file) ? -1 : Libc.open(file.toString(), NONBLOCK_CLOEXEC);
        if (descriptor < 0) {
            return Optional.empty();
        }
        // A writer that comes while the lease is held is announced by a signal, so one is chosen that does nothing.
        Libc.fcntl(descriptor, F_SETSIG, SIGURG);
        int error = Libc.fcntl(descriptor, F_SETLEASE, F_RDLCK) == 0 ? 0 : Libc.errno();
        Libc.close(descriptor);
        return error == 0 || error == EAGAIN ? Optional.of(error == EAGAIN) : Optional.empty();
    }

    /** Whether the file may be written from another machine, unseen. */
    static boolean isRemote(Path file) {
        try {
            return Files.getFileStore(file).type().matches("(nfs|cifs|smb|ceph|9p|virtiofs|fuse).*");
        } catch (IOException unknown) {
            return false;
        }
    }

    private static Path real(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException missing) {
            return path.toAbsolutePath().normalize();
        }
    }
}
