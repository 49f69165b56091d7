package dev.cronglot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.cronglot.calendar.Field;
import dev.cronglot.explain.Explainer;
import dev.cronglot.internal.pattern.MaskPattern;
import dev.cronglot.internal.schedule.PatternSchedule;
import dev.cronglot.internal.schedule.Union;
import dev.cronglot.internal.search.Patterns;
import dev.cronglot.syntax.Notation;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;

class EnglishTest {
    private static final ZoneId UTC = ZoneId.of("UTC");
    private static final Notation SPRING_WITH_YEARS = Dialect.SPRING
            .derive("spring-with-years")
            .fields(Field.values())
            .optional(Field.YEAR)
            .build();

    /** Its wall-clock times, whatever its rules for clock changes. */
    private static List<MaskPattern> patternsOf(Schedule schedule) {
        return schedule instanceof Union union
                ? union.members.stream()
                        .flatMap(member -> patternsOf(member).stream())
                        .toList()
                : ((PatternSchedule) schedule).patterns();
    }

    @ParameterizedTest
    @CsvFileSource(resources = "/english/wordings.tsv", delimiter = '\t', numLinesToSkip = 1)
    void readsWhatPeopleType(String wording, String expressions) {
        List<MaskPattern> expected = Stream.of(expressions.split(" ; "))
                .map(text -> (MaskPattern) Cron.parse(text, SPRING_WITH_YEARS).pattern())
                .toList();
        Schedule schedule = Schedule.parse(wording, UTC);

        assertThat(Patterns.same(patternsOf(schedule), expected))
                .as("%s is %s", wording, schedule)
                .isTrue();
        assertThat(ScheduleText.resembles(wording)).as(wording).isTrue();
        assertThat(Schedule.parse(schedule.toString())).isEqualTo(schedule);
    }

    /** Each sample comes with copies in which some fields are stars, since those have sentences of their own. */
    @Test
    void everySentenceOfAnExpressionParsesBack() {
        Explainer english = Explainer.in(Locale.ENGLISH);
        Samples samples = new Samples();
        for (int round = 0; round < 6000; round++) {
            Samples.Sample sample = samples.next();
            Cron cron = sample.cron();
            for (Field field : List.of(Field.MONTH, Field.HOUR, Field.MINUTE, Field.YEAR)) {
                String sentence = english.explain(cron);
                List<MaskPattern> read = patternsOf(Schedule.parse(sentence, UTC));
                assertThat(Patterns.same(read, MaskPattern.all(cron.patterns())))
                        .as("%s(%s): %s", cron.notation(), cron.text(), sentence)
                        .isTrue();
                boolean starrable = cron.notation() != Dialect.SYSTEMD
                        && cron.syntaxTree().field(field).isPresent();
                cron = starrable && samples.random().nextBoolean() ? cron.withField(field, "*") : cron;
            }
        }
    }

