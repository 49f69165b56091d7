package dev.cronglot.internal.parser;

import static dev.cronglot.text.Prose.quote;

import dev.cronglot.syntax.ErrorCode;
import dev.cronglot.syntax.SyntaxTree;
import dev.cronglot.text.ZoneNames;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What happens to a whole expression on its way from a file or a keyboard: it brings quotes, a key, a comment or a command
 * along, or gains a blank. The parser then blames some field, and a fix for that field would give another schedule.
 */
public final class Mishaps {
    private static final Pattern ZONE_IN_FRONT = Pattern.compile("\\s*((?:CRON_)?TZ=\\S*)\\s+\\S.*");
    private static final Pattern KEY = Pattern.compile(
            "\\s*(?:-\\s+)?(?:@\\w+\\s*\\(\\s*)?[\"']?(?!\\w*(?i:TZ|zone))[A-Za-z][-\\w.]*[\"']?\\s*(?::(?!\\d\\d:)|=>?)\\s*");
    private static final Pattern QUOTED =
            Pattern.compile("\\s*(?:-\\s+|@?(?!at\\()\\w+\\s*\\(\\s*)?([\"'`])([^\"'`]*)\\1[\\s),;]*(?:(?:#|//).*)?");
    private static final Pattern STRAY_QUOTE = Pattern.compile("^\\s*[\"'`]|[\"'`]\\s*$");
    // In "MON #2" the sign is not that of a comment.
    private static final Pattern COMMENT = Pattern.compile("(?<=\\S)[ \t]+(?:#(?![1-5]\\b)|//)");
    private static final Pattern WORD = Pattern.compile("\\S+");
    private static final Pattern LETTERS = Pattern.compile("\\p{L}+");
    private static final Pattern BLANKS = Pattern.compile("(?<=\\S)[ \t]+(?=\\S)");
    private static final Pattern BLANKS_BY_AN_OPERATOR =
            Pattern.compile("(?<=[-,/#])[ \t]+(?=\\S)|(?<=\\S)[ \t]+(?=[-,/#])");

    /** After a field, these words go on with the schedule. They start no command. */
    private static final Set<String> CONNECTIVES =
            Set.of("to", "through", "thru", "till", "until", "and", "or", "except", "at", "in", "on", "am", "pm");

    /** Trying out each blank takes a parse for each, so it is left to texts that could be one expression. */
    private static final int MOST_BLANKS = 12;

    private final String text;
    private final Predicate<String> isValid;

    /** The predicate says whether a text parses, in the one dialect or in any. */
    public Mishaps(String text, Predicate<String> isValid) {
        this.text = text;
        this.isValid = isValid;
    }

    /** The mishap, if one is plain to see. Its fix undoes it, and may leave other faults. */
    public @Nullable Refusal find() {
        if (text.length() > SyntaxTree.LONGEST || text.strip().indexOf('\n') >= 0) {
            return null;
        }
        Refusal found = inFront();
        found = found != null ? found : strayBlank();
        return found != null ? found : behind();
    }

    private @Nullable Refusal inFront() {
        Matcher zone = ZONE_IN_FRONT.matcher(text.stripTrailing());
        if (zone.matches()) {
            String ownLine = zone.group(1) + "\n" + text.substring(zone.end(1)).strip();
            String problem =
                    "a zone cannot stand in front of the fields: give it apart, as with -z, with timeZone in a CronJob,"
                            + " or with CRON_TZ on a line of its own in a crontab";
            return new Refusal(
                    ErrorCode.BAD_ZONE,
                    null,
                    zone.start(1),
                    zone.end(1),
                    problem,
                    null,
                    isValid.test(ownLine) ? ownLine : null);
        }
        Matcher key = KEY.matcher(text);
        int start = key.lookingAt() && key.end() < text.length() ? key.end() : 0;
        Matcher quoted = QUOTED.matcher(text.stripTrailing())
                .region(
                        Math.min(start, text.stripTrailing().length()),
                        text.stripTrailing().length());
        if (quoted.matches()) {
            String what = start > 0 ? "the key and the quotes are" : "the quotes are";
            return extra(0, quoted.start(2), what + " no part of the expression", quoted.group(2));
        } else if (start > 0) {
            return extra(
                    0,
                    start,
                    quote(text.substring(0, start).strip()) + " is a key, and no part of the expression",
                    text.substring(start));
        }
        Matcher stray = STRAY_QUOTE.matcher(text);
        if (stray.find() && isValid.test(STRAY_QUOTE.matcher(text).replaceAll(""))) {
            return extra(stray.start(), stray.end(), "the quote is no part of the expression", stray.replaceAll(""));
        }
        return null;
    }

