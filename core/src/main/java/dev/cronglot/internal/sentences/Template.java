package dev.cronglot.internal.sentences;

import java.util.ArrayList;
import java.util.List;

/** Text with places {@code {0}} to {@code {9}}. Unlike {@code MessageFormat} it leaves apostrophes alone, and is quick. */
final class Template {
    private final String[] literals;
    private final int[] places;

    Template(String text) {
        List<String> parts = new ArrayList<>();
        StringBuilder digits = new StringBuilder();
        int start = 0;
        for (int brace = text.indexOf('{'); brace >= 0; brace = text.indexOf('{', start)) {
            parts.add(text.substring(start, brace));
            digits.append(text.charAt(brace + 1));
            start = brace + 3;
        }
        parts.add(text.substring(start));
        this.literals = parts.toArray(new String[0]);
        this.places = new int[digits.length()];
        for (int i = 0; i < places.length; i++) {
            places[i] = digits.charAt(i) - '0';
        }
    }

    String fill(String[] arguments) {
        if (places.length < 2) {
            return places.length == 0
                    ? literals[0]
                    : literals[0].concat(arguments[places[0]]).concat(literals[1]);
        }
        StringBuilder text = new StringBuilder(64).append(literals[0]);
        for (int i = 0; i < places.length; i++) {
            text.append(arguments[places[i]]).append(literals[i + 1]);
        }
        return text.toString();
    }
}
