package dev.cronglot.syntax;

/** What {@code ?} is. */
public enum QuestionMark {
    /** An error. */
    REFUSED,
    /** It may be the whole of a day field, which it leaves open. */
    ALLOWED,
    /** Exactly one day field must be {@code ?}. */
    REQUIRED,
    /** A star, wherever it stands. */
    STAR,
    /** The same, but it takes no step. */
    BARE_STAR;

    /** Whether it may stand in any field. */
    public boolean isStar() {
        return this == STAR || this == BARE_STAR;
    }
}