    private @Nullable Refusal strayBlank() {
        // A comment or a command behind it starts with such a sign too, so the search ends before those.
        int end = Math.min(text.length(), startOfTail());
        for (int limit : new int[] {text.length(), end}) {
            Matcher blanks = BLANKS_BY_AN_OPERATOR.matcher(text.substring(0, limit));
            if (blanks.find()) {
                int start = blanks.start();
                int stop = blanks.end();
                char sign = ",-/#".indexOf(text.charAt(start - 1)) >= 0 ? text.charAt(start - 1) : text.charAt(stop);
                String joined = blanks.replaceAll("");
                if (isValid.test(joined)) {
                    String problem = "a blank beside '" + sign + "' splits a field in two";
                    return new Refusal(ErrorCode.FIELD_COUNT, null, start, stop, problem, null, joined);
                }
            }
        }
        return null;
    }

    private @Nullable Refusal behind() {
        int start = startOfTail();
        if (start >= text.length() || withoutOneBlank().anyMatch(isValid)) {
            return null;
        }
        String tail = text.substring(start).strip();
        boolean comment = tail.startsWith("#") || tail.startsWith("//");
        String fields = text.substring(0, start).strip();
        if (!comment && !isValid.test(fields) && Words.count(fields, 0, fields.length()) < 5) {
            return null;
        }
        String problem = quote(tail) + " is a " + (comment ? "comment" : "command") + ", and no part of the expression";
        return extra(text.indexOf(tail, start), text.stripTrailing().length(), problem, fields);
    }

    /** Where a comment or a command begins, or past the end. */
    private int startOfTail() {
        Matcher comment = COMMENT.matcher(text);
        int end = comment.find() ? comment.start() : text.length();
        Matcher word = WORD.matcher(text).region(0, end);
        for (boolean first = true; word.find(); first = false) {
            if (CONNECTIVES.contains(word.group())) {
                return text.length();
            } else if (!first && isCommand(word.group())) {
                return text.substring(0, word.start()).stripTrailing().length();
            }
        }
        return end;
    }

    /** A word that starts with a capital, or could be a zone, is not taken for one, since dropping it could change the times. */
    private static boolean isCommand(String word) {
        if (word.matches("[$(\\[{].*|[~.]*/\\D.*|\\w+=.*")) {
            return !word.matches("\\w*TZ=.*");
        } else if (!word.matches("[a-z\\d][^*?,]*")
                || word.matches("\\d+(am|pm|[a-z])\\)?")
                || word.matches("(utc|gmt).*")
                || ZoneNames.respelled(word).isPresent()) {
            return false;
        }
        return LETTERS.matcher(word).results().anyMatch(letters -> !Names.resemblesOne(letters.group()));
    }

    /** The texts that this one would be if one of its blanks were a stray one. */
    public Stream<String> withoutOneBlank() {
        return BLANKS.matcher(text)
                .results()
                .limit(MOST_BLANKS)
                .map(blank -> text.substring(0, blank.start()) + text.substring(blank.end()));
    }

    private static Refusal extra(int start, int end, String problem, String rest) {
        return new Refusal(ErrorCode.EXTRA_TEXT, null, start, end, problem, null, rest.isBlank() ? null : rest.strip());
    }
}
