package dev.cronglot.cli.files;

import dev.cronglot.Cron;
import dev.cronglot.CronParseException;
import dev.cronglot.Dialect;
import dev.cronglot.Schedule;
import dev.cronglot.answers.Agenda;
import dev.cronglot.answers.Report;
import dev.cronglot.crontab.Crontab;
import dev.cronglot.crontab.Problem;
import dev.cronglot.lint.Finding;
import dev.cronglot.lint.Linter;
import dev.cronglot.lint.Severity;
import dev.cronglot.syntax.ErrorCode;
import dev.cronglot.text.ZoneNames;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.YamlUnicodeReader;
import org.snakeyaml.engine.v2.api.lowlevel.Compose;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;
import org.snakeyaml.engine.v2.nodes.Tag;
import org.snakeyaml.engine.v2.schema.CoreSchema;

/** The schedules of the Kubernetes CronJobs and the GitHub workflows in a YAML file. */
final class YamlSource implements Source {
    private record YamlSchedule(
            String name,
            Dialect dialect,
            ScalarNode schedule,
            @Nullable ZoneId zone) {}

    private final String file;
    private final List<String> lines;
    private final List<YamlSchedule> entries = new ArrayList<>();
    private final List<Problem> errors = new ArrayList<>();
    private final List<Report.Skip> skips = new ArrayList<>();

    private YamlSource(String file, String text) {
        this.file = file;
        this.lines = text.lines().toList();
        LoadSettings settings = LoadSettings.builder()
                .setSchema(new CoreSchema())
                .setCodePointLimit(Crontab.LARGEST)
                .setMaxAliasesForCollections(10_000)
                .setBufferSize(1 << 16)
                .build();
        try {
            for (Node document : new Compose(settings).composeAllFromString(text)) {
                cronJob(document);
                elements(child(document, "items")).forEach(this::cronJob);
                workflow(document);
            }
        } catch (MarkedYamlEngineException e) {
            skips.add(new Report.Skip(
                    file,
                    e.getProblemMark().map(mark -> mark.getLine() + 1).orElse(0),
                    unreadable(text, e.getProblem())));
        } catch (YamlEngineException | ClassCastException | IllegalArgumentException | StackOverflowError e) {
            skips.add(new Report.Skip(
                    file,
                    0,
                    unreadable(text, e instanceof StackOverflowError ? "it is nested too deeply" : e.getMessage())));
        }
    }

