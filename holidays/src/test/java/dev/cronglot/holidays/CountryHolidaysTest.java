package dev.cronglot.holidays;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import de.focus_shift.jollyday.core.HolidayManager;
import dev.cronglot.DaysOff;
import dev.cronglot.Holidays;
import dev.cronglot.Schedule;
import dev.cronglot.SearchLimitException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.Year;
import java.time.ZoneOffset;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CountryHolidaysTest {
    @ParameterizedTest(name = "{3}")
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            FR     | 2027-03-29 | true  | Easter Monday moves with Easter
            DE     | 2027-01-06 | false | a region's holiday is not the country's
            de-by  | 2027-01-06 | true  | a region has its own, in any case
            DE-BY  | 2027-10-03 | true  | a region has the country's too
            US     | 2027-12-25 | true  | a holiday on a Saturday counts
            US     | 2027-12-24 | true  | so does the Friday on which it is kept
            US     | 2027-12-31 | true  | even if that is in the year before
            NL     | 2027-03-26 | false | a day that is only observed is no holiday
            GB-ENG | 2027-08-30 | true  | a bank holiday counts
            jp     | 2027-02-23 | true  | the emperor's birthday is the present one's
            JP     | 2027-12-23 | false | and no longer the last one's
            JP     | 2027-09-23 | true  | an equinox is a holiday
            JP     | 2027-03-22 | true  | a Sunday's holiday is kept on Monday
            JP     | 2026-05-06 | true  | or on the next day that is no holiday
            JP     | 2024-11-04 | true  | as Culture Day is
            JP     | 2024-11-05 | false | but only once
            JP     | 2026-09-22 | true  | a day between two holidays is one
            JP     | 2019-05-02 | true  | as around the enthronement
            JP     | 2021-07-23 | true  | the Olympics moved some holidays
            JP     | 2021-10-11 | false | away from their usual days
            """)
    void knowsTheHolidays(String region, LocalDate date, boolean expected, String behaviour) {
        assertThat(DaysOff.holidaysOf(region).contains(date)).isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(strings = {"XX", "DE-ZZ", "DE-", "", "France", "../FR"})
    void refusesARegionThatItDoesNotKnow(String region) {
        assertThatThrownBy(() -> Holidays.of(region)).hasMessageContaining("such as FR or DE-BY");
    }

    @Test
    void everyCalendarLoadsAndIsNamedInText() {
        for (String code : HolidayManager.getSupportedCalendarCodes()) {
            Schedule schedule = Schedule.parse("daily except holidays of " + code + " in UTC");
            assertThat(Schedule.parse(schedule.toString())).isEqualTo(schedule);
            assertThat(Holidays.of(code).datesIn(Year.of(2027))).as(code).allMatch(date -> date.getYear() == 2027);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            every December 25 except holidays of FR | 2027-01-01T00:00:00Z | every run falls on an excepted day
            daily except holidays of TR             | 2300-01-01T00:00:00Z | the holidays of TR are not known for 2
            """)
    void aSearchSaysThatItReachedItsLimit(String text, Instant after, String message) {
        assertThatThrownBy(() -> Schedule.parse(text, ZoneOffset.UTC).next(after))
                .isInstanceOf(SearchLimitException.class)
                .hasMessageContaining(message);
    }

    private record Own(String region) implements Holidays {
        @Override
        public Set<LocalDate> datesIn(Year year) {
            return Set.of();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"FR", "My Company", "FR and weekends"})
    void refusesOwnHolidaysThatTextWouldMisread(String region) {
        assertThatThrownBy(() -> DaysOff.of(new Own(region))).isInstanceOf(IllegalArgumentException.class);
    }
}
