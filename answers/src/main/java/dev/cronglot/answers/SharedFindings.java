package dev.cronglot.answers;

import dev.cronglot.Cron;
import dev.cronglot.lint.Finding;
import dev.cronglot.lint.Linter;
import dev.cronglot.lint.Severity;
import dev.cronglot.syntax.Code;
import dev.cronglot.syntax.Notation;
import dev.cronglot.text.Prose;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Checks a text in every dialect that it could mean. What holds in only some of them is a note that names those. */
final class SharedFindings {
    /** A kind of finding at one place, however each dialect words it. */
    private record Place(Code kind, int start, int end) {}

    private SharedFindings() {}

    static List<Finding> of(Cron cron, Linter linter) {
        List<Notation> dialects = cron.readIn();
        if (dialects.size() == 1) {
            return linter.check(cron);
        }
        Map<Place, Map<Notation, Finding>> found = new LinkedHashMap<>();
        for (Notation dialect : dialects) {
            for (Finding finding : linter.check(cron.text(), dialect)) {
                found.computeIfAbsent(
                                new Place(finding.kind(), finding.start(), finding.end()),
                                place -> new LinkedHashMap<>())
                        .putIfAbsent(dialect, finding);
            }
        }
        List<Finding> findings = new ArrayList<>();
        for (Map<Notation, Finding> byDialect : found.values()) {
            findings.addAll(byDialect.size() == dialects.size() ? List.of(mildest(byDialect)) : notes(byDialect));
        }
        findings.sort(Comparator.comparingInt(Finding::start));
        return findings;
    }

    private static Finding mildest(Map<Notation, Finding> byDialect) {
        return Collections.max(byDialect.values(), Comparator.comparing(Finding::severity));
    }

    /** One note for each wording. */
    private static List<Finding> notes(Map<Notation, Finding> byDialect) {
        Map<Finding, List<String>> dialects = new LinkedHashMap<>();
        byDialect.forEach((dialect, finding) -> dialects.computeIfAbsent(asNote(finding, ""), note -> new ArrayList<>())
                .add(dialect.toString()));
        List<Finding> notes = new ArrayList<>();
        dialects.forEach((note, names) -> notes.add(asNote(note, "in " + Prose.list(names) + ": ")));
        return notes;
    }

    private static Finding asNote(Finding finding, String prefix) {
        return new Finding(
                finding.kind(),
                Severity.NOTE,
                prefix + finding.message(),
                finding.start(),
                finding.end(),
                finding.fix());
    }
}
