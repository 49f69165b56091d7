package dev.cronglot.validation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cronglot.Dialect;
import jakarta.validation.ConstraintViolation;
import jakarta.validation.Validation;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import org.hibernate.validator.HibernateValidator;
import org.hibernate.validator.messageinterpolation.ExpressionLanguageFeatureLevel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ValidCronTest {
    record Form(
            @ValidCron(Dialect.UNIX) String unix,
            @ValidCron(Dialect.QUARTZ) String quartz,

            @ValidCron(value = Dialect.UNIX, message = "not cron")
            String worded) {}

    /** With every feature of the expression language on, so that a template made of the user's text would show. */
    private static List<String> messages(Object form) {
        try (var factory = Validation.byProvider(HibernateValidator.class)
                .configure()
                .customViolationExpressionLanguageFeatureLevel(ExpressionLanguageFeatureLevel.BEAN_METHODS)
                .clockProvider(() -> Clock.fixed(Instant.parse("2027-01-02T12:00:00Z"), ZoneOffset.UTC))
                .buildValidatorFactory()) {
            return factory.getValidator().validate(form).stream()
                    .peek(violation ->
                            assertThat(violation.getMessageTemplate()).isIn("{cause}", "not cron"))
                    .map(ConstraintViolation::getMessage)
                    .toList();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
                           |                    |
            */45 * * * *   | 0 0 9 ? * 6L 2027  |
            0 24 * * *     |                    | hour '24' is out of range: midnight is 0; allowed: 0-23
            0 0 30 2 *     |                    | it never fires: no month that it names has such a day
            5/10 * * * *   |                    | Debian's cron and cronie refuse '5/10': they need a range before the step
                           | 0 0 9 ? * MON, WED | Quartz itself refuses a blank after a comma
                           | 0 0 9 1 1 ? 2026   | it never fires again: its last run was at 09:00 on Thursday 2026-01-01
            """)
    void refusesWhatWillNotRun(String unix, String quartz, String message) {
        assertThat(messages(new Form(unix, quartz, null))).isEqualTo(message == null ? List.of() : List.of(message));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "${1+1}",
                "\\${1+1}",
                "\\\\${1+1}",
                "#{1+1}",
                "$\\{1+1}",
                "{value}",
                "{jakarta.validation.constraints.Null.message}",
                "${",
                "}\\",
                "\\\\\\"
            })
    void leavesTheUsersTextAsTyped(String text) {
        assertThat(messages(new Form(text + " * * * *", null, null)))
                .singleElement()
                .asString()
                .contains("'" + text + "'");
    }

    @Test
    void usesAMessageThatIsGiven() {
        assertThat(messages(new Form(null, null, "${1+1}"))).containsExactly("not cron");
    }

    record Platforms(
            @ValidCron(Dialect.UNIX) String unix,
            @ValidCron(Dialect.KUBERNETES) String kubernetes,
            @ValidCron(Dialect.AWS) String aws,
            @ValidCron(Dialect.ALIBABA) String alibaba,
            @ValidCron(Dialect.AZURE) String azure) {}

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            @reboot |            |                 |          |          | '@reboot' runs at start-up, so it has no calendar times
                    | @every 90m |                 |          |          | '@every 90m' is an interval, so it has no calendar times
                    |            | rate(5 minutes) |          |          | 'rate(5 minutes)' is an interval, so it has no calendar times
                    |            |                 | rate(5m) |          | 'rate(5m)' is an interval, so it has no calendar times
                    |            |                 |          | 01:00:00 | '01:00:00' is an interval, so it has no calendar times
            """)
    void refusesWhatThePlatformTakesButIsNoCron(
            String unix, String kubernetes, String aws, String alibaba, String azure, String message) {
        assertThat(messages(new Platforms(unix, kubernetes, aws, alibaba, azure)))
                .containsExactly(message);
    }

    record Worded(@ValidSchedule String text) {}

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
                                              |
            every weekday at 9:30am           |
            0 9 * * 1-5                       |
            biweekly                          | 'biweekly' means different things
            @every 90m                        | has no start
            daily until 2026-01-01            | it never fires again
            daily in ${1+1}                   | '${1+1}' is not a zone
            """)
    void aSchedulesTextMustHaveARunToCome(String text, String message) {
        assertThat(messages(new Worded(text)))
                .hasSize(message == null ? 0 : 1)
                .allMatch(said -> said.contains(message));
    }
}
