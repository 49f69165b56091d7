package dev.cronglot.cli.files;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.cronglot.answers.Answer;
import dev.cronglot.answers.Report;
import dev.cronglot.lint.Finding;
import dev.cronglot.lint.Severity;
import java.io.File;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** A report as SARIF 2.1.0, which code hosts show beside the lines. */
public record Sarif(Report report) implements Answer {
    @Override
    public void json(JsonGenerator json) throws IOException {
        json.writeStringField("$schema", "https://json.schemastore.org/sarif-2.1.0.json");
        json.writeStringField("version", "2.1.0");
        json.writeArrayFieldStart("runs");
        json.writeStartObject();
        tool(json);
        json.writeStringField("columnKind", "utf16CodeUnits");
        json.writeArrayFieldStart("results");
        for (Report.FileProblem entry : report.entries()) {
            Finding finding = entry.problem().finding();
            result(
                    json,
                    finding.code(),
                    finding.severity(),
                    finding.message(),
                    entry.file(),
                    entry.problem().line(),
                    finding.start(),
                    finding.end());
        }
        for (Report.Skip skip : report.skips()) {
            result(
                    json,
                    "skipped",
                    Severity.NOTE,
                    "skipped: " + skip.reason(),
                    skip.file(),
                    Math.max(1, skip.line()),
                    0,
                    0);
        }
        json.writeEndArray();
        json.writeEndObject();
        json.writeEndArray();
    }

    /** The schema allows keys of our own only among the properties. */
    @Override
    public void inputLine(JsonGenerator json, long line) throws IOException {
        json.writeObjectFieldStart("properties");
        Answer.super.inputLine(json, line);
        json.writeEndObject();
    }

    private void tool(JsonGenerator json) throws IOException {
        Set<String> codes = new TreeSet<>(report.skips().isEmpty() ? Set.of() : Set.of("skipped"));
        report.entries().forEach(entry -> codes.add(entry.problem().finding().code()));
        json.writeObjectFieldStart("tool");
        json.writeObjectFieldStart("driver");
        json.writeStringField("name", "cronglot");
        json.writeArrayFieldStart("rules");
        for (String code : codes) {
            json.writeStartObject();
            json.writeStringField("id", code);
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeEndObject();
        json.writeEndObject();
    }

    private static void result(
            JsonGenerator json,
            String code,
            Severity severity,
            String message,
            @Nullable String file,
            int line,
            int start,
            int end)
            throws IOException {
        json.writeStartObject();
        json.writeStringField("ruleId", code);
        json.writeStringField("level", severity.toString());
        json.writeObjectFieldStart("message");
        json.writeStringField("text", message);
        json.writeEndObject();
        if (file != null) {
            json.writeArrayFieldStart("locations");
            json.writeStartObject();
            json.writeObjectFieldStart("physicalLocation");
            json.writeObjectFieldStart("artifactLocation");
            json.writeStringField("uri", uri(file));
            json.writeEndObject();
            json.writeObjectFieldStart("region");
            json.writeNumberField("startLine", line);
            json.writeNumberField("startColumn", start + 1);
            json.writeNumberField("endColumn", end + 1);
            json.writeEndObject();
            json.writeEndObject();
            json.writeEndObject();
            json.writeEndArray();
        }
        json.writeEndObject();
    }

    private static String uri(String file) {
        Path path = Path.of(file).normalize();
        return path.isAbsolute()
                ? path.toUri().toString()
                : URLEncoder.encode(path.toString().replace(File.separatorChar, '/'), StandardCharsets.UTF_8)
                        .replace("%2F", "/")
                        .replace("+", "%20");
    }

    @Override
    public int status() {
        return report.status();
    }
}
