package dev.cronglot.cli;

import dev.cronglot.Dialect;
import dev.cronglot.cli.answer.Arguments;
import dev.cronglot.cli.answer.Failure;
import dev.cronglot.cli.answer.Request;
import dev.cronglot.crontab.Crontab;
import dev.cronglot.explain.Explainer;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** A command and its options. They are declared by calls, as reading annotations would be most of a command's time. */
abstract class Command {
    final CommandSpec spec = CommandSpec.create();

    Command(String name, String... description) {
        spec.name(name)
                .usageMessage()
                .description(description)
                .sortOptions(false)
                .width(100)
                .abbreviateSynopsis(true);
        spec.addOption(OptionSpec.builder("-h", "--help")
                .usageHelp(true)
                .order(99)
                .description("Show this help.")
                .build());
    }

    abstract int run(Console console) throws IOException;

    final void option(String label, String description, String... names) {
        add(OptionSpec.builder(names).type(String.class).paramLabel(label).description(description));
    }

    final void flag(String description, String... names) {
        add(OptionSpec.builder(names).type(boolean.class).description(description));
    }

    /** An option that takes this many values each time that it is given. */
    final void repeated(String arity, String label, String description, String... names) {
        add(OptionSpec.builder(names)
                .type(String[].class)
                .arity(arity)
                .paramLabel(label)
                .description(description));
    }

    final void dialectOption(Class<?> type, String description, String... names) {
        List<String> dialects = new ArrayList<>();
        for (Dialect dialect : Dialect.values()) {
            dialects.add(dialect.name().toLowerCase(Locale.ROOT));
        }
        add(OptionSpec.builder(names)
                .type(type)
                .paramLabel("DIALECT")
                .completionCandidates(dialects)
                .description(description));
    }

    final void zoneOption() {
        option("ZONE", "The zone, such as Europe/Paris. Default: the system's.", "-z", "--zone");
    }

    final void jobNameOption() {
        option("NAME", "The Jenkins job's full name, from which H gets its values.", "--job-name");
    }

    final void languageOption() {
        option("TAG", "The language, such as fr or zh-TW. Default: your locale's.", "--lang");
    }

    final void jsonOption() {
        flag("Write JSON.", "--json");
    }

    final void kindOptions() {
        flag("The crontabs have a user column, whatever their path.", "--system");
        flag("The crontabs have no user column, whatever their path.", "--user");
    }

    final void positionals(String label, String description) {
        spec.addPositional(PositionalParamSpec.builder()
                .type(String[].class)
                .arity("0..*")
                .paramLabel(label)
                .hideParamSyntax(true)
                .description(description)
                .build());
    }

    private void add(OptionSpec.Builder option) {
        spec.addOption(option.order(spec.options().size()).build());
    }

    final @Nullable String value(String name) {
        OptionSpec option = spec.findOption(name);
        return option == null ? null : option.getValue();
    }

    final boolean isSet(String name) {
        OptionSpec option = spec.findOption(name);
        return option != null && Boolean.TRUE.equals(option.getValue());
    }

    final List<String> values(String name) {
        return list(spec.findOption(name).getValue());
    }

    final List<String> words() {
        return list(spec.positionalParameters().get(0).getValue());
    }

    private static List<String> list(String @Nullable [] values) {
        return values == null ? List.of() : List.of(values);
    }

    boolean wantsJson() {
        return isSet("--json");
    }

    final Request request(Console console, @Nullable String dialect) {
        return Request.of(dialect, value("--zone"), value("--job-name"), console.clock());
    }

    final Crontab.@Nullable Kind kind() {
        if (isSet("--system") && isSet("--user")) {
            throw Failure.wrongCall("--system and --user contradict each other");
        }
        return isSet("--system") ? Crontab.Kind.SYSTEM : isSet("--user") ? Crontab.Kind.USER : null;
    }

    /** The language asked for, or else that of the user's locale, which need not be installed. */
    final Explainer explainer(Console console) {
        String tag = value("--lang");
        if (tag != null) {
            return Arguments.language(tag);
        }
        for (String variable : List.of("LC_ALL", "LC_MESSAGES", "LANG")) {
            String locale = console.environment().getOrDefault(variable, "");
            if (!locale.isEmpty()) {
                return Explainer.find(locale.equals("C") || locale.startsWith("C.") ? "en" : locale)
                        .orElse(Explainer.in(Locale.ENGLISH));
            }
        }
        return Explainer.in(Locale.getDefault());
    }
}
