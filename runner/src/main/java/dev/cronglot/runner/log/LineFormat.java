package dev.cronglot.runner.log;

import dev.cronglot.text.Prose;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import tools.jackson.core.io.JsonStringEncoder;

/** How a line of the log is spelled. It has two parts, since all the lines of one entry share the first. */
public enum LineFormat {
    TEXT {
        @Override
        String before(Entry entry, ZoneId zone) {
            return time(entry, zone) + " " + entry.level().word + " "
                    + (entry.job() == null ? "" : "[" + Prose.visible(entry.job()) + "] ")
                    + (entry.stream() == null ? "" : entry.stream() + ": ");
        }

        @Override
        void appendMessage(StringBuilder out, String message) {
            out.append(Prose.visible(message)).append('\n');
        }
    },
    JSON {
        @Override
        String before(Entry entry, ZoneId zone) {
            StringBuilder out = new StringBuilder("{");
            appendField(out, "time", time(entry, zone));
            appendField(out, "level", entry.level().word);
            appendField(out, "event", entry.event());
            if (entry.job() != null) {
                appendField(out, "job", entry.job());
            }
            for (int index = 0; index < entry.details().size(); index += 2) {
                appendField(out, entry.details().get(index), entry.details().get(index + 1));
            }
            if (entry.stream() != null) {
                appendField(out, "stream", entry.stream());
            }
            return out.append("\"message\":\"").toString();
        }

        @Override
        void appendMessage(StringBuilder out, String message) {
            JsonStringEncoder.getInstance().quoteAsString(message, out);
            out.append("\"}\n");
        }

        private void appendField(StringBuilder out, Object key, Object value) {
            out.append('"').append(key).append("\":");
            if (value instanceof Number) {
                out.append(value).append(',');
            } else {
                JsonStringEncoder.getInstance().quoteAsString(value.toString(), out.append('"'));
                out.append("\",");
            }
        }
    };

    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss.SSSXXX", Locale.ROOT);

    /** The start of each line of this entry. */
    abstract String before(Entry entry, ZoneId zone);

    /** The rest of a line, with its line break. */
    abstract void appendMessage(StringBuilder out, String message);

    private static String time(Entry entry, ZoneId zone) {
        return TIME.format(entry.time().atZone(zone));
    }
}
