package dev.cronglot.explain;

import dev.cronglot.Cron;
import dev.cronglot.Schedule;
import dev.cronglot.ScheduleText;
import dev.cronglot.internal.schedule.AbstractSchedule;
import dev.cronglot.internal.sentences.Language;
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
    /** Stands for a zone that is not known. Nobody writes it so, which sets apart the parts that name their own. */
    private static final ZoneId UNNAMED = ZoneId.of("UT");

    private final Language language;
    private final ScheduleWords words;

    private Explainer(Language language) {
        this.language = language;
        this.words = new ScheduleWords(language, false);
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
        String text = words.expression(cron);
        return sentence(
                cron.zone().isEmpty() ? text : words.inZone(text, cron.zone().get()));
    }

    /**
     * The sentence for a schedule of any built-in kind, with its zone. In English, {@link Schedule#parse} reads it back.
     *
     * @throws IllegalArgumentException if it has a part of your own kind
     */
    public String explain(Schedule schedule) {
        return sentence(words.inZone(words.say(AbstractSchedule.of(schedule)), schedule.zone()));
    }

    /**
     * The sentence for a text, with a zone only if it names one. An interval with no start is said without one.
     *
     * @throws dev.cronglot.CronParseException if the text {@linkplain ScheduleText#needsJobName needs a job name}
     */
    public String explain(ScheduleText text) {
        Optional<ZoneId> zone = text.zone();
        Schedule schedule = text.forRunning().in(zone.orElse(UNNAMED));
        String said = new ScheduleWords(language, text.needsStart()).say(AbstractSchedule.of(schedule));
        return sentence(zone.isEmpty() ? said : words.inZone(said, zone.get()));
    }

    private static String sentence(String text) {
        char first = text.charAt(0);
        return Character.isLowerCase(first)
                ? String.valueOf(Character.toUpperCase(first)).concat(text.substring(1))
                : text;
    }
}