    @ParameterizedTest
    @CsvFileSource(resources = "/sentences/en.tsv", delimiter = '\t', numLinesToSkip = 1)
    void everySentenceOfTheTableParsesBack(String source, String sentence) {
        String[] expression = source.replace("\\n", "\n").split(" ", 2);
        Cron cron = Cron.parse(expression[1], Dialect.named(expression[0]));
        Schedule read = Schedule.parse(sentence, UTC);

        assertThat(Patterns.same(patternsOf(read), MaskPattern.all(cron.patterns())))
                .as(sentence)
                .isTrue();
        assertThat(read.zone().normalized()).isEqualTo(cron.zone().orElse(UTC).normalized());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            every other Monday starting 2027-01-04             | every 2 weeks on Monday at 00:00 starting 2027-01-04
            fortnightly at 9 from 2027-01-06                   | every 2 weeks on Wednesday at 09:00 starting 2027-01-06
            quarterly starting on 2027-01-15 at 9am            | every 3 months at 09:00 starting 2027-01-15
            every third day starting 2027-01-04 08:00          | every 3 days at 08:00 starting 2027-01-04
            every 7 hours starting 2027-01-04 at 9am           | every 7 hours starting 2027-01-04T09:00
            every 2 days at 9 and 17 starting 2027-01-04T12:00 | every 2 days at 09:00 and 17:00 starting 2027-01-04T12:00
            every Monday starting 2027-01-04 at 9am            | at 09:00 every Monday from 2027-01-04
            @every 1h30m starting 2027-01-04T08:00Z            | every 90 minutes starting 2027-01-04T08:00
            rate(1 day) from 2027-01-04                        | every 24 hours starting 2027-01-04
            azure(1.12:00:00) starting 2027-01-04              | every 36 hours starting 2027-01-04
            24:00:00 starting 2027-01-04                       | every 576 hours starting 2027-01-04
            0 9 * * 1-5 except 2027-12-24                      | unix(0 9 * * 1-5) except 2027-12-24
            k8s(@daily) until 2027-06-30 17:00                 | kubernetes(@daily) until 2027-06-30T17:00
            daily at 9 from 2027-03-01 to 2027-03-31           | at 09:00 every day from 2027-03-01 until 2027-03-31
            daily at 9 except on Sundays                       | at 09:00 every day except every Sunday
            daily at 9 except Saturday and Sunday              | at 09:00 every day except weekends
            daily at 9 except in August                        | at 09:00 every day except every day in August
            daily at 9 except December 25 and weekends         | at 09:00 every day except weekends and on the 25th of December
            daily at 9 except 2027-05-02, 2027-05-01           | at 09:00 every day except 2027-05-01 to 2027-05-02
            daily at 9 except from 2027-05-01 to 2027-05-09    | at 09:00 every day except 2027-05-01 to 2027-05-09
            every Monday starting 2027-03-01 9am               | at 09:00 every Monday from 2027-03-01
            every 2 weeks starting January 5, 2027             | every 2 weeks on Tuesday at 00:00 starting 2027-01-05
            daily from 5 March 2027 until 1st of May 2027      | at 00:00 every day from 2027-03-05 until 2027-05-01
            daily at 9 but Sundays                             | at 09:00 every day except every Sunday
            daily at 9 UTC                                     | at 09:00 every day
            every 12 hours                                     | every 12 hours
            at 0 and 12                                        | at 00:00 and 12:00 every day
            every 15 minutes from 9am to 5pm                   | every 15 minutes from 09:00 to 17:00
            """)
    void isWrittenInOneWay(String wording, String text) {
        assertThat(Schedule.parse(wording, UTC)).hasToString(text + " in UTC");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            biweekly                                   | two-meanings        | biweekly             | 'every 2 weeks starting 2027-01-04', or 'every Monday and Thursday'
            twice a week                               | two-meanings        | twice a week         | 'every Monday and Thursday'
            twice an hour                              | two-meanings        | twice an hour        | 'every 30 minutes'
            twice a day at 9                           | two-meanings        | twice a day at 9     | 'at 9am and 5pm'
            every morning                              | two-meanings        | every morning        | 'every day at 7am'
            every evening at 6am                       | two-meanings        | every evening at 6am | 'every day at 6pm'
            hourly between 2 and 4pm                   | two-meanings        | between 2 and 4pm    | '2am' or '2pm'
            at 1, 3 and 5 pm                           | two-meanings        | 1, 3 and 5 pm        | '3am' or '3pm'
            hourly from 9am to 5                       | two-meanings        | from 9am to 5        | '5am' or '5pm'
            hourly from midnight to midnight           | two-meanings        | from midnight to midnight | no window
            at 12 in the evening                       | two-meanings        | 12                   | 'midnight'
            every 6M starting 2027-02-01               | two-meanings        | M                    | 'months'
            Monday or Friday at 9                      | two-meanings        | or Friday at 9       | 'and'
            at 9 on Monday or Friday                   | two-meanings        | or Friday            | 'and'
            at 9am or 5pm on weekdays                  | two-meanings        | or 5pm on weekdays   | 'and'
            1st and 3rd Tuesday and Thursday           | two-meanings        | 1st and 3rd Tuesday and Thursday | every Friday
            the first weekend of the month             | two-meanings        | first weekend        | first Saturday
            Jan 1 and July 4 2028                      | two-meanings        | July 4 2028          | 'in' before the year
            annually in June                           | two-meanings        | annually in June     | 'on the 1st'
            17:00:00                                   | needs-start         | 17:00:00             | 'at 17:00:00'
            quarterly                                  | needs-start         | quarterly            | January, April
            @every -5m starting 2027-01-04             | bad-step            | @every -5m           | positive
            Monday 9                                   | unexpected-word     | 9                    | 'at' before an hour
            next Monday                                | unexpected-word     | next                 | 'every Monday'
            every 15 minutes until 5pm                 | unexpected-word     | 5                    | 'from 9am to 5pm'
            daily from 01/03/2027                      | unexpected-word     | 01                   | 2027-01-04
            daily from 2027-03-01 at 9                 | unexpected-word     | at                   | before 'from'
            daily between 2027-03-01 and 2027-03-05    | unexpected-word     | between              | 'until'
            at 9 except Saturday or Sunday             | unexpected-word     | or                   | 'and' between
            weekdays at 9, not on holidays             | incomplete-item     | ""                   | 'holidays of FR'
            Friday night at 2am                        | two-meanings        | Friday night at 2am  | 'every Saturday at 02:00'
            every second Monday                        | two-meanings        | second Monday        | 'on the second Monday of every month'
            every 2nd day of the month                 | two-meanings        | 2nd day              | 'every 2 days starting
            every January at 9                         | two-meanings        | every January at 9   | 'on the 1st'
            on the last business day of the month      | two-meanings        | business day         | 'except holidays of FR'
            hourly during business hours               | two-meanings        | business hours       | 'from 9am to 5pm
            every few hours                            | two-meanings        | few                  | 'every 3 hours'
            Monday at 9 and every 2 hours              | two-meanings        | every 2 hours        | 'or'
            0 15 10 ? * 6L until 2028-01-01            | two-meanings        | 0 15 10 ? * 6L       | 'quartz(0 15 10 ? * 6L)'
            every 7 hours                              | needs-start         | every 7 hours        | 'every 7 hours starting 2027-01-04T08:00'
            monthly                                    | needs-start         | monthly              | 'on the 1st of every month'
            @every 90m                                 | needs-start         | @every 90m           | '@every 90m starting
            jenkins(H H * * *)                         | needs-job-name      | jenkins(H H * * *)   | for job
            every day at 9am sharpish                  | unexpected-word     | sharpish             | 'or', 'from', 'until', 'except'
            every 5 banana                             | unexpected-word     | banana               | seconds, minutes, hours, days
            every banana at 9                          | unexpected-word     | banana               | 'Monday'
            banana                                     | unexpected-word     | banana               | 'at 9:30am'
            daily at teatime                           | unexpected-word     | teatime              | 9:30am
            every 2 weeks sharp starting 2027-01-04    | unexpected-word     | sharp                | 'at 9:30am'
            every 1.5 hours                            | unexpected-word     | .                    | seconds, minutes
            daily until June                           | unexpected-word     | June                 | 2027-01-04
            every 2 weeks starting Monday              | unexpected-word     | Monday               | 2027-01-04
            daily except Christmas                     | unexpected-word     | Christmas            | 'holidays of FR'
            daily except weekends moved away           | unexpected-word     | away                 | 'later'
            daily except holidays                      | incomplete-item     | ""                   | 'holidays of FR'
            hourly from 9am                            | incomplete-item     | ""                   | 'to'
            unix(0 9 * * 1                             | incomplete-item     | ""                   | closing bracket
            daily at 24:00                             | out-of-range        | 24:00                | midnight is 00:00
            daily at 13pm                              | out-of-range        | 13pm                 | 1 to 12
            on the 32nd                                | out-of-range        | 32nd                 | 31st
            on the sixth Monday                        | out-of-range        | sixth Monday         | 5th
            every 0 minutes                            | out-of-range        | 0 minutes            | from 1
            every 99999999999999 days                  | out-of-range        | 99999999999999 days  | from 1
            unix(0 25 * * *) in UTC                    | out-of-range        | 25                   | 0-23
            every February 30                          | bad-date            | February 30          | does not exist
            on the 31st of April                       | bad-date            | on the 31st of April | does not exist
            daily from 2027-02-30                      | bad-date            | 2027-02-30           | no real date
            daily from 2027-03-01 until 2027-02-01     | reversed-range      | until 2027-02-01     | before it starts
            daily except 2027-03-01 to 2027-02-01      | reversed-range      | 2027-03-01 to 2027-02-01 | before it starts
            at 9 on Monday at 10                       | conflicting-phrases | at 10                | 'or'
            every hour at 15                           | conflicting-phrases | at 15                | 'at 15 minutes past'
            every 7 hours on weekdays                  | conflicting-phrases | every 7 hours on weekdays | does not divide a day
            monthly on Monday                          | conflicting-phrases | monthly on Monday    | 'weekly on Monday'
            weekdays from 9am to 5pm                   | conflicting-phrases | weekdays from 9am to 5pm | 'every 15 minutes'
            Friday, March 5th at 9                     | two-meanings        | Friday, March 5th    | 'and' for the comma
            Friday, the 13th                           | two-meanings        | Friday, the 13th     | 'Friday the 13th'
            weekdays, June 1 to August 31              | two-meanings        | weekdays, June 1 to August 31 | 'weekdays from June to August'
            every Monday, 1st to 7th                   | two-meanings        | every Monday, 1st to 7th | if it is a Monday
            the 1st-15th, weekdays                     | two-meanings        | the 1st-15th, weekdays | may narrow
            Monday, March 1 and March 8                | two-meanings        | Monday, March 1 and March 8 | may narrow
            daily except Friday, December 24           | two-meanings        | Friday, December 24  | may narrow
            Tuesday, March 1, 2027                     | bad-date            | Tuesday, March 1, 2027 | is a Monday
            daily until Friday, 2027-03-01             | bad-date            | Friday, 2027-03-01   | is a Monday
            on the 1st and the last Friday             | two-meanings        | 1st and the last Friday | 'on the 1st and on the last Friday'
            on the 1st and the last weekday            | two-meanings        | 1st and the last weekday | can be a date
            hourly from 1pm to 5                       | two-meanings        | from 1pm to 5        | '5pm'
            at 9am and 5                               | two-meanings        | 9am and 5            | '5pm'
            hourly from noon to 5                      | two-meanings        | from noon to 5       | '5pm'
            at 9am, 12 and 3                           | two-meanings        | 9am, 12 and 3        | '3pm'
            hourly from 12 to 2am                      | two-meanings        | from 12 to 2am       | '12am'
            at 12, 3 and 6am                           | two-meanings        | 12, 3 and 6am        | '12am'
            daily except December 25 and the 1st       | two-meanings        | December 25 and the 1st | 'of every month'
            daily moved later                          | conflicting-phrases | moved later          | 'except weekends'
            daily in Paris                             | bad-zone            | Paris                | Europe/Paris
            systemd(09:00 Asia/Tokyo) in Europe/Paris  | bad-zone            | in Europe/Paris      | another zone
            quarz(0 0 9 * * ?)                         | unknown-name        | quarz                | quartz
            daily except holidays of FR                | bad-region          | FR                   | cronglot-holidays
            (((((((((daily)))))))))                    | too-long            | (                    | 8 levels
            """)
    void pointsAtWhatItRefuses(String text, String code, String found, String advice) {
        CronParseException error = catchThrowableOfType(CronParseException.class, () -> Schedule.parse(text, UTC));

        assertThat(error).as(text).isNotNull();
        assertThat(error.code() + " at " + error.found()).as(error.getMessage()).isEqualTo(code + " at " + found);
        assertThat(error.getMessage()).contains(advice);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            every wendesday at 9                 | every Wednesday at 9
            every 5 minuts                       | every 5 minutes
            evrey day                            | every day
            daily at 9 execpt weekends           | daily at 9 except weekends
            Mon–Fri at 9                         | Mon-Fri at 9
            quartz(0 0 9 * * *) except weekends  | quartz(0 0 9 * * ?) except weekends
            every thuesday                       |
            """)
    void hasAFixOnlyWhereOneIsCertain(String text, String fix) {
        assertThat(catchThrowableOfType(CronParseException.class, () -> Schedule.parse(text, UTC))
                        .fix())
                .isEqualTo(Optional.ofNullable(fix));
    }
}
