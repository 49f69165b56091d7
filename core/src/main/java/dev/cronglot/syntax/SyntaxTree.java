package dev.cronglot.syntax;

import dev.cronglot.calendar.Field;
import dev.cronglot.internal.parser.TreeBuilder;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An expression as its author wrote it, valid or not: its fields and terms with their spans, and all that is wrong with
 * it. It is immutable and thread-safe.
 *
 * <pre>{@code
 * SyntaxTree tree = SyntaxTree.parse("0 25 * * MON", Dialect.UNIX);
 * tree.diagnostics().getFirst().problem();     // hour '25' is out of range
 * tree.withField(Field.HOUR, "9").text();  // 0 9 * * MON
 * }</pre>
 */
public final class SyntaxTree {
    /** The most characters that an expression may have. */
    public static final int LONGEST = 4096;

    private final String text;
    private final Notation notation;
    private final List<LineNode> lines;
    private final String zone;
    private final List<Diagnostic> diagnostics;
    private final @Nullable String fix;

    private SyntaxTree(String text, Notation notation, TreeBuilder built) {
        this.text = text;
        this.notation = notation;
        this.lines = built.lines();
        this.zone = built.zone();
        this.diagnostics = built.diagnostics();
        this.fix = built.fix();
    }

    /** Reads any text, and never throws. */
    public static SyntaxTree parse(String text, Notation notation) {
        return new SyntaxTree(text, notation, TreeBuilder.read(text, notation.grammar()));
    }

    /** The text as it was given. */
    public String text() {
        return text;
    }

    /** The dialect in which it was read. */
    public Notation notation() {
        return notation;
    }

    /** Its sets of fields, of which most dialects have one. */
    public List<LineNode> lines() {
        return lines;
    }

    /** This field of its first line, unless that has no such field. */
    public Optional<FieldNode> field(Field field) {
        return lines.isEmpty() ? Optional.empty() : lines.getFirst().field(field);
    }

    /** The zone that it names, as written. */
    public Optional<String> zone() {
        return zone.isEmpty() ? Optional.empty() : Optional.of(zone);
    }

    /** Whether it has no diagnostics, and so is text that {@code Cron.parse} takes. */
    public boolean isValid() {
        return diagnostics.isEmpty();
    }

    /** All that is wrong with it, from left to right. */
    public List<Diagnostic> diagnostics() {
        return diagnostics;
    }

    /** The whole text corrected, if every fault has a certain fix. It is valid. */
    public Optional<String> fix() {
        return Optional.ofNullable(fix);
    }

    /**
     * This text with another value in one field, and all else as it was written. The value need not be valid. A macro is
     * spelled out first, and an optional field is added, or left out if the value is blank. Where one day field must be
     * {@code ?}, a {@code *} beside a value becomes that.
     *
     * @throws IllegalArgumentException if the dialect has no such field, or the value is not one field
     * @throws IllegalStateException if the text is not one line that has, or has room for, that field
     */
    public SyntaxTree withField(Field field, String value) {
        return parse(FieldEditor.replace(this, field, value), notation);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SyntaxTree that
                && text.equals(that.text)
                && notation.grammar().equals(that.notation.grammar());
    }

    @Override
    public int hashCode() {
        return text.hashCode();
    }

    @Override
    public String toString() {
        return text;
    }
}
