package dev.cronglot.syntax;

/** The forms of a term, and what its {@code from} and {@code to} hold. */
public enum Form {
    /** {@code *}, with or without a step; the field's range. */
    STAR,
    /** {@code ?}; the field's range. */
    UNSET,
    /** {@code a}; a and a. */
    VALUE,
    /** {@code a-b}, with or without a step; a and b. */
    RANGE,
    /** {@code a/n}; a and the field's top. */
    OPEN_STEP,
    /** Any form of {@code H}; the range to draw from. */
    HASH,
    /** {@code L} or {@code L-n}; n. */
    LAST_DAY,
    /** A range that is counted from the month's end; how many days before the last it starts, and ends. */
    LAST_DAYS,
    /** {@code nW}; n. */
    NEAREST_WEEKDAY,
    /** {@code LW} or {@code L-nW}; n. */
    LAST_DAY_WEEKDAY,
    /** {@code nL}; n. */
    LAST_OF_WEEKDAY,
    /** {@code n#k}; n and k. */
    NTH_OF_WEEKDAY,
    /** {@code n#-k}, the k-th such weekday from the month's end; n and k. */
    NTH_LAST_OF_WEEKDAY,
    /** Text that does not parse; nothing. */
    INVALID;

    /** Whether its days depend on the month. */
    public boolean isSpecial() {
        return ordinal() >= LAST_DAY.ordinal() && this != INVALID;
    }
}
