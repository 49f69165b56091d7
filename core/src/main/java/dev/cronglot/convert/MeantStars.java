package dev.cronglot.convert;

import dev.cronglot.Cron;
import dev.cronglot.calendar.Field;
import dev.cronglot.internal.parser.BareStar;
import dev.cronglot.internal.pattern.MaskPattern;
import dev.cronglot.syntax.Feature;
import dev.cronglot.syntax.LineNode;
import java.util.List;

/**
 * A bare star for the minute beside single hours looks like a slip, and the linter says so. Where a conversion brings
 * that about, as when {@code * 22-2} becomes {@code * 0-2,22,23}, the star gets a step of 1 to show that it is meant.
 */
final class MeantStars {
    private MeantStars() {}

    /** The result, marked if need be. A slip that the source has too is left for the linter to find. */
    static Cron mark(Cron result, List<LineNode> source) {
        // Most results have few runs an hour, and need no tree to tell that.
        if (!isEveryMinuteOrSecond(result) || looksLikeASlip(source)) {
            return result;
        }
        Cron marked = result;
        List<LineNode> lines = result.syntaxTree().lines();
        for (Field field : List.of(Field.SECOND, Field.MINUTE)) {
            if (BareStar.isBare(lines.getFirst().terms(field)) && looksLikeASlip(lines)) {
                marked = marked.withField(
                        field, result.notation().grammar().has(Feature.CALENDAR_EVENT) ? "00..59" : "*/1");
                lines = marked.syntaxTree().lines();
            }
        }
        return marked;
    }

    private static boolean isEveryMinuteOrSecond(Cron cron) {
        List<MaskPattern> patterns = MaskPattern.all(cron.patterns());
        return patterns.size() == 1
                && Math.max(
                                Long.bitCount(patterns.getFirst().secondMask()),
                                Long.bitCount(patterns.getFirst().minuteMask()))
                        == 60;
    }

    private static boolean looksLikeASlip(List<LineNode> lines) {
        for (LineNode line : lines) {
            BareStar star = BareStar.in(line);
            if (star != null && !star.fillsWindow()) {
                return true;
            }
        }
        return false;
    }
}
