package dev.cronglot.internal.sentences;

import dev.cronglot.internal.pattern.MaskPattern;

/** Says patterns in one language. */
public final class PatternWords {
    private final Language language;

    public PatternWords(Language language) {
        this.language = language;
    }

    /** A pattern that is not empty. */
    public String clause(MaskPattern pattern) {
        DatePhrase dates = new DatePhrase(language, pattern);
        TimePhrase times = new TimePhrase(language, pattern, dates.isEveryDay());
        String time = times.text();
        String date = dates.text(times.isList());
        String text =
                date == null ? time : language.say(times.isList() ? dates.sentence() : "sentence.apart", time, date);
        String years = dates.years();
        return years == null ? text : language.say("with.years", text, years);
    }
}
