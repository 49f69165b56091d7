package dev.cronglot.crontab;

import static dev.cronglot.text.Prose.quote;

import dev.cronglot.Cron;
import dev.cronglot.CronParseException;
import dev.cronglot.Dialect;
import dev.cronglot.internal.parser.Compiler;
import dev.cronglot.internal.parser.Words;
import dev.cronglot.internal.parser.Wrapper;
import dev.cronglot.lint.Finding;
import dev.cronglot.lint.Severity;
import dev.cronglot.lint.Trap;
import dev.cronglot.syntax.ErrorCode;
import dev.cronglot.syntax.Feature;
import dev.cronglot.syntax.Grammar;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads one job's line: its schedule, its user if the table has them, and its command. */
final class JobReader {
    // A word of these shapes is a field, valid or not: no command looks like one.
    private static final Pattern NUMERIC = Pattern.compile("[-\\d*?/,#]+|\\d[Ll]");
    private static final Pattern WEEKDAY = Pattern.compile("(SUN|MON|TUE|WED|THU|FRI|SAT)([-,#L].*)?");
    private static final Pattern ZONE = Pattern.compile("[A-Z][A-Za-z]+/[A-Z][-+\\w/]*|GMT[-+:\\d]*|UTC");

    private final LineReporter line;
    private final String text;
    private final Crontab.Kind kind;
    private final Dialect dialect;
    private final Grammar grammar;
    private final Settings settings;

    JobReader(LineReporter line, Crontab.Kind kind, Settings settings) {
        this.line = line;
        this.text = line.text();
        this.kind = kind;
        this.dialect = settings.dialect();
        this.grammar = dialect.grammar();
        this.settings = settings;
    }

    Optional<Job> read(int first) {
        int start = settings.rules().scheduleStart(text, first);
        int end = expressionEnd(start);
        String expression = text.substring(start, end);
        Cron cron = null;
        try {
            cron = expression.equals("@reboot")
                    ? null
                    : Cron.parse(expression, dialect).forRunning();
        } catch (CronParseException error) {
            if (!foreign(start, end, Severity.ERROR)) {
                line.problems().add(Problem.inPart(line.number(), text, start, end - start, Finding.of(error)));
            }
            return Optional.empty();
        }
        int rest = skip(end);
        if (text.startsWith("*", rest)) {
            if (!foreign(start, end, Severity.ERROR)) {
                line.error(
                        ErrorCode.FIELD_COUNT,
                        rest,
                        wordEnd(rest),
                        "the command starts with *, so the schedule has a field too many");
            }
            return Optional.empty();
        }
        foreign(start, end, Severity.WARNING);
        return command(start, expression, cron, rest);
    }

    private Optional<Job> command(int start, String expression, @Nullable Cron cron, int rest) {
        String user = kind == Crontab.Kind.SYSTEM ? text.substring(rest, wordEnd(rest)) : null;
        int from = user == null ? rest : skip(wordEnd(rest));
        if (user != null && (user.contains("/") || from == text.length())) {
            line.error(
                    ErrorCode.MISSING_USER,
                    rest,
                    wordEnd(rest),
                    "a job in a system table needs a user and then a command, but this has "
                            + quote(text.substring(rest)));
            return Optional.empty();
        }
        CommandAndInput command = settings.rules().command(line, from, settings.isForProgram());
        if (command == null) {
            return Optional.empty();
        } else if (command.text().isBlank()) {
            line.error(ErrorCode.MISSING_COMMAND, from, wordEnd(from), "the job has no command");
            return Optional.empty();
        }
        String name = settings.name();
        Cron resolved = cron != null && cron.needsJobName() ? cron.forJob(name != null ? name : command.text()) : cron;
        return Optional.of(new Job(line.number(), start + 1, expression, resolved, user, command, settings));
    }

    /** Reports a five-field table's line whose first six words are an expression with seconds. */
    private boolean foreign(int start, int end, Severity severity) {
        int sixth = skip(end);
        if (grammar.fields().size() > 5 || sixth == text.length() || text.charAt(start) == '@' || !isField(sixth)) {
            return false;
        }
        String six = text.substring(start, wordEnd(sixth));
        for (Dialect other : List.of(Dialect.QUARTZ, Dialect.SPRING, Dialect.AWS)) {
            if (Compiler.attempt(six, other.grammar()) != null) {
                String outcome = severity == Severity.ERROR
                        ? ""
                        : ", so " + quote(text.substring(sixth, wordEnd(sixth))) + " is taken for the "
                                + (kind == Crontab.Kind.USER ? "command" : "user");
                line.report(
                        Trap.FOREIGN_EXPRESSION,
                        severity,
                        start,
                        wordEnd(sixth),
                        quote(six) + " has six fields, as in " + other + ", but this table has five" + outcome
                                + "; convert it, or set " + Settings.DIALECT + " above it",
                        null);
                return true;
            }
        }
        return false;
    }

    /** A command follows with no mark between, so an optional field is known by its shape. */
    private int expressionEnd(int start) {
        if (text.startsWith("@every", start)) {
            return wordEnd(skip(wordEnd(start)));
        } else if (text.startsWith("@", start)) {
            return wordEnd(start);
        } else if (Wrapper.at(text, start) != null) {
            return text.indexOf(')', start) < 0 ? text.length() : text.indexOf(')', start) + 1;
        }
        int end = start;
        boolean optional = grammar.fewestFields() < grammar.mostFields();
        for (int field = 0; field < grammar.fewestFields() && skip(end) < text.length(); field++) {
            end = Words.fieldEnd(text, skip(end), text.length(), grammar);
        }
        int next = skip(end);
        if (optional
                && next < text.length()
                && (isField(next)
                        || (!grammar.optionalFieldsComeLast()
                                && Compiler.attempt(text.substring(start, wordEnd(next)), grammar) != null))) {
            end = Words.fieldEnd(text, next, text.length(), grammar);
        }
        next = skip(end);
        return grammar.has(Feature.ZONE_SUFFIX)
                        && ZONE.matcher(text.substring(next, wordEnd(next))).matches()
                ? wordEnd(next)
                : end;
    }

    private boolean isField(int start) {
        char first = text.charAt(start);
        if (first >= 'a' || (first == '/' && start + 1 < text.length() && text.charAt(start + 1) >= 'a')) {
            return false;
        }
        String word = text.substring(start, wordEnd(start));
        return NUMERIC.matcher(word).matches() || WEEKDAY.matcher(word).matches();
    }

    private int skip(int index) {
        return Words.skip(text, index, text.length());
    }

    private int wordEnd(int index) {
        return Words.end(text, index, text.length());
    }
}
