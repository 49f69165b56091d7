package dev.cronglot.syntax;

/** How the two day fields combine. Where a star is named, both must match beside one, and otherwise either. */
public enum DayJoin {
    /** Both must always match. */
    BOTH,
    /** A field is a star if its first character is one. */
    LEADING_STAR,
    /** A field is a star if any of its items is one, with no step above 1. */
    ANY_STAR,
    /** A field is a star only if it is nothing else. */
    BARE_STAR
}
