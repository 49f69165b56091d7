package dev.cronglot.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What {@code convert -f} writes for systemd, as systemd itself reads it. */
@EnabledOnOs(OS.LINUX)
class UnitsTest {
    @TempDir
    Path folder;

    private Call convert(String options, String crontab) {
        return Call.of("convert -f - --to systemd --out " + folder + " " + options, crontab, Map.of());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''            | 30 9 * * 1-5 x                     | timer   | OnCalendar         | Mon..Fri *-*-* 09:30:00
            ''            | 0 5 13 * 5 x                       | timer   | OnCalendar         | *-*-13 05:00:00;Fri *-*-* 05:00:00
            -z Asia/Tokyo | @daily x                           | timer   | OnCalendar         | *-*-* 00:00:00 Asia/Tokyo
            -z -05:00     | @daily x                           | timer   | OnCalendar         | *-*-* 00:00:00 Etc/GMT+5
            -z Asia/Tokyo | CRON_TZ=Europe/Paris;@daily x      | timer   | OnCalendar         | *-*-* 00:00:00 Europe/Paris
            -d alibaba    | 0 0 9 * * ? Asia/Tokyo x           | timer   | OnCalendar         | *-*-* 09:00:00 Asia/Tokyo
            -d aws        | 0 9 * * ? * x                      | timer   | OnCalendar         | *-*-* 09:00:00 UTC
            -d aws -z +02 | 0 9 * * ? * x                      | timer   | OnCalendar         | *-*-* 09:00:00 Etc/GMT-2
            ''            | CRON_TZ=CET;@daily x               | timer   | OnCalendar         | *-*-* 00:00:00 Europe/Brussels
            ''            | @daily x                           | timer   | Accuracy           | 1us
            ''            | @daily x                           | timer   | Persistent         | no
            ''            | @reboot x                          | timer   | OnBootSec          | 1s
            ''            | @reboot x                          | service | RemainAfterExit    | yes
            ''            | @daily x                           | service | TimeoutStartSec    | infinity
            ''            | @daily x                           | service | KillMode           | process
            ''            | @daily x                           | service | IgnoreSIGPIPE      | no
            ''            | CRONGLOT_TIMEOUT=90m;@daily x      | service | TimeoutStartSec    | 1h 30min
            ''            | CRONGLOT_TIMEOUT=90m;@daily x      | service | KillMode           | control-group
            ''            | CRONGLOT_TIMEOUT=90m;@daily x &    | service | Command Line       | /bin/sh -c "x & wait"
            --system      | @daily daemon x                    | service | User               | daemon
            --system      | A=1;CRON_TZ=UTC;@daily daemon x    | service | Environment        | SHELL=/bin/sh;A=1;PATH=/usr/bin:/bin
            """)
    void aSettingHasItsDirective(String options, String lines, String type, String label, String values)
            throws Exception {
        assertThat(convert(options, "CRONGLOT_NAME=a\n" + lines.replace(';', '\n') + "\n")
                        .status())
                .isZero();
        assertThat(new Units(folder).parsed("cronglot-a." + type, label))
                .containsExactlyInAnyOrder(values.split(";", -1));
    }

    @Test
    void aJitterDelaysTheTimerAndNoRateLimitHoldsTheService() throws Exception {
        convert("", "CRONGLOT_NAME=a\nCRONGLOT_JITTER=5m\n* * * * * x\n");
        assertThat(Files.readAllLines(folder.resolve("cronglot-a.timer"))).contains("RandomizedDelaySec=300s");
        assertThat(Files.readAllLines(folder.resolve("cronglot-a.service"))).contains("StartLimitIntervalSec=0");
    }

    @Test
    void aJobOfSupercronicsKeepsItsPercentSignsAndIsToldOfItsNewFolder() throws Exception {
        Call call = convert("-d supercronic", "CRONGLOT_NAME=a\n*/10 * * * * * * echo 50% $V\nV=2\n");
        assertThat(call.err()).contains("-:2: note:", "[folder-unknown]");
        Units units = new Units(folder);
        assertThat(units.parsed("cronglot-a.timer", "OnCalendar"))
                .singleElement()
                .asString()
                .contains("*:*:00");
        assertThat(units.started("cronglot-a.service", folder).run(folder)).isEqualTo("50% 2\n[0]");
    }

    @Test
    void aUsersTableIsForItsOwnManagerAndAJobAtBootIsNotStartedNow() {
        assertThat(convert("", "CRONGLOT_NAME=a\n@daily x\nCRONGLOT_NAME=b\n@reboot y\n")
                        .out())
                .isEqualTo("""
                        Wrote 4 files for 2 jobs to DIR. Take those jobs out of the crontab, and then run:
                          install -D -m 600 -t ~/.config/systemd/user DIR/cronglot-*
                          loginctl enable-linger
                          systemctl --user daemon-reload
                          systemctl --user enable --now cronglot-a.timer
                          systemctl --user enable cronglot-b.timer
                        """.replace("DIR", folder.toString()));
    }

    @Test
    void aSystemTableIsForTheSystemAndAJobWithABadUserIsLeftOut() {
        Call call = convert("--system", "CRONGLOT_NAME=a\n@daily root x\n@daily a:b y\n@daily %u z\n");
        assertThat(call.out()).contains("/etc/systemd/system", "sudo systemctl enable --now cronglot-a.timer\n");
        assertThat(call.err()).contains("-:3: error:", "-:4: error:");
        assertThat(call.status()).isEqualTo(1);
    }
}
