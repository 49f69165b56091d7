package dev.cronglot.internal.schedule;

import dev.cronglot.internal.parser.UntimedForm;
import dev.cronglot.syntax.SyntaxTree;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells schedule text from a cron expression by its looks. */
public final class TextKinds {
    /** What comes along with a pasted expression, or belongs to a platform that has no brackets. */
    private static final Pattern SIGN_OF_CRON = Pattern.compile("[*?=\"'`#|]|\\.\\.|^\\w+:\\s");

    private static final Pattern WORDS = Pattern.compile("(?i)^\\(|^[\\w-]+\\(|o'clock|\\(.*[*?\"].*\\)| or .*\\*");

    private TextKinds() {}

    public static boolean isScheduleText(String text) {
        // Most texts are plainly the one or the other.
        if (!hasWords(text)) {
            return false;
        } else if (hasOnlyWords(text)) {
            return true;
        }
        String stripped =
                text.substring(0, Math.min(text.length(), SyntaxTree.LONGEST)).strip();
        if (Embedded.startsWithCron(stripped)) {
            return !Embedded.isOnlyCron(stripped)
                    || UntimedForm.resembling(stripped)
                            .filter(UntimedForm::isInterval)
                            .isPresent();
        }
        Matcher sign = SIGN_OF_CRON.matcher(stripped);
        return !sign.find() || WORDS.matcher(stripped).find();
    }

    private static boolean hasWords(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) >= 'A' || text.charAt(i) == ':') {
                return true;
            }
        }
        return false;
    }

    private static boolean hasOnlyWords(String text) {
        boolean only = text.charAt(0) >= 'a';
        for (int i = 1; only && i < text.length(); i++) {
            char c = text.charAt(i);
            only = c == ' '
                    || c == '-'
                    || Character.isLetterOrDigit(c)
                    || (c == ':' && Character.isDigit(text.charAt(i - 1)));
        }
        return only;
    }
}
