package dev.cronglot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.cronglot.explain.Explainer;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A fix gives what its author meant, or there is none. */
class AdviceTest {
    private static final List<String> KEYS =
            List.of("cron: ", "  - cron: ", "schedule = ", "\"schedule\": ", "CRON=", "app.job.cron=");
    private static final List<String> TAILS = List.of(
            " /usr/bin/backup.sh",
            "\troot run-parts /etc/cron.daily",
            " cd /app && ./report 5",
            " ./a -n 2 >/dev/null 2>&1",
            " echo hi",
            " php artisan schedule:run",
            " $HOME/bin/x",
            " A=1 b",
            " # morning",
            " # 5 past",
            "  #nightly",
            " // note");

    private static CronParseException refusal(String text, Dialect dialect) {
        return catchThrowableOfType(CronParseException.class, () -> {
            Cron _ = dialect == null ? Cron.parse(text) : Cron.parse(text, dialect);
        });
    }

    @ParameterizedTest(name = "{1}")
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
                    | 0 9, 17 * * *                          | 0 9,17 * * *       | splits a field
                    | * /5 * * * *                           | */5 * * * *        | splits a field
                    | 0 9 * * MON, WED                       | 0 9 * * MON,WED    | splits a field
                    | 0 9 - 17 * * 1 - 5                     | 0 9-17 * * 1-5     | splits a field
            QUARTZ  | 0 0 9 ? * 1 ,3                         | 0 0 9 ? * 1,3      | splits a field
                    | 30 9 * * 1-5 /usr/bin/backup.sh        | 30 9 * * 1-5       | is a command
                    | @daily backup                          | @daily             | is a command
                    | 0 9 * * * # morning                    | 0 9 * * *          | is a comment
                    | 0 9, 17 * * * ./a                      | 0 9,17 * * *       | splits a field
                    | cron: '0 0 * * *'                      | 0 0 * * *          | the key and the quotes
                    | "0 0 * * *"                            | 0 0 * * *          | the quotes
                    | "schedule": "0 0 * * *",               | 0 0 * * *          | the key and the quotes
                    | @Scheduled(cron = "0 0 9 * * MON")     | 0 0 9 * * MON      | the key and the quotes
                    | cron('H 9 * * *')                      | H 9 * * *          | the quotes
                    | 0 0 * * *"                             | 0 0 * * *          | the quote
                    | "0 24 * * *"                           | 0 0 * * *          | the quotes
                    | cron(0 12 * * * *)                     | cron(0 12 * * ? *) | exactly one day field
                    | TZ=UTC 0 6 * * *                       |                    | -z, with timeZone in a CronJob
                    | CRON_TZ=Asia/Tokyo 0 6 * * *           |                    | -z, with timeZone in a CronJob
            QUARTZ  | 0 12 * * ? *                           |                    | the order of Amazon EventBridge
                    | 0 0 L * *                              |                    | in quartz this is '0 0 0 L * ?'
                    | 0 0 * * 1#1                            |                    | in alibaba this is '0 0 0 ? * 1#1'
                    | 0 24 * * *                             | 0 0 * * *          | midnight is 0
                    | 0 24 * * MON                           |                    | begins the next day
                    | 0 9-24 * * *                           |                    | midnight is 0
            AZURE   | 0 0 9 ? * SAT-SUN                      |                    | what it does in quartz
            AZURE   | 0 0 9 ? * 2-6                          |                    | what it does in quartz
            AZURE   | 0 0 9 ? * MON-FRI                      | 0 0 9 * * MON-FRI  | has no ?
                    | Mon..Fri 09:00                         |                    | valid in systemd
            SYSTEMD | *:*/15                                 | *:0/15             | needs a first value
            SYSTEMD | *:*/7                                  | *:0..59/7          | needs a first value
            SYSTEMD | 9-17:00                                | 9..17:00           | unexpected '-'
            SYSTEMD | Sat..Mon 10:00                         | Mon,Sat,Sun 10:00  | runs backwards
            SYSTEMD | Mon, Tues 10:00                        | Mon,Tue 10:00      | Tues
            SYSTEMD | 2027-01-21T08:28                       | 2027-01-21 08:28   | no T
            SYSTEMD | @weekly                                | Sun                | no macros
            SYSTEMD | OnCalendar=daily                       | daily              | is a key
            SYSTEMD | daily # nightly                        | daily              | is a comment
            SYSTEMD | 12:00 europe/lisbon                    | 12:00 Europe/Lisbon | not a zone
            SYSTEMD | 0 9 * * 1-5                            |                    | valid in unix
            SYSTEMD | daily 03:00                            | 03:00              | only a zone may accompany
            SYSTEMD | Mon 06:30,12:30,18:30                  | Mon 06,12,18:30    | whole times cannot be listed
            AIRFLOW | 0 0 * * 5L                             | 0 0 * * L5         | uses L
            AIRFLOW | 0 0 LW * *                             | 0 0 31W * *        | uses W
            GITLAB  | 0 0 * * FRIL                           | 0 0 * * FRI#L      | uses L
            AIRFLOW | 0 9 * * 7 30                           | 0 9 * * 0 30       | 7 for Sunday
            CRON4J  | 5/10 * * * *                           | 5-59/10 * * * *    | a step needs a range
            VERCEL  | 0 9 * * MON                            | 0 9 * * 1          | takes no names
            CLOUDFLARE | 0 9 * * 0                           | 0 9 * * SUN        | out of range
            CLOUDFLARE | 0 9 * * 0,6                         |                    | if 1 is Monday
            SPRING  | -                                      |                    | switches a @Scheduled job off
            UNIX    | 0 9 * * mon to fri                     |                    | 5 fields
            UNIX    | 0 9 * * * utc                          |                    | a zone cannot follow
            QUARTZ  | 0 0 9 * * ? Asia/Tokyo                 |                    | year
                    | 1O * * * *                             | 10 * * * *         | unexpected 'O'
                    | */1O * * * *                           | */10 * * * *       | unexpected 'O'
                    | 3O 9 * * *                             | 30 9 * * *         | unexpected 'O'
                    | 0 0 7-3O * *                           | 0 0 7-30 * *       | unexpected 'O'
                    | 0 1O 9 * * *                           | 0 10 9 * * *       | unexpected 'O'
            QUARTZ  | 0 0 9 * * ? 20Z7                       |                    | unexpected 'Z'
                    | 0 0 9 * * ? asia/tokyo                 | 0 0 9 * * ? Asia/Tokyo | not a zone
                    | 0 9 * * 1F                             |                    | unexpected 'F'
                    | 1+5 * * * *                            |                    | unexpected '+'
            AWS     | 0 0 9 * * *                            |                    | (valid in spring, azure)
            AWS     | 0 */5 * * * *                          |                    | (valid in spring, azure)
            AWS     | 0 0 9 * * 1-5                          |                    | (valid in spring, azure)
            AWS     | "0 0 9 * * *"                          |                    | only if the first field is the minute
            AWS     | cron(0 0 9 * * *)                      | cron(0 0 9 * ? *)  | exactly one day field
            QUARTZ  | 0 0 9 * * 1-5                          |                    | '0 0 9 ? * MON-FRI' if 1 is Monday
            QUARTZ  | 0 0 9 * * 1-5                          |                    | '0 0 9 ? * SUN-THU' if 1 is Sunday
            QUARTZ  | 0 0 9 * * 1#2                          |                    | '0 0 9 ? * MON#2' if 1 is Monday
            QUARTZ  | 0 0 9 ? * 0,6                          |                    | '0 0 9 ? * SUN,SAT' if 1 is Monday
            QUARTZ  | 0 0 9 * * 0,6                          |                    | out of range
            QUARTZ  | 0 0 9 * * 1-7                          | 0 0 9 ? * 1-7      | exactly one day field
            AWS     | cron(0 9 * * 1-5 *)                    |                    | 'cron(0 9 ? * MON-FRI *)' if 1 is Monday
            AWS     | cron(0 9 * * 7 *)                      |                    | 'cron(0 9 ? * SAT *)' if 1 is Sunday
                    | 0 9-5 * * 1-5                          |                    | 9-17 to end at 5 pm, or 9-23,0-5
                    | 0 8-6 * * *                            |                    | 8-18 to end at 6 pm, or 8-23,0-6
                    | 0 13-6 * * *                           | 0 13-23,0-6 * * *  | runs backwards
                    | 0 9, 17 * *                            |                    | empty item
                    | 0 9 ,17 * *                            |                    | empty item
                    | * /5 * * *                             |                    | unexpected '/'
                    | 0 9, * * *                             | 0 9 * * *          | empty item
                    | @Scheduled(cron = "0 0 9 * * MON-FRI", zone = "Europe/Paris") | | the zone Europe/Paris
            SPRING  | @Scheduled(zone = ZONE, cron = "0 0 9 * * *") |             | sets a zone
                    | schedule: "TZ=Asia/Tokyo 0 9 * * *"    |                    | a zone cannot stand in front
                    | # 0 9 * * *                            | 0 9 * * *          | makes the line a comment
                    | 0 9 * * * UTC                          |                    | a zone cannot follow
                    | 0 9 * * MON WED                        |                    | ',' for a list, or '-' for a range
                    | 0 9 * * 1 #2                           |                    | either a comment, or an n-th weekday
                    | triggers { cron('H/15 * * * *') }      | H/15 * * * *       | the code around the quotes
                    | [TimerTrigger("0 30 9 * * 1-5")]       | 0 30 9 * * 1-5     | the code around the quotes
                    | either("0 9 * * *", "0 17 * * *")      |                    | the code around the quotes
                    | 0 9 * * * add --at="1 2 3 4 5"         | 0 9 * * *          | is a command
            UNIX    | 0 15 10 ? * 6L                         |                    | read it differently: in quartz
            UNIX    | 30 9 1 5 * *                           |                    | 5 fields
            """)
    void namesTheCauseAndFixesOnlyWhatIsCertain(Dialect dialect, String text, String fix, String words) {
        CronParseException error = refusal(text, dialect);
        assertThat(error).hasMessageContaining(words);
        assertThat(error.fix().orElse(null)).isEqualTo(fix);
    }

    @ParameterizedTest(name = "{1}")
    @CsvSource(delimiter = '|', textBlock = """
                    | 0 22-6 * * *       | []
                    | 0 9 * * SAT-SUN    | []
            QUARTZ  | 0 0 9 ? * 2,6#3    | []
            QUARTZ  | 0 0 9 ? * MON,FRI#3 | [alibaba, spring]
                    | 0 9 * * MONDAY     | [azure]
            UNIX    | 0 15 10 ? * 6L     | []
            UNIX    | 0 15 10 ? * FRIL   | [quartz, alibaba, spring]
            UNIX    | cron(0 9 ? * 2 *)  | [aws]
            SPRING  | 0 0 9 ? * 2 *      | [alibaba]
            SPRING  | 0 0 9 ? * 6L 2027  | [alibaba]
            SPRING  | 0 0 9-5 * * ?      | []
            QUARTZ  | 0 0 9 * * 1-5      | []
            AWS     | 0 9 * * 1-5 *      | []
            QUARTZ  | 0 0 12 * ?         | []
            QUARTZ  | 0 0/90 * * * ?     | []
            QUARTZ  | 0 0/60 * * * ?     | [spring]
            """)
    void pointsOnlyToDialectsThatMeanTheSame(Dialect dialect, String text, String dialects) {
        assertThat(refusal(text, dialect).validIn()).hasToString(dialects);
    }

    @Test
    void anEmptyTextThatJenkinsTakesIsCalledEmpty() {
        assertThat(Explainer.in(Locale.ENGLISH).explain(Cron.parse("", Dialect.JENKINS)))
                .isEqualTo("Never fires, as it is empty");
    }

    @Test
    void anyFixForADamagedExpressionRestoresItsTimes() {
        Samples samples = new Samples();
        Random random = samples.random();
        int refused = 0;
        int fixed = 0;
        for (int round = 0; round < 10_000; round++) {
            Samples.Sample sample = samples.next();
            String damaged = damage(sample, random);
            // With no dialect named, only the first nine are tried.
            boolean named = random.nextBoolean() || sample.dialect().compareTo(Dialect.JENKINS) > 0;
            CronParseException error = refusal(damaged, named ? sample.dialect() : null);
            refused += error == null || error.isAmbiguous() ? 0 : 1;
            if (error != null && error.fix().isPresent()) {
                fixed++;
                String context = sample + " as '" + damaged + "': " + error.getMessage();
                assertThat(refusal(error.fix().get(), sample.dialect()))
                        .as(context)
                        .isNull();
                assertThat(Cron.parse(error.fix().get(), sample.dialect()).patterns())
                        .as(context)
                        .isEqualTo(sample.cron().patterns());
            }
        }
        assertThat(fixed).isGreaterThan(refused * 2 / 3);
    }

    /** A blank, or something around it, or both; or a letter for a digit. */
    private static String damage(Samples.Sample sample, Random random) {
        String text = sample.text();
        int at = 1 + random.nextInt(text.length() - 1);
        String split = text.substring(0, at) + " " + text.substring(at);
        // A blank can make another valid expression, after which nobody could know what was meant.
        String inner =
                random.nextInt(3) == 0 && Cron.readings(split).isEmpty() && refusal(split, sample.dialect()) != null
                        ? split
                        : text;
        String quote = List.of("'", "\"", "`").get(random.nextInt(3));
        String key = KEYS.get(random.nextInt(KEYS.size()));
        return switch (random.nextInt(8)) {
            case 0 -> quote + inner + quote;
            case 1 -> key + inner;
            case 2 -> key + quote + inner + quote + (random.nextBoolean() ? "," : " # note");
            case 3 -> inner + TAILS.get(random.nextInt(TAILS.size()));
            case 4 -> "[Trigger(" + quote + inner + quote + ")]";
            case 5 -> mistyped(text, random);
            default -> split;
        };
    }

    /** One digit, which is not the first of its number, as the letter that looks most like it. */
    private static String mistyped(String text, Random random) {
        int[] digits = IntStream.range(1, text.length())
                .filter(index -> Character.isDigit(text.charAt(index - 1)) && Character.isDigit(text.charAt(index)))
                .toArray();
        if (digits.length == 0) {
            return text;
        }
        int at = digits[random.nextInt(digits.length)];
        return text.substring(0, at) + "OIZEASGTBg".charAt(text.charAt(at) - '0') + text.substring(at + 1);
    }
}
