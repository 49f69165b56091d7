package dev.cronglot.internal.parser;

import dev.cronglot.calendar.Field;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;

/** An expression as its author wrote it, for the features that care about spelling. */
public final class Outline implements Listener {
    /** One set of fields, its span, and how they were written. */
    public record Line(List<Term> terms, int start, int end, boolean macro, boolean oneTime) {
        /** The terms of a field; none if it was left out. */
        public List<Term> terms(Field field) {
            int first = 0;
            while (first < terms.size() && terms.get(first).field() != field) {
                first++;
            }
            int last = first;
            while (last < terms.size() && terms.get(last).field() == field) {
                last++;
            }
            return terms.subList(first, last);
        }
    }

    private final String text;
    private final List<Line> lines = new ArrayList<>();
    private final List<Term> pending = new ArrayList<>();
    private String zone = "";

    private Outline(String text) {
        this.text = text;
    }

    /** The outline of a text that is known to parse. */
    public static Outline of(String text, Grammar grammar) {
        Outline outline = new Outline(text);
        Parser.parse(text, grammar, outline);
        return outline;
    }

    public List<Line> lines() {
        return lines;
    }

    /** The zone as written, or nothing. */
    public String zone() {
        return zone;
    }

    @Override
    public void term(FieldSyntax syntax, Form form, int from, int to, int step, int start, int end) {
        pending.add(new Term(syntax, form, from, to, step, start, end, ""));
    }

    @Override
    public void line(String source, int start, int end) {
        boolean macro = text.charAt(start) == '@';
        List<Term> terms = new ArrayList<>(pending.size());
        for (Term term : pending) {
            String written = source.substring(term.start(), term.end());
            terms.add(new Term(
                    term.syntax(),
                    term.form(),
                    term.from(),
                    term.to(),
                    term.step(),
                    macro ? start : term.start(),
                    macro ? end : term.end(),
                    written));
        }
        pending.clear();
        lines.add(new Line(terms, start, end, macro, text.startsWith("at(", start)));
    }

    @Override
    public void zone(ZoneId named, int start, int end) {
        zone = text.substring(start, end);
    }
}
