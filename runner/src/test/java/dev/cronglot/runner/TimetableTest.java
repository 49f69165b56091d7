package dev.cronglot.runner;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cronglot.Cron;
import dev.cronglot.crontab.Crontab;
import java.time.ZoneOffset;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class TimetableTest {
    @Test
    void losesAndDoublesNoFiringWhileItIsReplacedAllTheTime() {
        List<Long> seconds = new CopyOnWriteArrayList<>();
        Timetable timetable = new Timetable((task, due) -> seconds.add(due.getEpochSecond()));
        var job = Crontab.parse("@daily a\n", Crontab.Kind.USER).jobs().get(0);
        // The same times in two zones, so that each replacement takes one timer away and brings another.
        for (int round = 0; seconds.size() < 4; round++) {
            timetable.follow(List.of(new Task(
                    "id", "label", "file", job, Cron.parse("* * * * * *").in(ZoneOffset.ofHours(round % 2)))));
        }
        timetable.close();
        assertThat(seconds)
                .isEqualTo(LongStream.range(0, seconds.size())
                        .map(index -> seconds.get(0) + index)
                        .boxed()
                        .toList());
    }
}
