package dev.cronglot.lint;

import dev.cronglot.Cron;
import dev.cronglot.CronParseException;
import dev.cronglot.Dialect;
import dev.cronglot.Schedule;
import dev.cronglot.ScheduleText;
import dev.cronglot.internal.dialects.BeyondPatterns;
import dev.cronglot.internal.dialects.CheckedLine;
import dev.cronglot.internal.dialects.Platform;
import dev.cronglot.internal.parser.Compiler;
import dev.cronglot.internal.parser.UntimedForm;
import dev.cronglot.internal.pattern.MaskPattern;
import dev.cronglot.syntax.Code;
import dev.cronglot.syntax.ErrorCode;
import dev.cronglot.syntax.Notation;
import dev.cronglot.syntax.SyntaxTree;
import java.time.Clock;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Finds the traps in expressions. It is immutable and thread-safe.
 *
 * <pre>{@code
 * List<Finding> findings = Linter.using(Clock.system(zone)).check("0 9 1-7 * MON", Dialect.UNIX);
 * }</pre>
 */
public final class Linter {
    private static final Set<Code> RESTING_ON_THE_ZONE =
            Set.of(Trap.DST_SKIPPED, Trap.DST_MOVED, Trap.DST_REPEATED, Trap.DST_PAUSE, Trap.ZONE_BUG);
    private static final Set<Trap> RESTING_ON_THE_PRESENT =
            EnumSet.of(Trap.NEVER_AGAIN, Trap.PAST_YEAR, Trap.SEARCH_HORIZON);

    private static final Pattern LONG_TIME_SPAN = Pattern.compile("(?<![\\d.:])(2[4-9]|[3-9]\\d):\\d\\d?:\\d\\d?");

    private final Clock clock;
    private final boolean zoneAssumed;
    private final Set<String> ignored;

    private Linter(Clock clock, boolean zoneAssumed, Set<String> ignored) {
        this.clock = clock;
        this.zoneAssumed = zoneAssumed;
        this.ignored = ignored;
    }

    /** A linter that takes the present and the zone from this clock. A zone in the text rules over the clock's. */
    public static Linter using(Clock clock) {
        return new Linter(clock, false, Set.of());
    }

    /** This linter for another zone. */
    public Linter in(ZoneId zone) {
        return new Linter(clock.withZone(zone), false, ignored);
    }

    /**
     * This linter for a zone that nobody named, such as the machine's. A dialect that has a zone of its own is checked in
     * that. In the others, a finding that rests on the zone is only a note.
     */
    public Linter assumingZone() {
        return new Linter(clock, true, ignored);
    }

    /**
     * This linter, less the {@linkplain Trap traps} with these codes. Text that does not parse is always reported.
     *
     * @throws IllegalArgumentException if one is not a trap's code
     */
    public Linter ignoring(Collection<String> codes) {
        if (codes.isEmpty()) {
            return this;
        }
        Set<String> all = new HashSet<>(ignored);
        codes.forEach(code -> all.add(Trap.withCode(code).code()));
        return new Linter(clock, zoneAssumed, all);
    }

    /** This linter, less these traps. */
    public Linter ignoring(Trap... traps) {
        return ignoring(Stream.of(traps).map(Trap::code).toList());
    }

    /**
     * This linter for each line of a file, counted from 1, less the traps that comments switch off there.
     * {@code # cronglot ignore=a,b} covers its own line and the first below that is no comment, and {@code # cronglot
     * ignore-file=a,b} the whole file.
     */
    public IntFunction<Linter> forLinesOf(List<String> lines) {
        IgnoreComments comments = IgnoreComments.in(lines);
        return line -> ignoring(comments.at(line));
    }

    /** Whether this linter leaves out the trap with this code. */
    public boolean ignores(String code) {
        return ignored.contains(code);
    }

