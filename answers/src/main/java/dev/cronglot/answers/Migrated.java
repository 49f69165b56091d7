package dev.cronglot.answers;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.cronglot.Dialect;
import dev.cronglot.migrate.GeneratedFile;
import dev.cronglot.migrate.Migration;
import dev.cronglot.migrate.Notice;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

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
    public void json(JsonGenerator json) throws IOException {
        json.writeStringField("file", file);
        json.writeStringField("to", target.toString());
        json.writeBooleanField("complete", migration.isComplete());
        json.writeNumberField("jobs", jobs());
        json.writeArrayFieldStart("files");
        for (GeneratedFile generated : migration.files()) {
            json.writeStartObject();
            json.writeStringField("name", generated.name());
            json.writeNumberField("line", generated.line());
            Json.optional(json, "text", saved == null ? Optional.of(generated.text()) : Optional.empty());
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeArrayFieldStart("findings");
        for (Notice notice : migration.notices()) {
            json.writeStartObject();
            json.writeStringField("code", notice.code().code());
            json.writeStringField("severity", notice.severity().toString());
            json.writeStringField("message", notice.message());
            json.writeStringField("file", file);
            json.writeNumberField("line", notice.line());
            json.writeEndObject();
        }
        json.writeEndArray();
        if (saved != null) {
            json.writeStringField("out", saved.folder());
            Json.strings(json, "otherFiles", saved.others());
            Json.strings(json, "install", saved.install());
        }
    }

    @Override
    public int status() {
        return migration.isComplete() ? 0 : Failure.NO;
    }
}
