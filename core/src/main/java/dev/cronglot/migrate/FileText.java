package dev.cronglot.migrate;

import dev.cronglot.crontab.Job;
import dev.cronglot.text.Prose;

/** The text of a file, built line by line. */
final class FileText {
    private final StringBuilder text = new StringBuilder();

    /** Adds the comment that says where this job's file came from. */
    FileText addOrigin(Job job) {
        return add("# Moved by cronglot from a crontab, where its schedule was: " + Prose.visible(job.expression()));
    }

    FileText add(String line) {
        text.append(line).append('\n');
        return this;
    }

    /** Whether a character must be written as an escape, since a parser would refuse it or a reader not see it. */
    static boolean isHidden(int codePoint) {
        return switch (Character.getType(codePoint)) {
            case Character.CONTROL,
                    Character.FORMAT,
                    Character.UNASSIGNED,
                    Character.LINE_SEPARATOR,
                    Character.PARAGRAPH_SEPARATOR -> true;
            default -> false;
        };
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