    /**
     * The findings in a text that need not parse, from left to right. An interval that the platform takes has none, and a
     * form that it takes and no pattern can hold has a note.
     */
    public List<Finding> check(String text, Notation notation) {
        try {
            return check(Cron.parse(text, notation));
        } catch (CronParseException error) {
            if (error.kind() == ErrorCode.NOT_A_PATTERN) {
                return checkAround(error, notation);
            }
            Platform platform = Platform.of(notation);
            Optional<UntimedForm> taken = platform.untimedForm();
            if (taken.isPresent() && taken.equals(UntimedForm.resembling(text))) {
                return platform.checkUntimed(text.strip()).stream()
                        .filter(objection -> !ignores(Trap.BAD_INTERVAL.code()))
                        .map(objection -> new Finding(
                                Trap.BAD_INTERVAL,
                                objection.severity(),
                                objection.message(),
                                0,
                                text.length(),
                                Optional.empty()))
                        .toList();
            }
            if (error.kind() == ErrorCode.NOT_A_SCHEDULE) {
                String message = notation.grammar() + " has no such form; elsewhere, " + error.problem();
                return List.of(new Finding(
                        error.kind(), Severity.ERROR, message, error.start(), error.end(), Optional.empty()));
            }
            return Finding.allOf(error);
        }
    }

    /** The findings in the rest of a text whose times cannot be known. */
    private List<Finding> checkAround(CronParseException unknown, Notation notation) {
        List<Finding> findings = new ArrayList<>();
        if (!ignores(Trap.UNKNOWN_TIMES.code())) {
            findings.add(new Finding(
                    Trap.UNKNOWN_TIMES,
                    Severity.NOTE,
                    unknown.problem(),
                    unknown.start(),
                    unknown.end(),
                    Optional.empty()));
        }
        BeyondPatterns.in(unknown.text(), notation).ifPresent(text -> {
            for (Finding found : check(text.plainText(), notation)) {
                if (!text.touches(found.start(), found.end())) {
                    findings.add(new Finding(
                            found.kind(),
                            found.severity(),
                            found.message(),
                            text.start(found.start()),
                            text.end(found.end()),
                            Optional.empty()));
                }
            }
        });
        findings.sort(Comparator.comparingInt(Finding::start));
        return List.copyOf(findings);
    }

    /** The findings in an expression, from left to right. */
    public List<Finding> check(Cron cron) {
        return run(cron, true, true);
    }

    /**
     * The findings in English or a schedule's text, from left to right. Only cronglot runs such a text, so the limits and bugs
     * of its expressions' platforms do not count.
     */
    public List<Finding> check(ScheduleText text) {
        String whole = text.text();
        List<Finding> findings = new ArrayList<>();
        for (ScheduleText.Expression part : text.expressions()) {
            checkMeaning(part.cron()).stream()
                    .filter(finding -> !ScheduleChecks.OF_THE_WHOLE.contains(finding.kind()))
                    .forEach(finding -> findings.add(
                            part.start() < 0
                                    ? new Finding(
                                            finding.kind(),
                                            finding.severity(),
                                            finding.message(),
                                            0,
                                            whole.length(),
                                            Optional.empty())
                                    : finding.inPartOf(
                                            whole,
                                            part.start(),
                                            part.cron().text().length())));
        }
        // A time span that .NET reads as days is read so here too.
        for (Matcher span = LONG_TIME_SPAN.matcher(whole); span.find(); ) {
            for (Finding finding : check(span.group(), Dialect.AZURE)) {
                findings.add(finding.inPartOf(whole, span.start(), span.group().length()));
            }
        }
        if (!text.needsStart() && !text.needsJobName()) {
            Schedule schedule = zoneAssumed ? text.assuming(clock.getZone()) : text.in(clock.getZone());
            boolean zoneUnknown = zoneAssumed && text.zone().isEmpty();
            for (Finding found : ScheduleChecks.check(whole, schedule, clock.instant())) {
                Severity severity =
                        zoneUnknown && RESTING_ON_THE_ZONE.contains(found.kind()) ? Severity.NOTE : found.severity();
                if (!ignores(found.code())
                        && findings.stream()
                                .noneMatch(earlier ->
                                        earlier.kind() == Trap.NEVER_FIRES && found.kind() == Trap.NEVER_FIRES)) {
                    findings.add(new Finding(
                            found.kind(), severity, found.message(), found.start(), found.end(), found.fix()));
                }
            }
        }
        findings.sort(Comparator.comparingInt(Finding::start));
        return List.copyOf(findings);
    }

