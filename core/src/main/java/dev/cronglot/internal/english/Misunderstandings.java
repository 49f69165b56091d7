package dev.cronglot.internal.english;

import dev.cronglot.internal.parser.Refusal;
import dev.cronglot.syntax.ErrorCode;
import dev.cronglot.text.Prose;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Says why a word is not understood, and what could be written instead. */
final class Misunderstandings {
    /** Words that people use for different schedules, and the ways to say each. */
    private record Vague(Pattern words, String ways) {
        Vague(String words, String ways) {
            this(Pattern.compile("(?i)(" + words + ")\\b"), ways);
        }
    }

    static final String START = "starting 2027-01-04";

    private static final List<Vague> VAGUE = List.of(
            new Vague("bi-?weekly|semi-?weekly", "'every 2 weeks " + START + "', or 'every Monday and Thursday'"),
            new Vague(
                    "bi-?monthly|semi-?monthly",
                    "'every 2 months " + START + "', or 'on the 1st and 15th of every month'"),
            new Vague(
                    "bi-?(annual(ly)?|yearly)|semi-?annual(ly)?",
                    "'every 2 years " + START + "', or 'on January 1st and July 1st'"),
            new Vague("bi-?hourly", "'every 2 hours', or 'every 30 minutes'"),
            new Vague("(business|work|working|office) ?hours", "'from 9am to 5pm on weekdays', with your own hours"),
            new Vague(
                    "(business|work|working|banking|trading)[- ]?days?",
                    "'weekday' for Monday to Friday, and after it 'except holidays of FR' to leave those out"),
            new Vague("few|several|couple|often|regularly", "a number, as in 'every 3 hours'"));

    private static final Map<String, String> PASTED =
            Map.of("–", "-", "—", "-", "−", "-", "，", ",", "：", ":", "\u00a0", " ", "\u202f", " ", "’", "'");

    private static final int MOST_LISTED = 8;

    private Misunderstandings() {}

    static Refusal at(String text, Token token, boolean isFirst, Set<String> expected, List<String> wordsTried) {
        for (Vague vague : VAGUE) {
            Matcher words = vague.words().matcher(text).region(token.start(), text.length());
            if (words.lookingAt()) {
                String problem = Prose.quote(words.group()) + " means different things to different people";
                return new Refusal(
                        ErrorCode.TWO_MEANINGS, null, words.start(), words.end(), problem, vague.ways(), null);
            }
        }
        String found = Prose.quote(text.substring(token.start(), token.end()));
        String plain = PASTED.get(token.text());
        if (plain != null) {
            String problem = found
                    + String.format(Locale.ROOT, " is U+%04X, which pasted text has for ", (int)
                            token.text().charAt(0))
                    + Prose.quote(plain);
            return new Refusal(ErrorCode.PASTED_CHARACTER, null, token.start(), token.end(), problem, null, null);
        }
        List<String> allowed = expected.isEmpty() ? literal(wordsTried) : List.copyOf(expected);
        boolean ended = token.kind() == Token.Kind.END;
        return new Refusal(
                ended ? isFirst ? ErrorCode.EMPTY : ErrorCode.INCOMPLETE_ITEM : ErrorCode.UNEXPECTED_WORD,
                null,
                token.start(),
                token.end(),
                !ended
                        ? found + " is not understood here"
                        : isFirst ? "the schedule is empty" : "the schedule ends too soon",
                allowed.isEmpty() ? null : String.join("; ", allowed),
                null);
    }

    /** The words that were looked for, where they are few and so the whole choice. Many are those of readers that only looked in. */
    private static List<String> literal(List<String> wordsTried) {
        List<String> words = wordsTried.stream()
                .distinct()
                .filter(word -> word.matches("[a-z]{2,}( [a-z]+)*"))
                .map(Prose::quote)
                .toList();
        return words.isEmpty() || words.size() > MOST_LISTED
                ? List.of("a schedule such as 'every weekday at 9:30am' or 'on the 1st at noon'")
                : words;
    }

    static List<String> respellings(String text, Token token, List<String> wordsTried) {
        if (PASTED.containsKey(token.text())) {
            StringBuilder plain = new StringBuilder();
            text.chars().mapToObj(Character::toString).forEach(c -> plain.append(PASTED.getOrDefault(c, c)));
            return List.of(plain.toString());
        }
        String typed = token.text();
        // A short word is a slip for too many others.
        int slips = token.kind() != Token.Kind.WORD || typed.length() < 4 || typed.length() > 12
                ? 0
                : typed.length() < 8 ? 1 : 2;
        Map<Integer, List<String>> byDistance = Stream.concat(
                        wordsTried.stream().map(phrase -> phrase.split(" ", 2)[0]), Vocabulary.NAMES.stream())
                .filter(word -> slips > 0 && word.length() > 2 && !word.equals(typed))
                .distinct()
                .collect(Collectors.groupingBy(word -> Prose.editDistance(word.toLowerCase(Locale.ROOT), typed)));
        return IntStream.rangeClosed(1, slips)
                .mapToObj(distance -> byDistance.getOrDefault(distance, List.of()))
                .filter(words -> !words.isEmpty())
                .limit(1)
                .flatMap(List::stream)
                .map(word -> text.substring(0, token.start()) + word + text.substring(token.end()))
                .toList();
    }
}
