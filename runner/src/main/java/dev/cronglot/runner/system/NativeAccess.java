package dev.cronglot.runner.system;

import com.sun.jna.Platform;
import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Loads JNA, through which {@link Libc} is called. */
public final class NativeAccess {
    // JNA would print a stack trace before it throws. A logger is forgotten unless it is held.
    private static final Logger JNA_LOG = Logger.getLogger("com.sun.jna");

    private NativeAccess() {}

    /** The message of a failure says what to set. */
    public static void load() throws IOException {
        if (!Platform.isLinux() && !Platform.isMac()) {
            throw new IOException("the runner needs Linux or macOS");
        }
        JNA_LOG.setLevel(Level.OFF);
        // The archive has JNA's library unpacked beside the jar, so no folder need be both writable and executable.
        Path unpacked = jar().resolveSibling("com/sun/jna/" + Platform.RESOURCE_PREFIX);
        System.getProperties().putIfAbsent("jna.boot.library.path", unpacked.toString());
        // Without this, JNA starts ldconfig to look for libraries, of which we need none.
        System.getProperties().putIfAbsent("jna.platform.library.path", "");
        try {
            MethodHandles.lookup().ensureInitialized(Libc.class);
        } catch (LinkageError | IllegalAccessException e) {
            throw new IOException(
                    "cannot load the library that starts processes from " + unpacked.normalize()
                            + " or from a temporary folder; name a folder that is writable and not mounted noexec,"
                            + " as with JAVA_OPTS=-Djna.tmpdir=/var/lib/cronglot (" + e.getMessage() + ")",
                    e);
        }
    }

    private static Path jar() throws IOException {
        try {
            return Path.of(NativeAccess.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
        } catch (URISyntaxException e) {
            throw new IOException(e);
        }
    }
}
