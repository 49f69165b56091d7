package dev.cronglot.answers;

import dev.cronglot.Dialect;
import dev.cronglot.migrate.GeneratedFile;
import dev.cronglot.migrate.Migration;
import dev.cronglot.migrate.Notice;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;

/**
 * A crontab that was moved to another platform.
 *
 * @param file the crontab, as it was named
 * @param saved null if the files are not in a folder, and so are part of the answer
 */
public record Migrated(
        String file,
        Dialect target,
        Migration migration,
        @Nullable Saved saved) implements Answer {
    /**
     * Where the files are.
     *
     * @param others the files of the same kind that the folder held already, as those of jobs that have changed since
     * @param install the shell commands that put the files to work
     */
    public record Saved(String folder, List<String> others, List<String> install) {}

    /** How many jobs have files. */
    public long jobs() {
        return migration.files().stream()
                .mapToInt(GeneratedFile::line)
                .distinct()
                .count();
    }

    @Override
    public void json(JsonGenerator json) {
        json.writeStringProperty("file", file);
        json.writeStringProperty("to", target.toString());
        json.writeBooleanProperty("complete", migration.isComplete());
        json.writeNumberProperty("jobs", jobs());
        json.writeArrayPropertyStart("files");
        for (GeneratedFile generated : migration.files()) {
            json.writeStartObject();
            json.writeStringProperty("name", generated.name());
            json.writeNumberProperty("line", generated.line());
            Json.optional(json, "text", saved == null ? Optional.of(generated.text()) : Optional.empty());
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeArrayPropertyStart("findings");
        for (Notice notice : migration.notices()) {
            json.writeStartObject();
            json.writeStringProperty("code", notice.code().code());
            json.writeStringProperty("severity", notice.severity().toString());
            json.writeStringProperty("message", notice.message());
            json.writeStringProperty("file", file);
            json.writeNumberProperty("line", notice.line());
            json.writeEndObject();
        }
        json.writeEndArray();
        if (saved != null) {
            json.writeStringProperty("out", saved.folder());
            Json.strings(json, "otherFiles", saved.others());
            Json.strings(json, "install", saved.install());
        }
    }

    @Override
    public int status() {
        return migration.isComplete() ? 0 : Failure.NO;
    }
}
