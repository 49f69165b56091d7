package dev.cronglot.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.schema.CoreSchema;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectMapper;

/** A CronJob, as a YAML parser reads it. */
record Manifest(JsonNode root) {
    private static final Pattern REFERENCE = Pattern.compile("\\$\\$|\\$\\(([^)]*)\\)");

    static List<Manifest> allIn(String yaml) {
        List<Manifest> manifests = new ArrayList<>();
        ObjectMapper mapper = new ObjectMapper();
        new Load(LoadSettings.builder()
                        .setSchema(new CoreSchema())
                        .setBufferSize(1 << 20)
                        .build())
                .loadAllFromString(yaml)
                .forEach(document -> manifests.add(new Manifest(mapper.valueToTree(document))));
        return manifests;
    }

    String name() {
        return root.at("/metadata/name").stringValue();
    }

    JsonNode spec(String path) {
        return root.at("/spec/" + path);
    }

    JsonNode pod(String path) {
        return spec("jobTemplate/spec/template/spec/" + path);
    }

    /** In an image that has this home and this working folder. */
    Started started(Path home, Path workingFolder) {
        Map<String, String> own = new LinkedHashMap<>();
        for (JsonNode variable : pod("containers/0/env")) {
            own.put(variable.get("name").stringValue(), expand(variable.get("value"), own));
        }
        List<String> arguments = new ArrayList<>();
        pod("containers/0/command").forEach(word -> arguments.add(expand(word, own)));
        pod("containers/0/args").forEach(word -> arguments.add(expand(word, own)));
        own.putIfAbsent("HOME", home.toString());
        own.putIfAbsent("PATH", "/usr/bin:/bin");
        return new Started(arguments, own, workingFolder.toString(), "");
    }

    /** By Kubernetes' rules: {@code $$} is one sign, and {@code $(NAME)} is a variable's value if there is one. */
    private static String expand(JsonNode text, Map<String, String> variables) {
        assertThat(text.isString()).as("%s is a string", text).isTrue();
        return REFERENCE
                .matcher(text.stringValue())
                .replaceAll(found -> Matcher.quoteReplacement(
                        found.group(1) == null ? "$" : variables.getOrDefault(found.group(1), found.group())));
    }
}
