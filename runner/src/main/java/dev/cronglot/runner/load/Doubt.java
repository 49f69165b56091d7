package dev.cronglot.runner.load;

import dev.cronglot.Dialect;
import dev.cronglot.crontab.FileTrait;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** A reason to think that a crontab is not whole, and so to go on with its last version. */
enum Doubt {
    STILL_OPEN("a program is still writing it"),
    JUST_WRITTEN("it has just been written and its last line has no line break, so more may follow"),
    LOST_ITS_END("it has lost its last lines, which may yet be written again"),
    UNTERMINATED("its last line has no line break, so it may have been cut short;"
            + " end it with one, or send SIGHUP if it is whole"),
    CUT_LINE("its last line is only the start of one that it had before; if that is meant, end it with a line break");

    /** How long a file must stay as it is before a doubt that rests on time is given up. */
    static final Duration PATIENCE = Duration.ofSeconds(10);

    final String reason;

    Doubt(String reason) {
        this.reason = reason;
    }

    /**
     * What is known of how a version came to be.
     *
     * @param open whether a program has it open for writing
     * @param arrivedWhole whether it was put in place in one step, as by a rename
     * @param vouchedFor whether an operator has asked for it to be loaded
     * @param quiet how long it has stayed as it is
     */
    record Origin(boolean open, boolean arrivedWhole, boolean vouchedFor, Duration quiet) {}

    /** The doubt about a new version, given the one that is loaded, which is empty for a new file. */
    static Optional<Doubt> about(CrontabText now, CrontabText before, Origin origin, Dialect dialect) {
        String last = now.unterminatedLine();
        boolean settled = origin.quiet().compareTo(PATIENCE) >= 0;
        // Whole lines at the end are safe whatever follows them, unless a later setting could apply to them.
        boolean appended = last.isEmpty() && now.text().startsWith(before.text());
        boolean mayChange = FileTrait.LAST_SETTING_WINS.holdsIn(dialect) && origin.open() && !settled;
        if (now.text().equals(before.text()) || (appended && !mayChange)) {
            return Optional.empty();
        }
        if (origin.open() && !(origin.vouchedFor() && settled && last.isEmpty())) {
            return Optional.of(STILL_OPEN);
        }
        List<String> earlier = before.significantLines();
        boolean mayBeCut = !last.isEmpty() && !earlier.contains(last);
        boolean breakOptional = FileTrait.LAST_LINE_BREAK_OPTIONAL.holdsIn(dialect);
        boolean trusted = origin.arrivedWhole() || origin.vouchedFor();
        // In a file that never had a last line break, this is how it looks when a command's last argument is removed.
        boolean shortened =
                breakOptional && trusted && !before.unterminatedLine().isEmpty();
        if (mayBeCut && !shortened && earlier.stream().anyMatch(line -> line.startsWith(last))) {
            return Optional.of(CUT_LINE);
        } else if (trusted) {
            return Optional.empty();
        } else if (mayBeCut && !breakOptional) {
            return Optional.of(UNTERMINATED);
        }
        // A script may empty the file and then append to it, closing it in between. A job that was commented out is
        // still in the text, and takes effect at once.
        boolean shrunk =
                now.significantLines().size() < earlier.size() && !now.text().contains(earlier.getLast());
        return shrunk && !settled ? Optional.of(LOST_ITS_END) : Optional.empty();
    }

    /** Whether it lasts until somebody acts. */
    boolean needsOperator() {
        return this == UNTERMINATED || this == CUT_LINE;
    }
}
