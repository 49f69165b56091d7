package dev.cronglot.internal.sentences;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.ResourceBundle;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The templates of one language, from the file that is named by its tag. {@code en.properties} describes them. */
public final class Language {
    /** The tag of each file. A jar cannot be listed, so a test holds this list against the folder. */
    public static final List<String> TAGS =
            List.of("de", "en", "es", "fr", "id", "ja", "nl", "pt", "zh-Hans", "zh-Hant");

    private static final int VARIANTS = 64;
    private static final Map<String, Language> LOADED = new ConcurrentHashMap<>();

    private final Locale locale;

    // The JDK has these names only in jdk.localedata, which a small runtime leaves out.
    private final String[] months;
    private final String[] weekdays;

    // For each key, its template for each number, and last the one for any other.
    private final Map<String, Template[]> templates = new HashMap<>();

    private Language(Properties file) {
        this.locale = Locale.forLanguageTag(file.getProperty("tag"));
        this.months = file.getProperty("names.months").split(", ", -1);
        this.weekdays = file.getProperty("names.weekdays").split(", ", -1);
        for (String name : file.stringPropertyNames()) {
            int bracket = name.indexOf('[');
            Template[] variants = templates.computeIfAbsent(
                    bracket < 0 ? name : name.substring(0, bracket), key -> new Template[VARIANTS + 1]);
            Template template = new Template(file.getProperty(name));
            if (bracket < 0) {
                variants[VARIANTS] = template;
            } else {
                for (String number :
                        name.substring(bracket + 1, name.length() - 1).split(",", -1)) {
                    variants[Integer.parseInt(number)] = template;
                }
            }
        }
    }

    public static Optional<Language> find(Locale locale) {
        // The JDK's own order of fallbacks knows, for one, that Taiwan writes zh-Hant.
        List<Locale> candidates =
                locale.getCountry().isEmpty() && locale.getScript().isEmpty()
                        ? List.of(locale)
                        : ResourceBundle.Control.getControl(ResourceBundle.Control.FORMAT_PROPERTIES)
                                .getCandidateLocales("", locale);
        for (Locale candidate : candidates) {
            Language language =
                    LOADED.computeIfAbsent(candidate.stripExtensions().toLanguageTag(), Language::load);
            if (language != null) {
                return Optional.of(language);
            }
        }
        return Optional.empty();
    }

    private static @Nullable Language load(String tag) {
        try (InputStream in = Language.class.getResourceAsStream("/dev/cronglot/explain/" + tag + ".properties")) {
            if (in == null) {
                return null;
            }
            Properties file = new Properties();
            file.load(new InputStreamReader(in, StandardCharsets.UTF_8));
            return new Language(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public Locale locale() {
        return locale;
    }

    public String say(String key, String... arguments) {
        return say(key, VARIANTS, arguments);
    }

    /** The template's variant for this number, which picks a plural, an ordinal, a gender or an elision. */
    public String say(String key, int number, String... arguments) {
        Template[] variants = Objects.requireNonNull(templates.get(key), key);
        Template variant = variants[Math.min(number, VARIANTS)];
        return (variant == null ? variants[VARIANTS] : variant).fill(arguments);
    }

    /** A template whose one argument is the number that picks its variant. */
    public String number(String key, int number) {
        return say(key, number, Integer.toString(number));
    }

    public String list(List<String> items) {
        return join(items, "list.and");
    }

    String join(List<String> items, String lastKey) {
        String text = items.getFirst();
        for (int i = 1; i < items.size(); i++) {
            text = say(i == items.size() - 1 ? lastKey : "list", items.size(), text, items.get(i));
        }
        return text;
    }

    public String month(int month) {
        return months[month - 1];
    }

    /** A weekday that is counted from 0 for Monday. */
    public String weekday(int weekday) {
        return weekdays[weekday];
    }
}
