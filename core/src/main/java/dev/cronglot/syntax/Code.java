package dev.cronglot.syntax;

import java.util.Locale;

/** A kind of error, finding or note. The enums that implement this are the lists of all kinds. */
public interface Code {
    /** The constant's name. */
    String name();

    /** The stable name that JSON and the command line use, such as {@code out-of-range}. */
    default String code() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
