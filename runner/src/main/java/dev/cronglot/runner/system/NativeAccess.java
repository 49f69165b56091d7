package dev.cronglot.runner.system;

import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.util.Objects;

/** Finds out at the start whether {@link Libc} can be called. */
public final class NativeAccess {
    private static final String SYSTEM = System.getProperty("os.name");

    static final boolean LINUX = SYSTEM.startsWith("Linux");

    private NativeAccess() {}

    /** The message of a failure is one line for the user. */
    public static void load() throws IOException {
        if (!LINUX && !SYSTEM.startsWith("Mac")) {
            throw new IOException("the runner needs Linux or macOS");
        }
        try {
            MethodHandles.lookup().ensureInitialized(Downcalls.class);
        } catch (LinkageError | IllegalAccessException e) {
            Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
            String advice =
                    cause instanceof IllegalCallerException ? "; start it with --enable-native-access=ALL-UNNAMED" : "";
            throw new IOException(
                    "this Java runtime cannot call the C library" + advice + " (" + cause.getMessage() + ")", e);
        }
    }
}
