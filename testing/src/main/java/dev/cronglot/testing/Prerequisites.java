package dev.cronglot.testing;

import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Assumptions;

/** Programs and rights that a test needs from the machine. */
public final class Prerequisites {
    private Prerequisites() {}

    /** Skips the test, visibly, if the machine lacks something. In CI, which must run every test, it fails instead. */
    public static void require(boolean present, String what) {
        if (System.getenv("CI") != null) {
            Assertions.assertTrue(present, "the tests need " + what);
        }
        Assumptions.assumeTrue(present, "this test needs " + what);
    }

    public static boolean isRoot() {
        return System.getProperty("user.name").equals("root");
    }
}
