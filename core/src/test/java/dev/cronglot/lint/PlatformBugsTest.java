package dev.cronglot.lint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.cronglot.Cron;
import dev.cronglot.CronParseException;
import dev.cronglot.Dialect;
import dev.cronglot.syntax.ErrorCode;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the programs behind systemd and the later dialects are known to get wrong, or take beyond a pattern. */
class PlatformBugsTest {
    private static final Linter LINTER =
            Linter.using(Clock.fixed(Instant.parse("2027-01-04T12:00:00Z"), ZoneOffset.UTC));

    private static List<String> codes(List<Finding> findings) {
        return findings.stream()
                .map(finding -> finding.code() + " " + finding.severity())
                .toList();
    }

    @ParameterizedTest(name = "{0} {1}")
    @CsvSource(delimiter = ';', textBlock = """
            SYSTEMD     ; *:0/7                ; *:0..59/7
            SYSTEMD     ; *:*:0/7              ; *:*:0..59/7
            SYSTEMD     ; Mon  0/7:00 UTC      ; Mon 0..23/7:00 UTC
            SYSTEMD     ; *-*-1/7              ; *-*-1..31/7
            SUPERCRONIC ; 0 0 * * 1-7          ; 0 0 * * 0-6
            SUPERCRONIC ; 0 0 * * 0-7          ; 0 0 * * 0-6
            SUPERCRONIC ; 0 0 * * 1-7/2        ; 0 0 * * 0,1,3,5
            SUPERCRONIC ; 0 0 * * 01-05        ; 0 0 * * 1-5
            SUPERCRONIC ; 0 0 * * 05L          ; 0 0 * * 5L
            AIRFLOW     ; 0 23-3/2 * * *       ; 0 1,3,23 * * *
            AIRFLOW     ; 59/15 * * * *        ; 59 * * * *
            AIRFLOW     ; 0 0 * * 6/2          ; 0 0 * * 6
            GITLAB      ; 0 0 * * 1/2          ; 0 0 * * 1,3,5
            GITLAB      ; 0 24-4/2 * * *       ; 0 0,2,4 * * *
            GITLAB      ; 0 0 13 * FRI-MON/2&  ; 0 0 13 * SUN,FRI&
            CRON4J      ; 0 0 * * 0-7          ; 0 0 * * 0-6
            CRON4J      ; 0 1 * * * | 0 0 * * 5-2/2 ; 0 1 * * *|0 0 * * 0,2,5
            CRON4J      ; 0 0 29-L * *         ; 0 0 29-31 * *
            CRON4J      ; 0 0 26-L/3 * *       ; 0 0 26,29 * *
            CLOUDFLARE  ; 0 22-2 * * *         ; 0 0-2,22,23 * * *
            CLOUDFLARE  ; 0 0 * * FRI-SUN      ; 0 0 * * SUN,FRI,SAT
            CLOUDFLARE  ; 5,* * * * *          ; 5,0-59 * * * *
            CLOUDFLARE  ; 0 0 * * fril         ; 0 0 * * FRIL
            CLOUDFLARE  ; 0 0 L-0 * *          ; 0 0 L * *
            """)
    void warnsOfAMisreadItemAndPrintsASafeOne(Dialect dialect, String text, String printed) {
        Cron cron = Cron.parse(text, dialect);
        assertThat(LINTER.check(cron))
                .anyMatch(finding -> finding.isRefusedSpelling()
                        && finding.severity() == Severity.WARNING
                        && finding.fix().isPresent());
        assertThat(cron).hasToString(printed);
        assertThat(Cron.parse(printed, dialect).patterns()).isEqualTo(cron.patterns());
        assertThat(LINTER.check(printed, dialect)).noneMatch(Finding::isRefusedSpelling);
    }

