package dev.cronglot.convert;

import dev.cronglot.internal.pattern.MaskPattern;
import dev.cronglot.internal.search.Patterns;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Optional;

/** Firings that patterns hold. */
record PatternFirings(List<MaskPattern> patterns) implements FiringSet {
    @Override
    public boolean isEmpty() {
        return patterns.isEmpty();
    }

    @Override
    public Optional<LocalDateTime> next(LocalDateTime after) {
        return Patterns.next(patterns, after);
    }
}
