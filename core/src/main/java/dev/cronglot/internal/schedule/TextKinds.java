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
        boolean hasWords = false;
        boolean onlyWords = !text.isEmpty() && text.charAt(0) >= 'a';
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            hasWords |= c >= 'A' || c == ':';
            onlyWords &= c == ' '
                    || c == '-'
                    || Character.isLetterOrDigit(c)
                    || (c == ':' && Character.isDigit(text.charAt(Math.max(0, i - 1))));
        }
        // Most texts are plainly the one or the other.
        if (!hasWords || onlyWords) {
            return hasWords;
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
}