    @ParameterizedTest(name = "{0} {1} in {2}")
    @CsvSource(delimiter = ';', textBlock = """
            SYSTEMD     ; *-*~1,26             ; UTC                 ; day-list-bug error
            SYSTEMD     ; 0/7:00               ; Europe/Berlin       ; zone-bug warning
            SYSTEMD     ; 0/6:00               ; Atlantic/Azores     ; zone-bug warning
            SYSTEMD     ; Sun *-03~7/1 02:30   ; Europe/Berlin       ; zone-bug warning
            SYSTEMD     ; Sun *-10~7/1 02:15,45 ; Europe/Berlin      ; zone-bug note
            SYSTEMD     ; 1,2:30               ; Europe/Dublin       ; zone-bug note
            SYSTEMD     ; *:0/15               ; Pacific/Chatham     ; zone-bug note
            SYSTEMD     ; Mon..Fri 09:00..17:00 ; UTC                ; list-of-times warning
            SYSTEMD     ; 12:00 CET            ; UTC                 ; zone-bug warning
            SUPERCRONIC ; 30 2 * * *           ; America/New_York    ; zone-bug warning
            SUPERCRONIC ; @daily               ; America/Santiago    ; zone-bug warning
            SUPERCRONIC ; * * * * *            ; Europe/Berlin       ; zone-bug note
            SUPERCRONIC ; 0 0 30 2 *           ; UTC                 ; search-horizon warning
            SUPERCRONIC ; */5 * * * * *        ; UTC                 ; sixth-field warning
            AIRFLOW     ; 0 0 9 * * *          ; UTC                 ; sixth-field warning
            AIRFLOW     ; 0 0 9 * * 1-5        ; UTC                 ; sixth-field warning
            AIRFLOW     ; 0 0 * * MON-MON      ; UTC                 ; equal-ends warning
            AIRFLOW     ; 0 0 1-20 * 1#1       ; UTC                 ; day-join-bug warning
            AIRFLOW     ; 0 0 15W * 1          ; UTC                 ; day-join-bug warning
            AIRFLOW     ; 0 0 31 2 1           ; UTC                 ; day-join-bug warning
            AIRFLOW     ; 0 0 */2 * 0-6        ; UTC                 ; day-join-bug warning
            AIRFLOW     ; 0 0 1-31 * */2       ; UTC                 ; day-join-bug warning
            AIRFLOW     ; 0 0 * * *,1#2        ; UTC                 ; day-join-bug warning
            AIRFLOW     ; 0 * * * 1            ; America/New_York    ; zone-bug warning
            AIRFLOW     ; 0 * * * *            ; Australia/Lord_Howe ; zone-bug warning
            AIRFLOW     ; 30 *,1 * * *         ; America/New_York    ; zone-bug warning
            AIRFLOW     ; 30 2 * * *           ; America/New_York    ; dst-moved warning
            GITLAB      ; 0 0 * * *,1          ; UTC                 ; day-join-bug warning
            GITLAB      ; 0 0 */1 * 1          ; UTC                 ; day-join-bug warning
            GITLAB      ; 0 0 31 2,3 1         ; UTC                 ; day-join-bug warning
            GITLAB      ; 0 12 * * 0           ; America/Havana      ; zone-bug warning
            GITLAB      ; */5 * * * *          ; UTC                 ; too-frequent warning
            GITLAB      ; 0 0 3 3 6#5&         ; UTC                 ; never-fires error
            GITLAB      ; 0 0 25--2 * *        ; UTC                 ; mixed-range error
            CLOUDFLARE  ; 0 9 * * 1-5          ; UTC                 ; weekday-number warning
            CLOUDFLARE  ; 0 9 * * 2-6          ; UTC                 ; weekday-number note
            CLOUDFLARE  ; 0 9 L * MON          ; UTC                 ; days-ored warning
            GOOGLE      ; 5/10 * * * *         ; UTC                 ; undocumented-form note
            VERCEL      ; 0 * * * *            ; UTC                 ; too-frequent note
            """)
    void findsAKnownBugOrTrap(Dialect dialect, String text, ZoneId zone, String finding) {
        assertThat(codes(LINTER.in(zone).check(text, dialect))).contains(finding);
    }

