package dev.cronglot.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cronglot.Dialect;
import dev.cronglot.cli.playground.Playground;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class ApiTest {
    private static Playground playground;

    @BeforeAll
    static void serve() throws IOException {
        playground = new Playground(0, Call.CLOCK);
    }

    @AfterAll
    static void stop() {
        playground.close();
    }

    /** By hand, since the JDK's clients will not send another Host. */
    private static String send(String request, String host) throws IOException {
        try (Socket socket = new Socket(
                InetAddress.getLoopbackAddress(), URI.create(playground.url()).getPort())) {
            socket.getOutputStream()
                    .write((request + " HTTP/1.1\r\nHost: " + host + "\r\nConnection: close\r\n\r\n")
                            .getBytes(StandardCharsets.UTF_8));
            return new String(socket.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            overview?expression=0+5+13+*+5&lang=fr         | '0 5 13 * 5' --lang fr
            next?expression=@daily&n=2&zone=Asia/Tokyo     | next @daily -n 2 -z Asia/Tokyo
            prev?expression=@daily&before=2020-01-01       | prev @daily --before 2020-01-01
            explain?expression=0+24+*+*+*                  | explain '0 24 * * *'
            check?expression=*/7+*+*+*+*&dialect=github    | check '*/7 * * * *' -d github
            convert?expression=@daily&to=aws               | convert @daily --to aws
            diff?expression=@daily&other=@weekly           | diff @daily @weekly
            calendar?expression=@weekly&month=2027-02      | calendar @weekly --month 2027-02
            dialects                                       | dialects
            """)
    void answersAsTheCommandLineDoes(String call, String arguments) throws IOException {
        assertThat(send("GET /api/" + call, "localhost"))
                .endsWith("\r\n\r\n" + Call.of(arguments + " --json").out());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            GET /                                  | 127.0.0.1:1            | 200
            GET /                                  | localhost.example.com  | 403
            POST /api/next                         | localhost              | 405
            GET /../Playground.class               | localhost              | 404
            GET /api/next?expression=@daily&n=1000 | localhost              | 200
            GET /api/next?expression=@daily&n=1001 | localhost              | 400
            GET /api/page?expression=@daily&year=0 | localhost              | 400
            GET /api/page?zone=Mars                | localhost              | 400
            GET /api/page?expression=LONG          | localhost              | 414
            """)
    void guardsEveryRequest(String request, String host, int status) throws IOException {
        assertThat(send(request.replace("LONG", "1".repeat(40_000)), host))
                .startsWith("HTTP/1.1 " + status)
                .containsIgnoringCase("Content-Security-Policy: default-src 'none'");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "@daily",
                "@reboot",
                "H H(0-2) * * *",
                "# none",
                "TZ=UTC\n0 1 * * *\nH 2 * * *",
                "0 0 30 2 *",
                "0 0 0 31W * ?",
                "0 0 9 ? * SEN,6L 2020 GMT+8:00",
                "at(2030-01-31T08:30:05)",
                "cron(",
                "cron(0 9 L * ? *)",
                "rate(1 hour)",
                "0 0 9 * * ? 9999",
                "😀 * * * *"
            })
    void hasAPageAndAnOverviewForAnyTextInAnyDialect(String text) throws IOException {
        for (String dialect : Stream.concat(
                        Stream.of(""), Stream.of(Dialect.values()).map(Dialect::toString))
                .toList()) {
            for (String job : List.of("", "job")) {
                assertThat(send(
                                "GET /api/page?dialect=" + dialect + "&job-name=" + job + "&expression="
                                        + URLEncoder.encode(text, StandardCharsets.UTF_8),
                                "localhost"))
                        .startsWith("HTTP/1.1 200");
                assertThat(Call.of("'" + text + "'" + (dialect.isEmpty() ? "" : " -d " + dialect)
                                        + (job.isEmpty() ? "" : " --job-name job"))
                                .err())
                        .doesNotContain("a fault in cronglot");
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            dialect=unix&expression=0+8+*+*+*                      | Asia/Tokyo
            dialect=github&expression=0+8+*+*+*                    | UTC
            dialect=github&expression=0+8+*+*+*&zone=Europe/Paris  | Europe/Paris
            expression=0+0+8+*+*+?+Asia/Jakarta&zone=Europe/Paris  | Asia/Jakarta
            """)
    void showsThePageInTheVisitorsZoneUnlessAnotherRules(String query, String zone) throws IOException {
        String reply = send("GET /api/page?default-zone=Asia/Tokyo&" + query, "localhost");
        JsonNode page = Call.parse(reply.substring(reply.indexOf("\r\n\r\n")));
        assertThat(page.at("/overview/zone").asString()).isEqualTo(zone);
        assertThat(page.at("/months/0/zone").asString()).isEqualTo(zone);
    }

    @Test
    void saysThatAPortIsInUse() {
        int port = URI.create(playground.url()).getPort();
        assertThat(Call.of("serve --port " + port))
                .isEqualTo(new Call(2, "", "error: port " + port + " is in use; choose another\n"));
    }
}