    /** Only the findings that hold whatever runs it, as for a job that cronglot runs. */
    public List<Finding> checkMeaning(Cron cron) {
        return run(cron, true, false);
    }

    /** Only the findings about the limits and the bugs of its platform. */
    public List<Finding> checkPlatform(Cron cron) {
        return run(cron, false, true);
    }

    /** A trap about the present rests on the zone for the day or so in which it holds at only one end of the world. */
    private boolean restsOnTheZone(Trap trap, Cron cron) {
        return RESTING_ON_THE_ZONE.contains(trap)
                || (RESTING_ON_THE_PRESENT.contains(trap)
                        && Stream.of(ZoneOffset.ofHours(-12), ZoneOffset.ofHours(14))
                                .anyMatch(zone ->
                                        in(zone).check(cron).stream().noneMatch(finding -> finding.kind() == trap)));
    }

    private List<Finding> run(Cron cron, boolean meaning, boolean platform) {
        SyntaxTree tree = cron.syntaxTree();
        Cron resolved = cron.needsJobName() ? cron.forJob("") : cron;
        boolean ownZoneHolds =
                zoneAssumed || (platform && Platform.of(cron.notation()).isZoneFixed());
        Optional<ZoneId> settled = cron.zone().or(() -> ownZoneHolds ? cron.defaultZone() : Optional.empty());
        Schedule schedule = resolved.in(settled.orElse(clock.getZone()));
        boolean zoneUnknown = zoneAssumed && settled.isEmpty();

        List<Finding> findings = new ArrayList<>();
        CheckedLine.Findings sink = (trap, severity, message, start, end, fix) -> {
            if (!ignores(trap.code())) {
                boolean doubtful = zoneUnknown && restsOnTheZone(trap, cron);
                // A user's dialect may lack a value or a form that a fix needs.
                Optional<String> valid = fix.filter(
                        fixed -> Compiler.attempt(fixed, cron.notation().grammar()) != null);
                findings.add(new Finding(trap, doubtful ? Severity.NOTE : severity, message, start, end, valid));
            }
        };
        if (tree.lines().isEmpty()) {
            String cause = cron.text().isBlank() ? "it is empty" : "it has no line of fields";
            sink.add(Trap.NEVER_FIRES, Severity.ERROR, cause + ", so it never fires", 0, 0, Optional.empty());
        }
        CheckedLine.Expression expression = new CheckedLine.Expression(
                tree,
                cron.isFixedTime(),
                !cron.needsJobName(),
                change -> schedule.firstRunAffectedBy(change).isPresent());
        List<MaskPattern> patterns = MaskPattern.all(resolved.patterns());
        for (int index = 0; index < patterns.size(); index++) {
            CheckedLine checked = new CheckedLine(
                    expression, tree.lines().get(index), patterns.get(index), schedule.zone(), clock.instant(), sink);
            if (meaning) {
                CalendarChecks.check(checked, resolved);
                StepChecks.check(checked);
                DayFieldChecks.check(checked);
                ReadingChecks.check(checked);
                ClockChecks.check(checked, resolved);
            }
            if (platform) {
                Platform.of(cron.notation()).check(checked);
            }
        }
        findings.sort((first, second) -> first.start() - second.start());
        return List.copyOf(findings);
    }
}
