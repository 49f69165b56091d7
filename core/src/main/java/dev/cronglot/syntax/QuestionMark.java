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
    STAR
}
