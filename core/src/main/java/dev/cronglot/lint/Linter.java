package dev.cronglot.lint;

import dev.cronglot.Cron;
import dev.cronglot.CronParseException;
import dev.cronglot.Dialect;
import dev.cronglot.internal.parser.Grammar;
import dev.cronglot.internal.parser.Grammars;
import dev.cronglot.internal.parser.Outline;
import dev.cronglot.internal.parser.UntimedForm;
import dev.cronglot.text.Prose;
import java.time.Clock;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Finds the traps in expressions. It is immutable and thread-safe.
 *
 * <pre>{@code
 * List<Finding> findings = Linter.using(Clock.system(zone)).check("0 9 1-7 * MON", Dialect.UNIX);
 * }</pre>
 */
public final class Linter {
    private final Clock clock;
    private final Set<String> ignored;

    private Linter(Clock clock, Set<String> ignored) {
        this.clock = clock;
        this.ignored = ignored;
    }

    /** A linter that takes the present and the zone from this clock. A zone in the text rules over the clock's. */
    public static Linter using(Clock clock) {
        return new Linter(clock, Set.of());
    }

    /** This linter for another zone. */
    public Linter in(ZoneId zone) {
        return new Linter(clock.withZone(zone), ignored);
    }

    /** This linter, less the {@linkplain Trap traps} with these codes. Text that does not parse is always reported. */
    public Linter ignoring(Collection<String> codes) {
        if (codes.isEmpty()) {
            return this;
        }
        Set<String> all = new HashSet<>(ignored);
        all.addAll(codes);
        return new Linter(clock, all);
    }

    /** Whether this linter leaves out the trap with this code. */
    public boolean ignores(String code) {
        return ignored.contains(code);
    }

    /** The findings in a text that need not parse, from left to right. An interval that the platform takes has none. */
    public List<Finding> check(String text, Dialect dialect) {
        try {
            return check(Cron.parse(text, dialect));
        } catch (CronParseException error) {
            Grammar grammar = Grammars.of(dialect);
            UntimedForm untimedForm = grammar.untimedForm();
            return untimedForm != null && untimedForm.resembles(text)
                    ? checkUntimed(text, grammar, untimedForm)
                    : List.of(Finding.of(error));
        }
    }

    /** The findings in an expression, from left to right. */
    public List<Finding> check(Cron cron) {
        return run(cron, checked -> {
            checkMeaning(checked);
            PlatformChecks.check(checked);
        });
    }

    /** Only the findings that hold whatever runs it, as for a job that cronglot runs. */
    public List<Finding> checkMeaning(Cron cron) {
        return run(cron, Linter::checkMeaning);
    }

    /** Only the findings about the limits and the bugs of its platform. */
    public List<Finding> checkPlatform(Cron cron) {
        return run(cron, PlatformChecks::check);
    }

    private static void checkMeaning(CheckedLine checked) {
        CalendarChecks.check(checked);
        StepChecks.check(checked);
        DayFieldChecks.check(checked);
        ClockChecks.check(checked);
    }

    private List<Finding> run(Cron cron, Consumer<CheckedLine> checks) {
        List<Finding> findings = new ArrayList<>();
        Outline outline = Outline.of(cron.text(), Grammars.of(cron.dialect()));
        if (outline.lines().isEmpty()) {
            findings.add(new Finding(
                    Trap.NEVER_FIRES.code(),
                    Severity.ERROR,
                    "it has no line of fields, so it never fires",
                    0,
                    0,
                    Optional.empty()));
        }
        Cron resolved = cron.needsJobName() ? cron.forJob("") : cron;
        for (int line = 0; line < outline.lines().size(); line++) {
            checks.accept(new CheckedLine(
                    resolved, !cron.needsJobName(), outline.lines().get(line), line, clock, findings));
        }
        findings.removeIf(finding -> ignores(finding.code()));
        findings.sort((first, second) -> first.start() - second.start());
        return List.copyOf(findings);
    }

    private List<Finding> checkUntimed(String text, Grammar grammar, UntimedForm untimedForm) {
        Severity severity = Severity.WARNING;
        String message;
        if (!untimedForm.accepts(text)) {
            severity = Severity.ERROR;
            message = grammar.platform() + " refuses " + Prose.quote(text.strip()) + "; allowed: "
                    + untimedForm.description();
        } else if (text.matches("\\s*rate\\((0*1 \\w+s|(?!0*1 )\\d+ \\w+[^s])\\)\\s*")) {
            message = "EventBridge rules need the singular unit after 1, and the plural after any other number";
        } else if (text.matches("\\s*@every (-.*|0|([0-5]?\\d(\\.\\d*)?s)|[\\d.]+(ms|us|µs|μs|ns))\\s*")) {
            message = grammar.platform() + " starts one job a minute at most, however short the interval";
        } else {
            return List.of();
        }
        String code = Trap.BAD_INTERVAL.code();
        return ignores(code)
                ? List.of()
                : List.of(new Finding(code, severity, message, 0, text.length(), Optional.empty()));
    }
}
