package dev.cronglot.internal.dialects;

import static dev.cronglot.lint.Severity.WARNING;

import dev.cronglot.internal.pattern.MaskPattern;
import dev.cronglot.syntax.DayJoin;
import dev.cronglot.syntax.Feature;
import dev.cronglot.syntax.Grammar;
import java.time.Duration;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** The {@code schedule} event of GitHub Actions. */
public final class GitHub extends Platform {
    public GitHub() {
        super(
                Grammar.builder("github")
                        .platform("GitHub Actions")
                        .with(Feature.NAMES, Feature.OPEN_STEP)
                        .dayJoin(DayJoin.BARE_STAR)
                        .defaultZone(ZoneId.of("UTC"))
                        .build(),
                "github-actions",
                "gha");
    }

    @Override
    public void check(CheckedLine checked) {
        checked.reportRunsCloserThan(Duration.ofMinutes(5), WARNING, "runs a job once in 5 minutes at most");
    }

    @Override
    public boolean mayObjectToWritten(String text, MaskPattern pattern) {
        return Long.bitCount(pattern.minuteMask()) > 1;
    }

    @Override
    public boolean isDstRuleAssumed() {
        return true;
    }

    @Override
    public boolean isDayJoinAssumed() {
        return true;
    }

    @Override
    public Optional<String> zoneSetting(ZoneId zone) {
        return nameOf(zone).map("timezone: "::concat);
    }

    @Override
    public String withZoneSetting(List<String> expressions, String setting) {
        return expressions.stream()
                .map(expression -> "- cron: \"" + expression + "\"\n  " + setting)
                .collect(Collectors.joining("\n"));
    }
}
