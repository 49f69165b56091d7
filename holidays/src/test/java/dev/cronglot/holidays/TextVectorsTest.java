package dev.cronglot.holidays;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cronglot.CronParseException;
import dev.cronglot.Schedule;
import dev.cronglot.ScheduleText;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/** The vectors of schedule text. They are in this module because some of them name countries. */
class TextVectorsTest {
    @ParameterizedTest(name = "{1} in {2} after {3}")
    @CsvFileSource(
            resources = "/vectors/text.tsv",
            delimiter = '\t',
            numLinesToSkip = 1,
            ignoreLeadingAndTrailingWhitespace = false)
    void firesAsTheModelDoes(String dialect, String text, ZoneId zone, Instant after, String expected) {
        assertThat(ScheduleText.resembles(text)).isTrue();
        if (expected.equals("invalid")) {
            assertThatThrownBy(() -> Schedule.parse(text, zone)).isInstanceOf(CronParseException.class);
            return;
        }
        Schedule schedule = Schedule.parse(text, zone);
        List<Instant> times = schedule.after(after).limit(6).toList();
        boolean ends = times.size() < 5 || (times.size() == 5 && expected.endsWith("end"));
        assertThat(Stream.concat(
                        times.stream().limit(5).map(Instant::toString), ends ? Stream.of("end") : Stream.empty()))
                .containsExactly(expected.split(","));
        assertThat(Schedule.parse(schedule.toString())).isEqualTo(schedule).hasSameHashCodeAs(schedule);
    }
}