    @ParameterizedTest(name = "{0} {1}")
    @CsvSource(delimiter = ';', textBlock = """
            SYSTEMD     ; Mon..Fri *-*-* 09:00:00
            SYSTEMD     ; *:0/15
            SYSTEMD     ; weekly
            SYSTEMD     ; 09:00,30:00
            CLOUDFLARE  ; 0 9 * * MON-SUN
            SYSTEMD     ; Mon *-05~07/1
            SUPERCRONIC ; */15 9-17 * * 1-5
            SUPERCRONIC ; */5 * * * * * *
            AIRFLOW     ; 0 9 * * MON-FRI
            AIRFLOW     ; * * * * * */10
            AIRFLOW     ; 0 9 31W * *
            AIRFLOW     ; @once
            GITLAB      ; 0 9 13 * 5&
            GITLAB      ; 0 9 -1 * *
            CRON4J      ; 0 9 25-L * *|0 10 * * 1-7
            GOOGLE      ; 0 9 * * MON-FRI
            CLOUDFLARE  ; 0 9 * * MON-FRI
            VERCEL      ; 0 5 * * *
            """)
    void doesNotWarnAboutEverydayText(Dialect dialect, String text) {
        assertThat(LINTER.in(ZoneId.of("Asia/Tokyo")).check(text, dialect))
                .allMatch(finding -> finding.severity() == Severity.NOTE);
    }

    @ParameterizedTest(name = "{0} {1}")
    @CsvSource(delimiter = ';', textBlock = """
            UNIX    ; 0~30 9 * * *                   ; 0~30      ; random
            UNIX    ; 5,50~ ~ * * MON~FRI            ; 50~       ; random
            GITLAB  ; ~/10 * * * *                   ; ~/10      ; drawn anew
            GITLAB  ; 0 9 * * tue%3+1                ; tue%3+1   ; counts weeks
            SYSTEMD ; *:*:0/0.5 UTC                  ; 0/0.5     ; fraction of a second
            GOOGLE  ; every 10 minutes               ; every 10 minutes ; English form
            GOOGLE  ; 2nd friday of month 08:00      ; 2nd friday of month 08:00 ; English form
            GOOGLE  ; 1,15 of jan,jul 09:00          ; 1,15 of jan,jul 09:00 ; English form
            """)
    void refusesByNameWhatThePlatformTakesAndCheckAcceptsIt(Dialect dialect, String text, String found, String name) {
        CronParseException error = catchThrowableOfType(CronParseException.class, () -> Cron.parse(text, dialect));
        assertThat(error.kind()).isEqualTo(ErrorCode.NOT_A_PATTERN);
        assertThat(error.found()).isEqualTo(found);
        assertThat(error.problem()).contains(name);
        assertThat(codes(LINTER.check(text, dialect)))
                .contains("unknown-times note")
                .allMatch(code -> code.endsWith("note"));
    }

    @ParameterizedTest(name = "{0} {1}")
    @CsvSource(delimiter = ';', textBlock = """
            UNIX       ; ~ 25 * * *      ; out-of-range   ; 25
            UNIX       ; 50~70 * * * *   ; out-of-range   ; 50~70
            UNIX       ; 30~10 * * * *   ; reversed-range ; 30~10
            UNIX       ; 0~59/10 * * * * ; unsupported-syntax ; 0~59/10
            UNIX       ; ~ 9 30 2 *      ; never-fires    ; 30 2
            KUBERNETES ; 0~30 9 * * *    ; unsupported-syntax ; 0~30
            GITLAB     ; 0 9 * * mon%0   ; unexpected-character ; %
            SYSTEMD    ; 25:00:0.5       ; out-of-range   ; 25
            SYSTEMD    ; *:*:1.5..2      ; bad-step       ; 1.5..2
            GOOGLE     ; every 10 days   ; field-count    ; every 10 days
            """)
    void stillFindsWhatIsWrongInSuchAText(Dialect dialect, String text, String code, String span) {
        assertThat(LINTER.check(text, dialect))
                .filteredOn(finding -> finding.severity() == Severity.ERROR)
                .first()
                .satisfies(finding -> assertThat(finding.code() + " " + text.substring(finding.start(), finding.end()))
                        .isEqualTo(code + " " + span));
    }
}
