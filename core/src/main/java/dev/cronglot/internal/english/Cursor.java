package dev.cronglot.internal.english;

import dev.cronglot.internal.parser.Refusal;
import dev.cronglot.syntax.ErrorCode;
import dev.cronglot.text.Prose;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * A place in a text's tokens. Readers try a phrase and go back if it is not there. The cursor remembers the furthest token
 * that any of them got to, which is the first word that is not understood, and what they looked for there.
 */
public final class Cursor {
    private static final Set<String> PHRASE_ENDS = Set.of(
            "",
            ".",
            "(",
            ")",
            "or",
            "and",
            "from",
            "until",
            "till",
            "through",
            "ending",
            "except",
            "excluding",
            "but",
            "not",
            "moved",
            "in",
            "with",
            "utc",
            "gmt");

    public final String text;

    private final Token[] tokens;
    private final boolean takesNotes;
    private int index;

    private int furthest;
    private final List<String> wordsTried = new ArrayList<>();
    private final Set<String> expected = new LinkedHashSet<>();

    /** @param takesNotes false for a first reading, which is quicker, but cannot say why it fails */
    public Cursor(String text, boolean takesNotes) {
        this.takesNotes = takesNotes;
        this.text = text;
        this.tokens = Token.allIn(text).toArray(new Token[0]);
    }

    public Token peek() {
        return tokens[index];
    }

    public Token peek(int ahead) {
        return tokens[Math.min(index + ahead, tokens.length - 1)];
    }

    public Token take() {
        return tokens[index++];
    }

    public int mark() {
        return index;
    }

    /** Goes back to a {@link #mark}. It is false, so that a reader can return it. */
    public boolean backTo(int mark) {
        index = mark;
        return false;
    }

    /** Runs a reader, and goes back if that finds nothing. */
    public boolean attempt(BooleanSupplier reader) {
        int mark = index;
        return !isExhausted() && (reader.getAsBoolean() || backTo(mark));
    }

    /** Whether there is no use in trying a phrase: the text has ended, and what could have followed is of no interest. */
    private boolean isExhausted() {
        return !takesNotes && peek().kind() == Token.Kind.END;
    }

    /** Whether no English schedule can go on here, since the text ends or something else starts. */
    public boolean isAtEndOfPhrase() {
        int ahead = sees(",", ";") ? 1 : 0;
        return PHRASE_ENDS.contains(peek(ahead).text())
                || sees(";")
                || peek(ahead + 1).text().equals("/");
    }

    /** Goes on to the first token at or after this index of the text. */
    public void skipTo(int position) {
        while (peek().start() < position) {
            index++;
        }
    }

    /** Where the token at this mark starts. */
    public int startOf(int mark) {
        return tokens[mark].start();
    }

    /** Where the last token that was taken ends. */
    public int end() {
        return index == 0 ? 0 : tokens[index - 1].end();
    }

    /** Takes the first of these phrases that stands here. */
    public boolean accept(String... phrases) {
        for (String phrase : phrases) {
            if (accept(phrase)) {
                return true;
            }
        }
        return false;
    }

    /** Takes this phrase if it stands here. A hyphen may stand for any of its spaces. */
    public boolean accept(String phrase) {
        return (takesNotes || phrase.charAt(0) == peek().initial()) && acceptWords(phrase);
    }

    private boolean acceptWords(String phrase) {
        int at = index;
        for (int from = 0, to; from < phrase.length(); from = to + 1, at++) {
            to = phrase.indexOf(' ', from);
            to = to < 0 ? phrase.length() : to;
            at += from > 0 && tokens[at].text().equals("-") ? 1 : 0;
            Token token = tokens[at];
            if (token.text().length() != to - from
                    || !phrase.startsWith(token.text(), from)
                    || token.kind() == Token.Kind.ORDINAL) {
                if (reach(at)) {
                    wordsTried.add(from == 0 ? phrase : phrase.substring(from));
                }
                return false;
            }
        }
        index = at;
        return true;
    }

    /** Whether one of these phrases stands here. It takes nothing, and does not count as understanding it. */
    public boolean sees(String... phrases) {
        for (String phrase : phrases) {
            if (peek().text().equals(phrase)) {
                return true;
            }
        }
        return false;
    }

    /** Whether the last token that was taken is this one. */
    public boolean follows(String text) {
        return index > 0 && tokens[index - 1].text().equals(text);
    }

    /** Notes what may stand here, in words, in case nothing that follows is understood. It is false. */
    public boolean expect(String description) {
        if (reach(index) && !description.isEmpty()) {
            expected.add(description);
        }
        return false;
    }

    private boolean reach(int at) {
        if (takesNotes && at > furthest) {
            furthest = at;
            wordsTried.clear();
            expected.clear();
        }
        return takesNotes && at == furthest;
    }

    /** The refusal of the first word that nobody has understood. */
    public Refusal notUnderstood() {
        reach(index);
        return Misunderstandings.at(text, tokens[furthest], furthest == 0, expected, wordsTried);
    }

    /** The refusal of all that was taken since this mark. */
    public Refusal refuse(int mark, ErrorCode code, String problem, @Nullable String allowed) {
        int start = startOf(mark);
        return new Refusal(code, null, start, Math.max(start, end()), problem, allowed, null);
    }

    /** What was taken since this mark, in quotes. */
    public String quote(int mark) {
        int start = startOf(mark);
        return Prose.quote(text.substring(start, Math.max(start, end())));
    }

    /** The texts that result if the first word that is not understood is a slip for one that may stand there. */
    public List<String> respellings() {
        return Misunderstandings.respellings(text, tokens[furthest], wordsTried);
    }
}
