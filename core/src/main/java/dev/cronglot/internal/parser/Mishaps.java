package dev.cronglot.internal.parser;

import static dev.cronglot.text.Prose.quote;

import dev.cronglot.syntax.ErrorCode;
import dev.cronglot.syntax.SyntaxTree;
import dev.cronglot.text.ZoneNames;
import java.time.ZoneId;
import java.util.Optional;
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
    private static final Pattern ARGUMENT = Pattern.compile(
            "(?<=[(=:,>])\\s*([\"'`])(@\\w+|(?:\\w*TZ=\\S+ +)?[\\d*H][^\"'` ]*(?: +[^\"'` ]+){4,} *)\\1");
    private static final Pattern STARTS_WITH_FIELDS =
            Pattern.compile("\\s*(?:[\\d*]|H\\W|@\\w+\\s+[^\\s(]|cron\\([\\d*])");
    private static final Pattern ZONE_SETTING = Pattern.compile("(?i)zone|(?<![a-z])tz");
    private static final Pattern STRING = Pattern.compile("[\"'`]([\\w/+-]+)[\"'`]");
    // With a brace it is one of Spring's placeholders, and no comment.
    private static final Pattern COMMENTED_OUT = Pattern.compile("\\s*(#+(?![{#])|//)\\s*(\\S.*)");
    private static final Pattern LAST_WORD = Pattern.compile("(.*\\S)[ \t]+(\\S+)");
    private static final Pattern BLANKS_BETWEEN_NAMES = Pattern.compile("(?<=[A-Za-z]{3})[ \t]+(?=[A-Za-z]{3})");
    private static final Pattern STRAY_QUOTE = Pattern.compile("^\\s*[\"'`]|[\"'`]\\s*$");
    // In "MON #2" the sign is not that of a comment.
    private static final Pattern COMMENT = Pattern.compile("(?<=\\S)[ \t]+(?:#(?!(?:-?[1-5]|L)\\b)|//)");
    private static final Pattern WORD = Pattern.compile("\\S+");
    private static final Pattern LETTERS = Pattern.compile("\\p{L}+");
    private static final Pattern BLANKS = Pattern.compile("(?<=\\S)[ \t]+(?=\\S)");
    private static final Pattern BLANKS_BY_AN_OPERATOR =
            Pattern.compile("(?<=[-,/#])[ \t]+(?=\\S)|(?<=\\S)[ \t]+(?=[-,/#])");

    private static final String GIVE_IT_APART =
            "give it apart, as with -z, with timeZone in a CronJob, or with CRON_TZ on a line of its own in a crontab";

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
        Refusal found = zoneInFront(text, 0);
        found = found != null ? found : commentedOut();
        found = found != null ? found : inFront();
        found = found != null ? found : strayBlank();
        found = found != null ? found : wordTooMany();
        return found != null ? found : behind();
    }

    /** Only the mishaps that any syntax can meet with: quotes, a key or a comment around valid text. */
    @Nullable
    Refusal findWrapping() {
        Matcher comment = COMMENT.matcher(text);
        Refusal found = commentedOut();
        found = found != null ? found : inFront();
        if (found == null && comment.find()) {
            String problem =
                    quote(text.substring(comment.start()).strip()) + " is a comment, and no part of the expression";
            return extra(comment.end() - 1, text.length(), problem, text.substring(0, comment.start()));
        }
        return found;
    }

    /** The expression lies at this offset in the text. */
    private @Nullable Refusal zoneInFront(String expression, int offset) {
        Matcher zone = ZONE_IN_FRONT.matcher(expression.stripTrailing());
        if (!zone.matches()) {
            return null;
        }
        String ownLine =
                zone.group(1) + "\n" + expression.substring(zone.end(1)).strip();
        return new Refusal(
                ErrorCode.BAD_ZONE,
                null,
                offset + zone.start(1),
                offset + zone.end(1),
                "a zone cannot stand in front of the fields: " + GIVE_IT_APART,
                null,
                isValid.test(ownLine) ? ownLine : null);
    }

    private @Nullable Refusal commentedOut() {
        Matcher comment = COMMENTED_OUT.matcher(text.stripTrailing());
        if (!comment.matches()) {
            return null;
        }
        String problem = quote(comment.group(1)) + " makes the line a comment, and is no part of the expression";
        return extra(comment.start(1), comment.end(1), problem, comment.group(2));
    }

    /** An expression in quotes, in a line of code. Its fix must not lose a zone or a second expression. */
    private @Nullable Refusal inCode() {
        Matcher argument = ARGUMENT.matcher(text);
        if (STARTS_WITH_FIELDS.matcher(text).lookingAt() || !argument.find()) {
            return null;
        }
        String expression = argument.group(2);
        int start = argument.start(2);
        String code = text.substring(0, argument.start()) + " " + text.substring(argument.end());
        Optional<String> zone = STRING.matcher(code)
                .results()
                .map(string -> string.group(1))
                .filter(ZoneNames::isListed)
                .findFirst();
        if (zone.isPresent() || ZONE_SETTING.matcher(code).find()) {
            String problem = "the expression is only " + quote(expression) + ", and the code around it sets "
                    + zone.map(name -> "the zone " + name).orElse("a zone") + ": give that apart, as with -z";
            return new Refusal(ErrorCode.EXTRA_TEXT, null, 0, start, problem, null, null);
        }
        Refusal around = around(start, "the code around the quotes is no part of the expression", expression);
        return argument.find() ? around.withFix(null) : around;
    }

    /** What stands in front of an expression, which starts at this index. A zone in it matters more. */
    private Refusal around(int start, String problem, String expression) {
        Refusal zone = zoneInFront(expression, start);
        return zone != null ? zone : extra(0, start, problem, expression);
    }

    private @Nullable Refusal inFront() {
        Matcher key = KEY.matcher(text);
        int start = key.lookingAt() && key.end() < text.length() ? key.end() : 0;
        Matcher quoted = QUOTED.matcher(text.stripTrailing())
                .region(
                        Math.min(start, text.stripTrailing().length()),
                        text.stripTrailing().length());
        if (quoted.matches()) {
            String what = start > 0 ? "the key and the quotes are" : "the quotes are";
            return around(quoted.start(2), what + " no part of the expression", quoted.group(2));
        }
        Refusal code = inCode();
        if (code != null) {
            return code;
        } else if (start > 0) {
            String problem = quote(text.substring(0, start).strip()) + " is a key, and no part of the expression";
            return around(start, problem, text.substring(start));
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
        if (end < text.length() && isValid.test(text.substring(0, end))) {
            return null;
        }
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

    /** A word that is neither a field nor a command. It says something about the times, so it is never dropped. */
    private @Nullable Refusal wordTooMany() {
        Matcher names = BLANKS_BETWEEN_NAMES.matcher(text);
        if (names.find() && isValid.test(BLANKS_BETWEEN_NAMES.matcher(text).replaceAll(","))) {
            String problem =
                    "a blank between two names splits a field: join them with ',' for a list, or '-' for a range";
            return new Refusal(ErrorCode.FIELD_COUNT, null, names.start(), names.end(), problem, null, null);
        }
        Matcher last = LAST_WORD.matcher(text.stripTrailing());
        if (!last.matches() || !isValid.test(last.group(1))) {
            return null;
        }
        String word = last.group(2);
        if (word.matches("#(-?[1-5]|L)&?")) {
            String problem =
                    quote(word) + " after a blank is either a comment, or an n-th weekday, which takes no blank"
                            + " and a dialect that has #";
            return new Refusal(ErrorCode.FIELD_COUNT, null, last.start(2), last.end(2), problem, null, null);
        }
        // With a ?, it may be meant for a dialect that does take a zone there, and which knows better what is wrong.
        boolean zone = text.indexOf('?') < 0
                && (Zones.isListed(word)
                        || ZoneId.SHORT_IDS.containsKey(word)
                        || Zones.isSuffix(word)
                        || ZoneNames.respelled(word).isPresent());
        String problem = "a zone cannot follow these fields: " + GIVE_IT_APART;
        return zone ? new Refusal(ErrorCode.BAD_ZONE, null, last.start(2), last.end(2), problem, null, null) : null;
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
                || word.matches("\\d[-\\d/]*\\p{L}[-\\d/)]*")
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
