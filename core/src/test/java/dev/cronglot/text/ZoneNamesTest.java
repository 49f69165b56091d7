package dev.cronglot.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.cronglot.Cron;
import dev.cronglot.Dialect;
import java.time.ZoneId;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ZoneNamesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            PST           | did you mean America/Los_Angeles?
            ist           | did you mean Asia/Kolkata, Europe/Dublin or Asia/Jerusalem?
            JST           | did you mean Asia/Tokyo?
            utc           | did you mean UTC?
            utc+8         | did you mean UTC+08:00?
            GMT -3:30     | did you mean UTC-03:30?
            Paris         | did you mean Europe/Paris?
            new york      | did you mean America/New_York?
            europe/paris  | did you mean Europe/Paris?
            Europe/Tokyo  | did you mean Asia/Tokyo?
            Asia/Kolkatta | did you mean Asia/Kolkata?
            Asia/Toyko    | did you mean Asia/Tokyo?
            China         | did you mean Asia/Shanghai?
            Eastern Standard Time | did you mean America/New_York?
            Tokyo Standard Time | did you mean Asia/Tokyo?
            GMT Standard Time | did you mean Europe/London?
            America/Portland | use a name such as Europe/Paris, or an offset such as +07:00
            utc+99        | use a name such as Europe/Paris, or an offset such as +07:00
            Mars/Olympus  | use a name such as Europe/Paris, or an offset such as +07:00
            ''            | use a name such as Europe/Paris, or an offset such as +07:00
            """)
    void saysWhatCouldBeMeant(String text, String advice) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ZoneNames.parseNameOrOffset(text))
                .withMessage("'" + text + "' is not a zone; " + advice);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            UTC+8  | did you mean Etc/GMT-8?
            -05:00 | did you mean Etc/GMT+5?
            +05:30 | use a name such as Europe/Paris
            """)
    void suggestsOnlyListedNamesWhereOffsetsAreRefused(String text, String advice) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ZoneNames.parse(text))
                .withMessageEndingWith(advice);
    }

    @Test
    void suggestsForAZoneInsideAnExpression() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Cron.parse("TZ=Paris\n0 9 * * *", Dialect.JENKINS))
                .withMessageContaining("could mean Europe/Paris");
    }

    @Test
    void findsAZoneWhoseLastLetterIsDoubled() {
        long seed = Long.getLong("seed", 1);
        Random random = new Random(seed);
        List<String> names = ZoneId.getAvailableZoneIds().stream()
                .filter(name -> name.matches(".*/[A-Z][a-z]{4,}"))
                .sorted()
                .toList();
        for (int round = 0; round < 50; round++) {
            String name = names.get(random.nextInt(names.size()));
            assertThat(ZoneNames.suggestions(name + name.charAt(name.length() - 1)))
                    .as("seed %d", seed)
                    .contains(name);
        }
    }
}
