package dev.cronglot.runner.load;

import dev.cronglot.Dialect;
import dev.cronglot.crontab.Crontab;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * How crontabs are to be read.
 *
 * @param kind whether they have a user column, where their paths are not to decide
 */
public record CrontabFormat(Crontab.@Nullable Kind kind, Dialect dialect) {
    public Crontab.Kind kindOf(Path file) {
        return kind == null ? Crontab.Kind.of(file, dialect) : kind;
    }
}
