package dev.cronglot.internal.schedule;

import dev.cronglot.internal.english.Cursor;
import dev.cronglot.internal.parser.Refusal;
import dev.cronglot.syntax.ErrorCode;
import dev.cronglot.text.Prose;

/** Keeps a job's name, or an expression of several lines, within one line of a schedule's text. */
public final class Quoting {
    private Quoting() {}

    /** In double quotes, with a backslash before a quote or a backslash, and with escapes for what would not show. */
    static String quote(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        for (int index = 0; index < text.length(); index++) {
            char c = text.charAt(index);
            String plain = String.valueOf(c);
            quoted.append(c == '"' || c == '\\' ? "\\" + c : Prose.visible(plain));
        }
        return quoted.append('"').toString();
    }

    /** As it is, if it can stand between brackets so. */
    static String quoteIfNeeded(String text) {
        boolean plain = quote(text).length() == text.length() + 2 && closingBracket(text + ")", 0) == text.length();
        return plain ? text : quote(text);
    }

    /** Takes a text in quotes. */
    static String read(Cursor in) {
        String whole = in.text;
        int start = in.peek().start();
        if (!in.sees("\"")) {
            in.expect("a name in double quotes");
            throw in.notUnderstood();
        }
        StringBuilder text = new StringBuilder();
        for (int index = start + 1; index < whole.length(); index++) {
            char c = whole.charAt(index);
            if (c == '"') {
                in.skipTo(index + 1);
                return text.toString();
            } else if (c != '\\') {
                text.append(c);
            } else if (whole.substring(index, Math.min(whole.length(), index + 6))
                    .matches("\\\\u\\p{XDigit}{4}")) {
                text.append((char) Integer.parseInt(whole, index + 2, index + 6, 16));
                index += 5;
            } else {
                int escape = ++index < whole.length() ? "nt\"\\".indexOf(whole.charAt(index)) : -1;
                if (escape < 0) {
                    throw new Refusal(
                            ErrorCode.UNEXPECTED_CHARACTER,
                            null,
                            index - 1,
                            index,
                            "this backslash starts no escape",
                            "\\n, \\t, \\\", \\\\, or \\u and four hexadecimal digits",
                            null);
                }
                text.append("\n\t\"\\".charAt(escape));
            }
        }
        throw new Refusal(
                ErrorCode.INCOMPLETE_ITEM, null, start, whole.length(), "the closing quote is missing", null, null);
    }

    /** The index of the first closing bracket from here on that closes none, outside quotes; or else the text's length. */
    public static int closingBracket(String text, int from) {
        boolean quoted = false;
        for (int index = from, depth = 0; index < text.length(); index++) {
            char c = text.charAt(index);
            index += quoted && c == '\\' ? 1 : 0;
            quoted ^= c == '"';
            depth += quoted ? 0 : c == '(' ? 1 : c == ')' ? -1 : 0;
            if (depth < 0) {
                return index;
            }
        }
        return text.length();
    }
}