    static YamlSource read(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(Crontab.LARGEST + 1);
            if (bytes.length > Crontab.LARGEST) {
                throw new IOException("the file is larger than the limit of 16 MiB");
            }
            StringWriter text = new StringWriter();
            new YamlUnicodeReader(new ByteArrayInputStream(bytes)).transferTo(text);
            return new YamlSource(file.toString(), text.toString());
        } catch (CharacterCodingException e) {
            throw new IOException("it is not UTF-8; save it as UTF-8", e);
        }
    }

    private static String unreadable(String text, @Nullable String problem) {
        return text.matches("(?s).*(?<!\\$)\\{\\{.*")
                ? "it is a template, and not YAML until it is rendered"
                : "it cannot be read as YAML from here on: " + problem;
    }

    private void cronJob(Node node) {
        Node spec = child(node, "spec");
        Node schedule = child(spec, "schedule");
        boolean cronJob = "CronJob".equals(text(child(node, "kind")));
        if (cronJob && schedule != null) {
            String name = text(child(child(node, "metadata"), "name"));
            add(name == null ? "CronJob" : name, Dialect.KUBERNETES, schedule, child(spec, "timeZone"), null);
        } else if (cronJob) {
            skips.add(new Report.Skip(file, line(node), "this CronJob has no spec.schedule"));
        } else if (schedule != null
                && String.valueOf(text(child(node, "apiVersion"))).startsWith("batch/")) {
            skips.add(new Report.Skip(file, line(schedule), "it has a schedule, but its kind is not CronJob"));
        }
    }

    private void workflow(Node node) {
        Node schedule = child(child(node, "on"), "schedule");
        String name = text(child(node, "name"));
        if (schedule != null && !(schedule instanceof SequenceNode)) {
            skips.add(new Report.Skip(
                    file, line(schedule), "on.schedule is not a list of items such as - cron: '0 9 * * *'"));
        }
        for (Node item : elements(schedule)) {
            if (child(item, "cron") == null) {
                skips.add(new Report.Skip(file, line(item), "this item of on.schedule has no cron"));
            }
            add(
                    name == null ? "workflow" : name,
                    Dialect.GITHUB,
                    child(item, "cron"),
                    child(item, "timezone"),
                    ZoneId.of("UTC"));
        }
    }

    private void add(
            String name, Dialect dialect, @Nullable Node schedule, @Nullable Node zone, @Nullable ZoneId defaultZone) {
        if (schedule == null) {
            return;
        }
        if (isTemplated(schedule) || (zone != null && isTemplated(zone))) {
            skips.add(new Report.Skip(
                    file, line(isTemplated(schedule) || zone == null ? schedule : zone), "the value is templated"));
            return;
        }
        entries.add(new YamlSchedule(
                name,
                dialect,
                (ScalarNode) schedule,
                zone instanceof ScalarNode named && !named.getTag().equals(Tag.NULL)
                        ? zone(named, defaultZone)
                        : defaultZone));
    }

    private @Nullable ZoneId zone(ScalarNode node, @Nullable ZoneId defaultZone) {
        String id = node.getValue();
        try {
            return ZoneNames.parse(id);
        } catch (IllegalArgumentException e) {
            errors.add(place(
                    node,
                    new Finding(
                            ErrorCode.BAD_ZONE,
                            Severity.ERROR,
                            String.valueOf(e.getMessage()),
                            0,
                            id.length(),
                            ZoneNames.respelled(id))));
            return defaultZone;
        }
    }

    /** Unquoted, {@code {{ x }}} is a mapping to YAML. */
    private static boolean isTemplated(Node node) {
        return !(node instanceof ScalarNode scalar) || scalar.getValue().matches("(?s).*(\\{\\{|\\{%|<%|\\$[{(\\w]).*");
    }

    @Override
    public void check(Linter linter, Report report) {
        IntFunction<Linter> linterAt = linter.forLinesOf(lines);
        List<Problem> problems = new ArrayList<>(errors);
        for (YamlSchedule entry : entries) {
            Linter here = linterAt.apply(line(entry.schedule));
            Linter zoned = entry.zone == null ? here : here.in(entry.zone);
            zoned.check(entry.schedule.getValue(), entry.dialect)
                    .forEach(finding -> problems.add(place(entry.schedule, finding)));
        }
        problems.sort(null);
        problems.forEach(problem -> report.add(file, problem));
        skips.forEach(report::skip);
        report.count(entries.size());
    }

    @Override
    public void list(ZoneId defaultZone, Agenda agenda) {
        errors.forEach(error -> agenda.errors().add(file, error));
        skips.forEach(agenda.errors()::skip);
        for (YamlSchedule entry : entries) {
            try {
                Schedule schedule = Cron.parse(entry.schedule.getValue(), entry.dialect)
                        .in(entry.zone == null ? defaultZone : entry.zone);
                agenda.add(
                        new Agenda.Item(file, line(entry.schedule), entry.name, entry.schedule.getValue(), schedule));
            } catch (CronParseException error) {
                if (error.kind() == ErrorCode.NOT_A_SCHEDULE) {
                    agenda.errors().skip(new Report.Skip(file, line(entry.schedule), error.problem()));
                } else {
                    Finding.allOf(error).forEach(finding -> agenda.errors().add(file, place(entry.schedule, finding)));
                }
            }
        }
    }

    /** A value that is escaped or folded does not stand in its line as it is, and then the finding points at its start. */
    private Problem place(ScalarNode node, Finding finding) {
        String text = lines.get(line(node) - 1);
        int column =
                Math.min(text.length(), node.getStartMark().map(Mark::getColumn).orElse(0));
        int start = text.indexOf(node.getValue(), column);
        return start >= 0
                ? Problem.inPart(line(node), text, start, node.getValue().length(), finding)
                : new Problem(
                        line(node),
                        text,
                        new Finding(
                                finding.kind(),
                                finding.severity(),
                                finding.message(),
                                column,
                                column,
                                Optional.empty()));
    }

    private int line(Node node) {
        return Math.min(lines.size(), node.getStartMark().map(Mark::getLine).orElse(0) + 1);
    }

    private static @Nullable Node child(@Nullable Node node, String key) {
        Node found = null;
        for (NodeTuple pair : node instanceof MappingNode mapping ? mapping.getValue() : List.<NodeTuple>of()) {
            found = key.equals(text(pair.getKeyNode())) ? pair.getValueNode() : found;
        }
        return found;
    }

    private static List<Node> elements(@Nullable Node node) {
        return node instanceof SequenceNode sequence ? sequence.getValue() : List.of();
    }

    private static @Nullable String text(@Nullable Node node) {
        return node instanceof ScalarNode scalar ? scalar.getValue() : null;
    }
}
