package dev.cronglot.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.codegen.docgen.manpage.ManPageGenerator;

/** Writes the shell completion and the sources of the man pages, for the build. It is not in the jar. */
public final class Manuals {
    private Manuals() {}

    /** Takes the folder to write to, and the version. */
    public static void main(String[] args) throws IOException {
        Path folder = Path.of(args[0]);
        CommandLine root = Help.tree();
        root.getCommandSpec().version("cronglot " + args[1]);
        root.getSubcommands()
                .values()
                .forEach(command -> command.getCommandSpec().version("cronglot " + args[1]));
        ManPageGenerator.generateManPage(
                folder.resolve("asciidoc").toFile(), null, new boolean[0], true, root.getCommandSpec());
        // The one script serves both shells: in zsh it loads bashcompinit itself.
        String script = AutoComplete.bash("cronglot", root);
        Files.writeString(
                Files.createDirectories(folder.resolve("share/bash-completion/completions"))
                        .resolve("cronglot"),
                script);
        Files.writeString(Files.createDirectories(folder.resolve("share/zsh")).resolve("cronglot.zsh"), script);
    }
}
