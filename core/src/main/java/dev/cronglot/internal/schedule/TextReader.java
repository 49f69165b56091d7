package dev.cronglot.internal.schedule;

import dev.cronglot.Dialect;
import dev.cronglot.ScheduleText;
import dev.cronglot.internal.english.Cursor;
import dev.cronglot.internal.english.Token;
import dev.cronglot.internal.parser.Refusal;
import dev.cronglot.syntax.ErrorCode;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads a schedule's text: its sources, which {@link SourceReader} reads, and the clauses that apply to them all. */
public final class TextReader {
    /** All that was read. */
    public record Result(
            Draft draft, boolean namesZone, List<ScheduleText.Expression> expressions, boolean needsStart) {}

    /** The most characters in a text. */
    public static final int LONGEST = 65_536;

    /** How deep brackets may nest. Each level can multiply the cost of a search. */
    static final int DEEPEST = 8;

    static final int MOST_SOURCES = 1000;

    final Cursor in;

    /** That of the expressions that name none. */
    final @Nullable Dialect dialect;

    final List<ScheduleText.Expression> expressions = new ArrayList<>();

    /** Whether it has met a platform's interval that has no start. */
    boolean needsStart;

    private int depth;
    private int sourceCount;
    private boolean namesZone;

    private TextReader(String text, @Nullable Dialect dialect, boolean takesNotes) {
        this.dialect = dialect;
        this.in = new Cursor(text, takesNotes);
    }

    /** Reads a whole text, and throws a {@link Refusal} if it is no schedule. */
    public static Result read(String text, @Nullable Dialect dialect) {
        if (text.length() > LONGEST) {
            throw new Refusal(
                    ErrorCode.TOO_LONG,
                    null,
                    LONGEST,
                    text.length(),
                    "the schedule has " + text.length() + " characters",
                    LONGEST + " at most",
                    null);
        }
        try {
            return new TextReader(text, dialect, false).whole();
        } catch (Refusal unexplained) {
            return readWithNotes(text, dialect);
        }
    }

    /** Reads a text again that was refused, to learn why. */
    private static Result readWithNotes(String text, @Nullable Dialect dialect) {
        TextReader reader = new TextReader(text, dialect, true);
        try {
            return reader.whole();
        } catch (Refusal refusal) {
            boolean mayBeASlip =
                    refusal.code == ErrorCode.UNEXPECTED_WORD || refusal.code == ErrorCode.PASTED_CHARACTER;
            Map<AbstractSchedule, String> fixes = new HashMap<>();
            for (String fix : mayBeASlip && refusal.fix == null ? reader.in.respellings() : List.<String>of()) {
                meaning(fix, dialect).ifPresent(schedule -> fixes.putIfAbsent(schedule, fix));
            }
            throw fixes.size() == 1 ? refusal.withFix(fixes.values().iterator().next()) : refusal;
        }
    }

    private static Optional<AbstractSchedule> meaning(String text, @Nullable Dialect dialect) {
        try {
            return Optional.of(new TextReader(text, dialect, false)
                    .whole()
                    .draft()
                    .build(new Draft.Setting(ZoneOffset.UTC, true, "", true)));
        } catch (Refusal refusal) {
            return Optional.empty();
        }
    }

    private Result whole() {
        Draft draft = schedule();
        in.accept(".");
        if (in.peek().kind() != Token.Kind.END) {
            in.expect("the end");
            throw in.notUnderstood();
        }
        return new Result(draft, namesZone, List.copyOf(expressions), needsStart);
    }

    /** After its opening bracket. */
    Draft nested() {
        if (++depth > DEEPEST) {
            throw in.refuse(
                    in.mark() - 1, ErrorCode.TOO_LONG, "the brackets nest too deeply", DEEPEST + " levels at most");
        }
        Draft draft = schedule();
        depth--;
        if (!in.accept(")")) {
            in.expect("a closing bracket");
            throw in.notUnderstood();
        }
        return draft;
    }

    private Draft schedule() {
        List<SourceReader.Source> sources = new ArrayList<>();
        do {
            if (++sourceCount > MOST_SOURCES) {
                throw in.refuse(
                        in.mark() - 1,
                        ErrorCode.TOO_LONG,
                        "the schedule has too many parts",
                        MOST_SOURCES + " at most");
            }
            int mark = in.mark();
            SourceReader.Source source = new SourceReader(this).read();
            if (!sources.isEmpty() && last(sources).shape().runsInto(source.shape())) {
                throw in.refuse(
                        mark - 1,
                        ErrorCode.TWO_MEANINGS,
                        "'or' joins whole schedules, so " + in.quote(mark)
                                + " would share no time or day with the one before it",
                        "a list with 'and', as in 'Monday and Friday at 9 and 17'; or days and a time on each side");
            }
            sources.add(source);
            // In "Monday at 9 and Friday at 5", it is plain which time goes with which day.
            while (last(sources).shape().isWhole()
                    && in.attempt(() ->
                            in.accept("and", ", and", ";", ",") && !in.sees("also", "or") && !in.isAtEndOfPhrase())) {
                sources.add(new SourceReader(this).readNeighbour());
            }
        } while (in.attempt(() -> in.accept("or", ", or", "; or", "; also")));
        Clauses clauses = new Clauses(in);
        clauses.read();
        namesZone = clauses.namesZone();
        return clauses.around(sources);
    }

    private static SourceReader.Source last(List<SourceReader.Source> sources) {
        return sources.getLast();
    }
}
