package dev.cronglot.lint;

import dev.cronglot.Cron;
import dev.cronglot.calendar.Field;
import dev.cronglot.internal.parser.Grammar;
import dev.cronglot.internal.parser.Grammars;
import dev.cronglot.internal.parser.Outline;
import dev.cronglot.internal.parser.Term;
import dev.cronglot.internal.pattern.MaskPattern;
import dev.cronglot.internal.search.ClockChanges;
import dev.cronglot.internal.search.Patterns;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.zone.ZoneOffsetTransition;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One line of fields under examination, and where its findings go. */
final class CheckedLine {
    final Cron cron;
    final Grammar grammar;
    final Outline.Line line;
    final int index;
    final MaskPattern pattern;
    final ZoneId zone;
    final Instant instant;
    final LocalDateTime now;

    /** False where {@code H} had no job name, so that the pattern is only one of those it may be. */
    final boolean timesKnown;

    private final List<Finding> findings;

    CheckedLine(Cron cron, boolean timesKnown, Outline.Line line, int index, Clock clock, List<Finding> findings) {
        this.cron = cron;
        this.grammar = Grammars.of(cron.dialect());
        this.line = line;
        this.index = index;
        this.pattern = MaskPattern.all(cron.patterns()).get(index);
        this.zone = cron.zone().orElse(clock.getZone());
        this.instant = clock.instant();
        this.now = LocalDateTime.ofInstant(instant, zone);
        this.timesKnown = timesKnown;
        this.findings = findings;
    }

    List<Term> terms(Field field) {
        return line.terms(field);
    }

    /** Whether the field is anything but a bare {@code *} or {@code ?}. */
    boolean isRestricted(Field field) {
        List<Term> terms = terms(field);
        return terms.size() > 1 || (terms.size() == 1 && !terms.get(0).isWildcard());
    }

    Optional<LocalDateTime> next(List<MaskPattern> patterns) {
        return Patterns.next(patterns, now);
    }

    /** The zone's clock changes in the year and a month from now, which holds one of each kind. */
    List<ZoneOffsetTransition> clockChanges() {
        List<ZoneOffsetTransition> changes = new ArrayList<>();
        ZoneOffsetTransition change = ClockChanges.next(zone, instant);
        for (;
                change != null && change.toEpochSecond() - instant.getEpochSecond() < 396 * 86_400;
                change = ClockChanges.next(zone, change.getInstant())) {
            changes.add(change);
        }
        return changes;
    }

    boolean isDueIn(ZoneOffsetTransition change) {
        return timesKnown && cron.in(zone).firstRunAffectedBy(change).isPresent();
    }

    void report(Trap trap, Severity severity, Term term, String message, @Nullable String replacement) {
        report(trap, severity, term.start(), term.end(), message, replacement);
    }

    /** Reports on the fields from {@code first} to {@code last}. */
    void report(Trap trap, Severity severity, Field first, Field last, String message, @Nullable String replacement) {
        List<Term> terms = line.terms().stream()
                .filter(term ->
                        term.field().compareTo(first) >= 0 && term.field().compareTo(last) <= 0)
                .toList();
        boolean whole = line.oneTime() || terms.isEmpty();
        report(
                trap,
                severity,
                whole ? line.start() : terms.get(0).start(),
                whole ? line.end() : terms.get(terms.size() - 1).end(),
                message,
                replacement);
    }

    void report(Trap trap, Severity severity, int from, int to, String message, @Nullable String replacement) {
        String text = cron.text();
        Optional<String> fix = Optional.ofNullable(line.macro() || line.oneTime() ? null : replacement)
                .map(middle -> text.substring(0, from) + middle + text.substring(to));
        findings.add(new Finding(trap.code(), severity, message, from, to, fix));
    }
}
