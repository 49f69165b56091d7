package dev.cronglot.internal.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.time.ZoneId;
import java.time.zone.ZoneOffsetTransition;
import java.util.List;
import org.junit.jupiter.api.Test;

class ClockChangesTest {
    @Test
    void areThoseOfTheJdkFromBothSidesOfEveryChange() {
        Instant end = Instant.parse("2040-01-01T00:00:00Z");
        for (String id : ZoneId.getAvailableZoneIds()) {
            ZoneId zone = ZoneId.of(id);
            for (Instant at = Instant.parse("2000-01-01T00:00:00Z"); at.isBefore(end); ) {
                for (Instant after : List.of(at.minusNanos(1), at, at.plusNanos(1))) {
                    assertThat(ClockChanges.next(zone, after))
                            .as("%s after %s", id, after)
                            .isEqualTo(zone.getRules().nextTransition(after));
                }
                ZoneOffsetTransition change = zone.getRules().nextTransition(at);
                at = change == null ? end : change.getInstant();
            }
        }
    }
}
