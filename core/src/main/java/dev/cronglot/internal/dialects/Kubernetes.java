package dev.cronglot.internal.dialects;

import static dev.cronglot.calendar.Field.DAY_OF_MONTH;
import static dev.cronglot.lint.Severity.WARNING;

import dev.cronglot.calendar.DstRule;
import dev.cronglot.calendar.Field;
import dev.cronglot.internal.parser.UntimedForm;
import dev.cronglot.internal.pattern.MaskPattern;
import dev.cronglot.internal.search.ClockChanges;
import dev.cronglot.internal.search.Patterns;
import dev.cronglot.lint.Trap;
import dev.cronglot.syntax.DayJoin;
import dev.cronglot.syntax.Feature;
import dev.cronglot.syntax.Grammar;
import dev.cronglot.syntax.QuestionMark;
import dev.cronglot.text.Prose;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Kubernetes CronJobs, which robfig/cron reads. */
public final class Kubernetes extends Platform {
    public Kubernetes() {
        super(
                Grammar.builder("kubernetes")
                        .platform("Kubernetes")
                        .with(Feature.NAMES, Feature.OPEN_STEP, Feature.STANDARD_MACROS, Feature.MACROS_UNPADDED)
                        .questionMark(QuestionMark.STAR)
                        .dayJoin(DayJoin.ANY_STAR)
                        .largestStep(Long.MAX_VALUE)
                        .dstRule(DstRule.BOTH_PASSES)
                        .build(),
                "k8s");
    }

    @Override
    public void check(CheckedLine checked) {
        checked.reportAtClockChange(
                WARNING,
                change -> ClockChanges.length(change) != 3600
                        || change.getDateTimeBefore().getMinute() != 0
                        || change.getDateTimeBefore().getHour() == 0
                        || change.getDateTimeAfter().getHour() == 0,
                "Kubernetes can lose or misplace a run at a change that is at midnight, off the hour or not one hour long");
        List<MaskPattern> patterns = List.of(checked.pattern);
        LocalDateTime next = checked.next(patterns).orElse(checked.now);
        LocalDateTime following = Patterns.next(patterns, next.toLocalDate().atTime(LocalTime.MAX))
                .orElse(next);
        if (next.getYear() > checked.now.getYear() + 5 || following.getYear() > next.getYear() + 5) {
            LocalDateTime lost = next.getYear() > checked.now.getYear() + 5 ? next : following;
            checked.report(
                    Trap.SEARCH_HORIZON,
                    WARNING,
                    DAY_OF_MONTH,
                    Field.DAY_OF_WEEK,
                    "Kubernetes looks five years ahead at most, so it will not find " + Prose.date(lost.toLocalDate()),
                    null);
        }
    }

    @Override
    public JobShell jobShell() {
        return JobShell.CONTAINER;
    }

    @Override
    public Optional<UntimedForm> untimedForm() {
        return Optional.of(UntimedForm.EVERY);
    }

    @Override
    public Optional<Objection> checkUntimed(String text) {
        if (!text.matches("@every [-+]?(0|((\\d++\\.?+\\d*+|\\.\\d++)(ns|us|µs|μs|ms|s|m|h))++)")) {
            return refusal(text, "@every and a duration in h, m or s, such as @every 1h30m");
        }
        return text.matches("@every (-.*|0|([0-5]?\\d(\\.\\d*)?s)|[\\d.]+(ms|us|µs|μs|ns))")
                ? Optional.of(new Objection(
                        WARNING, "Kubernetes starts one job a minute at most, however short the interval"))
                : Optional.empty();
    }

    /** It cuts the duration down to whole seconds, and makes anything less one second. */
    @Override
    public long intervalSeconds(String text) {
        double seconds = 0;
        for (Matcher part = Pattern.compile("([\\d.]+)([^\\d.]+)").matcher(text); part.find(); ) {
            double unit = switch (part.group(2)) {
                case "h" -> 3600;
                case "m" -> 60;
                case "s" -> 1;
                case "ms" -> 1e-3;
                case "ns" -> 1e-9;
                default -> 1e-6;
            };
            seconds += Double.parseDouble(part.group(1)) * unit;
        }
        // A decimal fraction may come out a hair short.
        return text.contains("-") ? 1 : Math.max(1, (long) (seconds + 1e-7));
    }

    @Override
    public Optional<String> writeInterval(long seconds) {
        String parts = seconds / 3600 + "h" + seconds / 60 % 60 + "m" + seconds % 60 + "s";
        return Optional.of("@every " + parts.replaceAll("(?<!\\d)0[hms]", ""));
    }
}
