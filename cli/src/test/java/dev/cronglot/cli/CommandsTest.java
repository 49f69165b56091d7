package dev.cronglot.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class CommandsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            next '0 15 10 ? * 6L' -d quartz -z Asia/Jakarta          | 0 | /times/0     | 2027-01-29T10:15:00+07:00
            next @daily --after 2030-05-01 -z Asia/Tokyo             | 0 | /times/0     | 2030-05-02T00:00:00+09:00
            next @daily --after 2030-05-01T23:59:59.5-05:00          | 0 | /times/0     | 2030-05-03T00:00:00Z
            next '0 3 * * *' --after 2027-03-28T02:30 -z Europe/Paris | 0 | /times/0    | 2027-03-28T03:00:00+02:00
            next '30 2 28 3 *' -z Europe/Paris                       | 0 | /clockChanges/0/effect | moved
            next '0 0 9 * * ? GMT+8:00' -z GMT+8:00                  | 0 | /times/0     | 2027-01-03T09:00:00+08:00
            next 'H H * * *' -d jenkins --job-name job               | 0 | /times/0     | 2027-01-02T16:31:00Z
            prev '0 0 29 2 *'                                        | 0 | /times/1     | 2020-02-29T00:00:00Z
            next '0 15 10 ? * 6L'                                    | 2 | /error/code  | ambiguous
            next '0 0 9 * * ? Asia/Tokyo' -z UTC                     | 2 | /error/code  | zone-conflict
            next '0 9 * * *' -d vercel -z Asia/Tokyo                 | 0 | /times/0     | 2027-01-03T18:00:00+09:00
            diff '0 8 * * *' '0 23 * * *' -d unix -d vercel -z Asia/Tokyo | 0 | /relation | same
            convert '0 9 * * 0-7' -d supercronic --to unix           | 0 | /results/0   | 0 9 * * SUN-SAT
            next '0 9 * * *' -d google -z Asia/Tokyo                 | 0 | /zone        | Asia/Tokyo
            convert '0 9 * * *' -z Asia/Tokyo --to systemd           | 0 | /results/0   | *-*-* 09:00:00 Asia/Tokyo
            convert '0 8 * * 1-5' -z Asia/Tokyo --to cloudflare      | 0 | /results/0   | 0 23 * * SUN-THU
            convert '0 9 * * *' -z Europe/Paris --to vercel          | 1 | /cover/expressions/0 | 0 7,8 * * *
            convert '0 7 * * *' -z Asia/Kolkata --to-zone Europe/London | 1 | /exact    | false
            check '0~30 9 * * *'                                     | 0 | /findings/0/code | unknown-times
            next 'H * * * *' -d jenkins                              | 2 | /error/code  | needs-job-name
            next '0 22-2 * * *'                                      | 1 | /error/fix   | 0 22-23,0-2 * * *
            explain '0 9 * * 1' --lang zh-TW                         | 0 | /text        | 每週一 09:00
            convert '0 9 * * 1-5' --to quartz                        | 0 | /results/0   | 0 0 9 ? * MON-FRI
            convert '0 9 * * 1' --to github -z Asia/Tokyo --to-zone UTC | 0 | /results/0 | 0 0 * * MON
            convert '0 0 0 L * ?' --to unix                          | 1 | /exact       | false
            convert '0 0 0 L * ?' --to unix                          | 1 | /cover/expressions/0 | 0 0 28-31 * *
            convert '0 0 0 L * ?' --to unix                          | 1 | /cover/noteDetails/0/code | fires-too-often
            convert '30 0 9 * * ?' --to unix                         | 1 | /cover/guard | sleep 30
            convert '0 8 * * 1-5' --to github -z Asia/Tokyo          | 0 | /results/0   | 0 23 * * SUN-THU
            convert '0 8 * * 1-5' --to github -z Europe/Paris        | 0 | /setting     | timezone: Europe/Paris
            convert '0 8 * * 1-5' --to github                        | 0 | /noteDetails/0/code | platform-zone
            convert '0 8 * * *' -d github --to-zone Asia/Tokyo       | 0 | /results/0   | 0 17 * * *
            diff @weekly '0 0 0 ? * 1' -d unix -d quartz             | 0 | /relation    | same
            diff '0 9 * * 1' '0 9 * * *'                             | 1 | /onlySecond  | 2027-01-03T09:00:00
            diff '0 0 9 * * ? Asia/Tokyo' '0 0 9 * * ? UTC'          | 1 | /relation    | disjoint
            check '*/45 * * * *'                                     | 1 | /findings/0/code | uneven-step
            check '*/45 * * * *' --ignore uneven-step                | 0 | /checked     | 1
            check '0 0 9 ? * 6' -d quartz                            | 0 | /findings/0/severity | note
            check '0 24 * * *'                                       | 1 | /findings/0/column | 3
            check 'rate(5 minutes)'                                  | 0 | /checked     | 1
            check 'rate(5 minutes)' -d unix                          | 1 | /error/code  | not-a-schedule
            check 'H * * * *' -d jenkins                             | 0 | /checked     | 1
            calendar '*/20 * * * *' --month 2027-03 -z Europe/Paris  | 0 | /counts/27   | 69
            '0 5 13 * 5'                                             | 1 | /readings/1/dialects/1 | jenkins
            '0 0 9 ? * FRIL' -d aws                                  | 1 | /error/validIn/0 | quartz
            '0 0 9 ? * FRIL'                                         | 0 | /fields/5/meaning | the last Friday
            dialects                                                 | 0 | /dialects/8/name | jenkins
            """)
    void answersInJsonAndInText(String arguments, int status, String pointer, String value) {
        Call call = Call.of(arguments + " --json");
        assertThat(call.json().at(pointer).asString()).isEqualTo(value);
        assertThat(call.status()).isEqualTo(status).isEqualTo(Call.of(arguments).status());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            next 0 9 README.md pom.xml 1           | quote it
            0 9 a b c                              | quote it
            next                                   | an expression is needed
            nxet @daily                            | 'nxet' is not a command
            -z UTC next @daily                     | the command goes before its options
            next @daily --bogus                    | Unknown option
            next @daily -d plan9                   | the dialects are unix, quartz
            next @daily -z europe/paris            | did you mean Europe/Paris?
            next @daily -n -1                      | whole number from 0 up
            next @daily --after soon               | is not a time such as
            next @daily --after 2027-02-30         | is not a time such as
            next @daily --after 'Mon 2027-01-29'   | 2027-01-29 is a Friday
            next @daily --after @1800000000000     | outside the years
            next @daily -z PST                     | did you mean America/Los_Angeles?
            check pom.xml                          | use -f, as in: cronglot check -f pom.xml
            check pom.xml src                      | use -f
            next pom.xml                           | use -f, as in: cronglot agenda -f pom.xml
            explain pom.xml                        | use -f
            diff @daily pom.xml                    | use -f
            src                                    | 'src' is a folder
            explain @daily --lang xx               | the languages are de, en
            convert @daily                         | --to quartz
            diff @daily                            | two expressions
            calendar @daily --month 13             | is not a month
            check -f /no/such/file                 | no such file
            check @daily --ignore nothing          | is not a code
            run                                    | a crontab is needed
            run a --cluster mysql://u:secret@h/db  | must look like
            run a --cluster ''                     | must look like
            run a --clustre=jdbc:x?password=secret | Unknown option
            serve --port 70000                     | from 0 to 65535
            """)
    void explainsAWrongCall(String arguments, String advice) {
        Call call = Call.of(arguments);
        assertThat(call.err()).contains(advice).doesNotContain("secret", "Exception");
        assertThat(call.out()).isEmpty();
        assertThat(call.status()).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2027-03-01                              | 2027-03-01T00:00:01+01:00
            2027-03-01 09:00                        | 2027-03-01T09:00:01+01:00
            2027-03-01T09:00:00+0100                | 2027-03-01T09:00:01+01:00
            2027-03-01T09:00:00-05                  | 2027-03-01T15:00:01+01:00
            2027-03-01t09:00:00.250z                | 2027-03-01T10:00:01+01:00
            2027-03-01 09:00:00 UTC                 | 2027-03-01T10:00:01+01:00
            2027-03-01T09:00+09:00[Asia/Tokyo]      | 2027-03-01T01:00:01+01:00
            2027-03-01T09:00[Asia/Tokyo]            | 2027-03-01T01:00:01+01:00
            Mon 2027-03-01 09:00:00                 | 2027-03-01T09:00:01+01:00
            Monday 2027-03-01                       | 2027-03-01T00:00:01+01:00
            09:00 on Monday 2027-03-01              | 2027-03-01T09:00:01+01:00
            2027-03-01 9:00                         | 2027-03-01T09:00:01+01:00
            now                                     | 2027-01-02T13:00:01+01:00
            yesterday                               | 2027-01-01T00:00:01+01:00
            today                                   | 2027-01-02T00:00:01+01:00
            Tomorrow                                | 2027-01-03T00:00:01+01:00
            @1800000000                             | 2027-01-15T09:00:01+01:00
            @-1                                     | 1970-01-01T01:00:00+01:00
            """)
    void startsAtATimeAsPeopleTypeIt(String time, String nextSecond) {
        Call call = Call.of("next '* * * * * *' -d spring -z Europe/Paris --json --after '" + time + "'");
        assertThat(call.json().at("/times/0").asString()).isEqualTo(nextSecond);
    }

    @ParameterizedTest
    @CsvSource({
        "Europe/Paris, 2027-10-31T01:15",
        "Europe/Paris, 1900-01-01",
        "America/St_Johns, 2027-03-14",
        "UTC, 0001-01-01"
    })
    void goesOnFromAnyTimeThatItPrinted(String zone, String start) {
        String next = "next '*/30 * * * *' -z " + zone + " --after ";
        List<String> lines = Call.of(next + start).out().lines().toList();
        JsonNode times = Call.of(next + start + " --json").json().get("times");
        for (int index = 0; index + 1 < lines.size(); index++) {
            for (String printed : List.of(lines.get(index), times.get(index).asString())) {
                assertThat(Call.of(next + "'" + printed + "' -n 1").out()).isEqualTo(lines.get(index + 1) + "\n");
            }
        }
        assertThat(lines).hasSize(5);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "next", "explain", "check", "convert --to aws"})
    void showsEveryFaultOfARefusedText(String command) {
        Call text = Call.of(command + " '61 25 * 13 *'");
        assertThat(text.out() + text.err()).containsSubsequence("minute '61'", "hour '25'", "month '13'");
        JsonNode json = Call.of(command + " '61 25 * 13 *' --json").json();
        assertThat(json.at("/error/field").asString()).isEqualTo("minute");
        assertThat(json.get("diagnostics").findValuesAsString("field")).containsExactly("minute", "hour", "month");
        assertThat(Call.of(command + " '61 * * * *' --json").json().has("diagnostics"))
                .isFalse();
    }

    @Test
    void pointsAtTheSpanEvenAfterWideCharacters() {
        assertThat(Call.of("next '0 0 * * 1，5'").err())
                .contains("  0 0 * * 1，5\n           ^^\n", "try:      0 0 * * 1,5");
    }

    @ParameterizedTest
    @ValueSource(strings = {"next -n 1", "prev", "explain", "check", "convert --to aws"})
    void answersEachLineInOrderAndGoesOnAfterABadOne(String command) {
        Call call = Call.of(
                command + " - --json",
                "\uFEFF@daily\r\n0 24 * * *\n\n" + "1".repeat(100_000) + "\n0 9 * * 1",
                Map.of());
        List<JsonNode> objects = call.out().lines().map(Call::parse).toList();
        assertThat(objects)
                .extracting(object -> object.at("/error/code").asString())
                .containsExactly("", "out-of-range", "empty", "too-long", "");
        assertThat(objects.get(0).get("expression").asString()).isEqualTo("@daily");
        assertThat(objects.get(4).get("expression").asString()).isEqualTo("0 9 * * 1");
        assertThat(call.status()).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource({
        "LANG, de_DE.UTF-8, Jede Minute",
        "LC_ALL, pt_BR, A cada minuto",
        "LANG, ko_KR.UTF-8, Every minute",
        "LC_ALL, C, Every minute"
    })
    void speaksTheLanguageOfTheLocale(String variable, String locale, String sentence) {
        assertThat(Call.of("explain '* * * * *'", "", Map.of(variable, locale)).out())
                .isEqualTo(sentence + "\n");
    }
}
