package dev.cronglot.explain;

import dev.cronglot.Cron;
import dev.cronglot.internal.pattern.MaskPattern;
import dev.cronglot.internal.sentences.Language;
import dev.cronglot.internal.sentences.PatternWords;
import dev.cronglot.text.Prose;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * Says in one sentence what an expression does, however it is spelled. It is immutable and thread-safe.
 *
 * <pre>{@code
 * Explainer.in(Locale.ENGLISH).explain(Cron.parse("0 0/30 9-17 * * ?"));  // Every 30 minutes from 09:00 to 17:30
 * }</pre>
 */
public final class Explainer {
    private final Language language;
    private final PatternWords words;

    private Explainer(Language language) {
        this.language = language;
        this.words = new PatternWords(language);
    }

    /** The explainer for the closest known language, which is English if none is close. */
    public static Explainer in(Locale locale) {
        return new Explainer(
                Language.find(locale).or(() -> Language.find(Locale.ENGLISH)).orElseThrow());
    }

    /**
     * The explainer for a tag such as {@code fr}, {@code zh-TW} or {@code pt_BR.UTF-8}.
     *
     * @throws IllegalArgumentException if the language is unknown; the message lists the known ones
     */
    public static Explainer in(String tag) {
        return find(tag)
                .orElseThrow(() -> new IllegalArgumentException(Prose.quote(tag)
                        + " is not a known language; the languages are " + String.join(", ", languages())));
    }

    /** As {@link #in(String)}, but empty if the language is unknown. */
    public static Optional<Explainer> find(String tag) {
        int end = 0;
        while (end < tag.length() && tag.charAt(end) != '.' && tag.charAt(end) != '@') {
            end++;
        }
        return Language.find(Locale.forLanguageTag(tag.substring(0, end).replace('_', '-')))
                .map(Explainer::new);
    }

    /** The tags of the known languages, in alphabetical order. */
    public static List<String> languages() {
        return Language.TAGS;
    }

    /** The language in which it writes. */
    public Locale locale() {
        return language.locale();
    }

    /**
     * The sentence, without a full stop. Expressions that fire at different wall-clock times get different sentences.
     *
     * @throws IllegalStateException if the expression {@linkplain Cron#needsJobName needs a job name}
     */
    public String explain(Cron cron) {
        String text = null;
        for (MaskPattern pattern : MaskPattern.all(cron.patterns())) {
            if (!pattern.isEmpty()) {
                text = text == null ? words.clause(pattern) : language.say("lines", text, words.clause(pattern));
            }
        }
        text = text == null ? language.say(cron.patterns().isEmpty() ? "empty" : "never") : text;
        ZoneId zone = cron.zone().orElse(null);
        text = zone == null
                ? text
                : language.say("zone", text, zone.getId().matches("[-+].*") ? "GMT" + zone.getId() : zone.getId());
        char first = text.charAt(0);
        return Character.isLowerCase(first)
                ? String.valueOf(Character.toUpperCase(first)).concat(text.substring(1))
                : text;
    }
}
