package dev.cronglot.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SupercronicFlagsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            -test                                 | -test is --test here
            -json=true -quiet                     | -json is --json here; supercronic's -quiet is --quiet here
            --json -passthrough-logs              | -passthrough-logs is --passthrough-logs here
            --overlapping                         | --overlapping is the line CRONGLOT_OVERLAP=allow
            -inotify                              | -inotify is not needed
            -debug                                | -debug has no counterpart
            -prometheus-listen-address 127.0.0.1  | -prometheus-listen-address is --metrics HOST:PORT here
            -sentry-dsn=secret                    | -sentry-dsn has no counterpart
            -sentryDsn secret                     | -sentryDsn has no counterpart
            """)
    void saysWhatToWriteInstead(String flags, String advice) {
        Call call = Call.of("run " + flags + " jobs");
        assertThat(call.err())
                .startsWith("error: supercronic's " + advice)
                .contains("-d supercronic")
                .doesNotContain("secret");
        assertThat(call.status()).isEqualTo(2);
    }
}
