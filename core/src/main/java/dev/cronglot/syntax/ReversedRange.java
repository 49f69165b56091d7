package dev.cronglot.syntax;

/** What a range such as {@code 22-2} is. */
public enum ReversedRange {
    /** An error. */
    REFUSED,
    /** It runs through the end of the field, and on from its start. */
    WRAPS,
    /** It is the same as {@code 2-22}. */
    SWAPS
}
