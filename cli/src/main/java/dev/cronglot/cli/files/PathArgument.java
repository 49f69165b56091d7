package dev.cronglot.cli.files;

import dev.cronglot.answers.Failure;
import dev.cronglot.text.Prose;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;

/** Reads a path that was given on the command line. */
public final class PathArgument {
    private PathArgument() {}

    public static Path parse(String text) {
        try {
            return Path.of(text);
        } catch (InvalidPathException e) {
            throw Failure.wrongCall(Prose.quote(text) + " is not a path: " + e.getReason());
        }
    }
}
