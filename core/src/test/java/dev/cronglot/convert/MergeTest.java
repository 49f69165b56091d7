package dev.cronglot.convert;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cronglot.Cron;
import dev.cronglot.Dialect;
import dev.cronglot.Samples;
import dev.cronglot.internal.pattern.MaskPattern;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class MergeTest {
    // Few values, so that two patterns often share most fields.
    private static final List<List<String>> FIELDS = List.of(
            List.of("0"),
            List.of("0", "0,30"),
            List.of("9", "10", "9-10"),
            List.of("1", "1,31", "31", "L", "29", "*"),
            List.of("1", "2", "4", "1,2", "*"),
            List.of("?"),
            List.of("*", "*", "2027", "2028"));

    private final Random random = new Random(Samples.SEED);

    @Test
    void joinsTwoPatternsJustWhereTheirHullAddsNoTime() {
        int joined = 0;
        for (int round = 0; round < 5000; round++) {
            MaskPattern first = pattern();
            MaskPattern second = pattern();
            if (first.isEmpty() || second.isEmpty()) {
                continue;
            }
            MaskPattern hull = Merge.hull(first, second);
            boolean addsNothing = hull.minus(first).stream()
                    .allMatch(rest -> rest.minus(second).isEmpty());
            List<MaskPattern> union = new ArrayList<>(List.of(first));
            Merge.into(union, second);

            assertThat(union)
                    .as("seed %d", Samples.SEED)
                    .isEqualTo(addsNothing ? List.of(hull) : List.of(first, second));
            joined += addsNothing ? 1 : 0;
        }
        assertThat(joined).isGreaterThan(200);
    }

    private MaskPattern pattern() {
        List<String> fields = FIELDS.stream()
                .map(values -> values.get(random.nextInt(values.size())))
                .toList();
        return MaskPattern.all(
                        Cron.parse(String.join(" ", fields), Dialect.QUARTZ).patterns())
                .get(0);
    }
}
