package dev.cronglot.convert;

import java.util.Objects;

/** Says what a conversion would lose, and so why it has no result. */
final class Loss extends Exception {
    private static final long serialVersionUID = 1;

    Loss(String reason) {
        super(reason, null, false, false);
    }

    String reason() {
        return Objects.requireNonNull(getMessage());
    }
}
