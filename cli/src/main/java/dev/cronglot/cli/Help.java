package dev.cronglot.cli;

import dev.cronglot.cli.terminal.Terminal;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/**
 * Describes the commands to picocli, which writes the help, the man pages and the completion. No other class of the
 * jar may use picocli: its class files are too old to be verified ahead of time, so they slow every start that loads them.
 */
final class Help {
    private Help() {}

    /** Prints the help of the command, or the general one if no command has this name. */
    static void print(Terminal terminal, String name) {
        CommandLine command = Main.COMMANDS.contains(name) ? root().addSubcommand(name, spec(name)) : tree();
        terminal.print(command.getSubcommands()
                .getOrDefault(name, command)
                .getUsageMessage(terminal.hasColour() ? Ansi.ON : Ansi.OFF));
    }

    /** The main command with all the others below it. */
    static CommandLine tree() {
        CommandLine root = root();
        for (String name : Main.COMMANDS) {
            root.addSubcommand(name, spec(name));
        }
        return root;
    }

    private static CommandLine root() {
        // Every option is text, so picocli need not look up its converters for other types.
        System.setProperty("picocli.converters.excludes", ".*");
        CommandSpec spec = spec("");
        spec.usageMessage()
                .customSynopsis("cronglot [OPTIONS] EXPR", "       cronglot COMMAND [OPTIONS] ...")
                .footer(
                        "%nExit status: 0 yes; 1 no (invalid text, a finding, a difference, no exact conversion);",
                        "2 the call is wrong or ambiguous.");
        return new CommandLine(spec);
    }

    static CommandSpec spec(String name) {
        Command command = Main.command(name);
        CommandSpec spec = CommandSpec.create().name(command.name());
        spec.usageMessage()
                .description(command.description().toArray(new String[0]))
                .sortOptions(false)
                .width(100)
                .abbreviateSynopsis(true);
        Command.Positionals positionals = command.positionals();
        if (positionals != null) {
            spec.addPositional(PositionalParamSpec.builder()
                    .type(String[].class)
                    .arity("0..*")
                    .paramLabel(positionals.label())
                    .hideParamSyntax(true)
                    .description(positionals.description())
                    .build());
        }
        for (Option option : command.options()) {
            spec.addOption(builder(option).order(spec.options().size()).build());
        }
        return spec;
    }

    private static OptionSpec.Builder builder(Option option) {
        OptionSpec.Builder builder = OptionSpec.builder(option.names().toArray(new String[0]))
                .description(option.description())
                .usageHelp(option.longName().equals("--help"))
                .versionHelp(option.longName().equals("--version"));
        if (!option.choices().isEmpty()) {
            builder.completionCandidates(option.choices());
        }
        return switch (option.kind()) {
            case FLAG -> builder.type(boolean.class);
            case SINGLE -> builder.type(String.class).paramLabel(option.label());
            case REPEATED -> builder.type(String[].class).arity("1").paramLabel(option.label());
            case LIST -> builder.type(String[].class).arity("1..*").paramLabel(option.label());
        };
    }
}
