package dev.cronglot.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cronglot.Schedule;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** English and schedule text, through each command. */
class ScheduleTextCommandsTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            hourly                                                        | 0 | Every hour, on the hour
            biweekly                                                      | 1 | [two-meanings]
            'weekdays at 9 except holidays of FR' -z Europe/Paris         | 0 | at 09:00, Monday through Friday except holidays of FR in Europe/Paris
            '@every 90m'                                                  | 0 | It has times once it has a start
            next '@every 90m'                                             | 1 | [needs-start]
            next '@every 90m starting 2027-01-04' -d kubernetes -n 2      | 0 | Mon 2027-01-04 01:30:00
            next '0 0 9 ? * 2 except 2027-01-04' -d quartz -n 1           | 0 | Mon 2027-01-11 09:00:00
            next daily -d unix                                            | 1 | [field-count]
            next 'daily in Asia/Tokyo' -z UTC                             | 2 | names the zone Asia/Tokyo
            next 'jenkins(H H * * *) except weekends' --job-name a -n 1   | 0 | Mon 2027-01-04
            next 'every Saturday except weekends'                         | 1 | reached its limit
            next 'every Saturday except weekends' --json                  | 1 | [],"error":{"code":"search-limit"
            next 'daily until 2027-01-03'                                 | 0 | It fires no more.
            next 'every 2 days at 2:30 starting 2027-03-28' -z CET -n 1   | 0 | (moved from 02:30 by the clock change)
            prev 'every 7 hours starting 2027-01-01' -n 1                 | 0 | Sat 2027-01-02 11:00:00
            calendar 'daily except holidays of FR' --month 2027-05        | 0 | 27 runs
            calendar 'daily except holidays of FR and DE' --month 2027-10 | 0 | 30 runs
            explain 'rate(1 day)'                                         | 0 | Every 24 hours
            explain 1.12:00:00 -d azure                                   | 0 | Every 36 hours
            explain 'every 2 weeks starting 2027-01-04' --lang fr         | 0 | Toutes les 2 semaines, le lundi à 00:00, à compter du 2027-01-04
            check 'weekdays at 9'                                         | 0 | ""
            check 'every day at 9' -d systemd                             | 1 | error
            check 'daily at 2:30' -z Europe/Paris                         | 1 | [dst-moved]
            check 'daily at 2:30 except weekends' -z Europe/Paris         | 0 | ""
            check 'every 15 minutes' -z Europe/Paris                      | 0 | ""
            check 'on the 31st'                                           | 1 | [missing-day]
            check 'hourly from 9 to 5'                                    | 1 | try: hourly from 9 to 5pm
            check 'every 2 hours on weekdays starting 2027-01-11T09:00'   | 1 | first run is at 10:00 on Monday
            check 'every 2 hours on weekdays starting 2027-01-11T08:00'   | 0 | ""
            check 'weekdays at 9 starting 2027-01-11'                     | 0 | ""
            check 'weekdays at 9 from 2027-01-11T08:00'                   | 0 | ""
            check 'hourly from 22 to 5'                                   | 0 | ""
            check 'daily until 2026-01-01'                                | 1 | [never-again]
            check 'every Saturday except weekends'                        | 1 | [never-fires]
            check 'unix(*/7 * * * *) until 2028-01-01'                    | 1 | [uneven-step]
            check '24:00:00'                                              | 1 | as 24 days
            check '24:00:00 starting 2027-01-04'                          | 1 | as 24 days
            convert 'every 90 minutes' --to unix                          | 0 | 30 1-22/3 * * *
            convert 'weekdays at 9 in Asia/Tokyo' --to github             | 0 | 0 0 * * MON-FRI
            convert 'daily at 9 until 2027-06-30' --to aws                | 0 | cron(0 9 * 1-6 ? 2027)
            convert 'daily at 9 until 2027-06-30' --to unix               | 1 | guard:
            convert 'every 3 months starting 2026-01-31' --to quartz      | 0 | 0 0 0 L 1,4,7,10 ?
            convert 'every 2 weeks starting 2027-01-04' --to unix         | 1 | a step of 2 weeks
            convert 'daily except holidays of FR' --to quartz             | 1 | the holidays of FR
            convert 'rate(90 minutes)' --to kubernetes                    | 0 | @every 1h30m
            convert '@every 36h' --to azure                               | 0 | 1.12:00:00
            convert '01:00:00' --to alibaba --json                        | 0 | ["rate(1h)"]
            convert '@every 1m' --to aws                                  | 0 | rate(1 minute)
            convert 'rate(5 minutes)' --to unix                           | 0 | */5 * * * *
            convert '@every 2h' --to unix -z Europe/Paris                 | 1 | it counts elapsed time
            convert '@every 7h' --to unix                                 | 1 | does not divide a day
            convert 'daily at 9'                                          | 2 | say which dialect
            diff hourly '0 0 * * * ?' -d quartz                           | 0 | same
            diff 'every weekday at 9' 'daily at 9 except weekends'        | 0 | same
            diff '@every 90m' 'rate(90 minutes)'                          | 0 | same
            diff 'weekdays at 9 except holidays of FR' '0 9 * * 1-5'      | 1 | Mon 2027-03-29 09:00:00
            diff 'every 2 days starting 2027-01-04' 'every 48 hours starting 2027-01-04' -z CET | 1 | overlapping
            diff 'every 2 days starting 2027-01-04' 'every 48 hours starting 2027-01-04' -z UTC | 0 | same
            diff 'daily except holidays of TR' 'daily at 9 except holidays of TR' -z Asia/Istanbul | 2 | cannot be compared exactly
            """)
    void answers(String arguments, int status, String shown) {
        Call call = Call.of(arguments);
        assertThat(call.out() + call.err()).contains(shown);
        assertThat(call.status()).isEqualTo(status);
    }

    @Test
    void aPlatformsExpressionStaysInItsZoneUnlessAnotherIsNamed() {
        assertThat(Call.in("Asia/Tokyo", "next 'aws(0 9 * * ? *) except weekends' -n 1")
                        .out())
                .contains("09:00:00 +00:00");
        assertThat(Call.in("Asia/Tokyo", "next 'daily at 9 except weekends' -n 1")
                        .out())
                .contains("09:00:00 +09:00");
    }

    @Test
    void aCrontabTakesThem() {
        String crontab =
                "@(every 2 weeks on Monday at 09:00 starting 2027-01-04) ./payroll\n@every 36h ./sync\n@(every Saturday except weekends) ./never\n";
        assertThat(Call.of("agenda -f - -n 3", crontab, Map.of()).out())
                .containsSubsequence("2027-01-03 12:00:00", "./sync", "2027-01-04 09:00:00", "./payroll");
        assertThat(Call.of("check -f -", crontab, Map.of()).out())
                .containsOnlyOnce("[")
                .contains(":3:3: error", "[never-fires]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            @every 90m ./sync                                  | 1 | :1:1: warning: cronglot runs '@every 90m', but
            @(@every 90m) ./sync                               | 0 | ""
            @every 1d ./sync                                   | 1 | :1:1: error
            @every 0s ./sync                                   | 1 | a positive duration
            @every 1h 30m ./sync                               | 1 | '30m' would be taken for the command
            @(hourly) except weekends ./a                      | 1 | 'except' would be taken for the command
            @(hourly) until ./a                                | 0 | ""
            every day at 9 ./a b                               | 1 | English goes in brackets
            @(daily at nein) ./a                               | 1 | :1:12: error: 'nein'
            @(daily at 9 ./a                                   | 1 | this bracket is not closed
            @(daily at 9)                                      | 1 | [missing-command]
            @(jenkins(H H * * *) for job "a)b") ./a (b)        | 0 | ""
            CRONGLOT_DIALECT=aws;rate(5 minutes) ./a           | 0 | ""
            CRONGLOT_DIALECT=azure;01:30:00 ./a                | 0 | ""
            CRONGLOT_DIALECT=quartz;@(0 0 9 ? * 6L except 2027-01-29) ./a | 0 | ""
            """)
    void aCrontabsLineIsChecked(String lines, int status, String shown) {
        Call call = Call.of("check -f -", lines.replace(';', '\n') + "\n", Map.of());
        assertThat(call.out()).contains(shown);
        assertThat(call.status()).as(call.out()).isEqualTo(status);
    }

    @Test
    void aCrontabsEnglishMovesWhereItCanBeConverted() {
        Call call = Call.of(
                "convert -f - --to kubernetes --image x -z UTC",
                "@(weekdays at 9) a\n@(every 7 hours starting 2027-01-01) b\n",
                Map.of());
        assertThat(Manifest.allIn(call.out())).hasSize(1);
        assertThat(call.out()).contains("0 9 * * MON-FRI");
        assertThat(call.err()).contains("the job is left out: its step does not divide a day");
    }

    static Stream<String> storedTexts() throws IOException {
        return Files.readAllLines(Path.of("../docs/schedules.md")).stream()
                .filter(line -> line.matches("\\| `.*` \\| (\\S+Z|none) \\|"));
    }

    /** A row of that table may be added, but never changed or removed. */
    @ParameterizedTest
    @MethodSource("storedTexts")
    void aStoredTextKeepsItsMeaning(String row) {
        String[] cells = row.split("\\| `|` \\| | \\|$", -1);
        Schedule schedule = Schedule.parse(cells[1]);
        assertThat(schedule.next(Instant.parse("2027-01-01T00:00:00Z"))
                        .map(Instant::toString)
                        .orElse("none"))
                .isEqualTo(cells[2]);
        assertThat(Schedule.parse(schedule.toString())).isEqualTo(schedule);
    }
}
