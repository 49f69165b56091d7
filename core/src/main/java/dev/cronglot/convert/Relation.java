package dev.cronglot.convert;

import java.util.Locale;

/** How the wall-clock times of one expression relate to those of another. */
public enum Relation {
    /** They are the same. */
    SAME,
    /** Whenever the first fires, the second does, and the second also fires alone. */
    CONTAINED,
    /** Whenever the second fires, the first does, and the first also fires alone. */
    CONTAINS,
    /** They sometimes fire together, and each also fires alone. */
    OVERLAPPING,
    /** They never fire together. */
    DISJOINT;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
