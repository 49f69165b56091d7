package dev.cronglot.convert;

import dev.cronglot.Cron;
import dev.cronglot.calendar.Field;
import dev.cronglot.internal.pattern.MaskPattern;
import dev.cronglot.lint.Linter;
import dev.cronglot.lint.Severity;
import dev.cronglot.lint.Trap;
import dev.cronglot.syntax.Term;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A bare star for the minute beside single hours looks like a slip, and the linter says so. Where a conversion brings
 * that about, as when {@code * 22-2} becomes {@code * 0-2,22,23}, the star gets a step of 1 to show that it is meant.
 */
final class MeantStars {
    // This finding does not depend on the present.
    private static final Linter LINTER = Linter.using(Clock.fixed(Instant.EPOCH, ZoneOffset.UTC));

    private MeantStars() {}

    /** The result, marked if need be. A slip that the source has too is left for the linter to find. */
    static Cron mark(Cron result, @Nullable Cron source) {
        // Most results have few runs an hour, and need no tree to tell that.
        if (!isEveryMinuteOrSecond(result)) {
            return result;
        }
        Cron marked = result;
        for (Field field : List.of(Field.SECOND, Field.MINUTE)) {
            List<Term> terms = marked.syntaxTree().lines().get(0).terms(field);
            boolean bare = terms.size() == 1 && terms.get(0).isWildcard();
            if (bare && looksLikeASlip(marked) && (source == null || !looksLikeASlip(source))) {
                marked = marked.withField(field, "*/1");
            }
        }
        return marked;
    }

    private static boolean isEveryMinuteOrSecond(Cron cron) {
        List<MaskPattern> patterns = MaskPattern.all(cron.patterns());
        return patterns.size() == 1
                && Math.max(
                                Long.bitCount(patterns.get(0).secondMask()),
                                Long.bitCount(patterns.get(0).minuteMask()))
                        == 60;
    }

    private static boolean looksLikeASlip(Cron cron) {
        return LINTER.checkMeaning(cron).stream()
                .anyMatch(finding ->
                        finding.kind() == Trap.STAR_BESIDE_COARSER && finding.severity() == Severity.WARNING);
    }
}
