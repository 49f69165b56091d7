package dev.cronglot.runner.log;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(30)
class LogTest {
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();

    private static Entry output(String lines) {
        return new Entry(Instant.EPOCH, Entry.Level.INFO, "output", "a\"b", List.of("run", 7), "stdout", lines);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            TEXT | 1970-01-01T00:00:00.000Z info [a"b] stdout: \\u001B[2J"}
            JSON | {"time":"1970-01-01T00:00:00.000Z","level":"info","event":"output","job":"a\\"b","run":7,"stream":"stdout","message":"\\u001B[2J\\"}"}
            """)
    void keepsAJobsTextAsText(LineFormat format, String line) throws InterruptedException {
        Log log = Log.open(out, err, LogOptions.of(format, ZoneOffset.UTC));
        log.add(output("\u001b[2J\"}\n\u001b[2J\"}"));
        log.close();
        assertThat(out.toString(StandardCharsets.UTF_8).lines()).containsExactly(line, line);
    }

    @Test
    void aStalledReaderCostsOnlyOutputAndHearsHowMuch() throws InterruptedException {
        Semaphore reading = new Semaphore(0);
        OutputStream stalled = new FilterOutputStream(out) {
            @Override
            public void write(byte[] bytes, int from, int length) throws IOException {
                reading.acquireUninterruptibly();
                reading.release();
                this.out.write(bytes, from, length);
            }
        };
        Log log = Log.open(stalled, err, LogOptions.of(LineFormat.TEXT, ZoneOffset.UTC));
        String thousandBytes = "x".repeat(499) + "\n" + "x".repeat(500);
        for (int i = 0; i < 50_000; i++) {
            log.add(output(thousandBytes));
        }
        log.info("end", "the job succeeded");
        assertThat(log.isBusy()).isTrue();

        reading.release();
        log.close();
        String written = out.toString(StandardCharsets.UTF_8);
        assertThat(written).hasSizeLessThan(5 << 20).contains("the job succeeded");
        assertThat(written).contains("dropped " + log.droppedLines() + " lines");
        assertThat(written.lines().filter(line -> line.endsWith("xx")).count() + log.droppedLines())
                .isEqualTo(100_000);
    }

    @Test
    void aQuietLogHasWarningsAndErrorsOnly() throws InterruptedException {
        Log log = Log.open(out, err, new LogOptions(LineFormat.TEXT, ZoneOffset.UTC, Entry.Level.WARNING, false));
        log.markStarted();
        log.info("start", "a");
        log.add(output("b"));
        log.warning("skip", "c");
        log.error("end", "d");
        log.close();
        assertThat(out.toString(StandardCharsets.UTF_8)).matches("\\S+ warning c\n\\S+ error d\n");
        assertThat(log.droppedLines()).isZero();
    }

    @Test
    void passesAnyBytesOnAndStartsItsOwnLinesAfresh() throws InterruptedException {
        long seed = Long.getLong("seed", 1);
        Random random = new Random(seed);
        ByteArrayOutputStream given = new ByteArrayOutputStream();
        Log log = Log.open(out, err, new LogOptions(LineFormat.TEXT, ZoneOffset.UTC, Entry.Level.INFO, true));
        for (int piece = 0; piece < 50; piece++) {
            byte[] bytes = new byte[1 + random.nextInt(20_000)];
            if (random.nextBoolean()) {
                random.nextBytes(bytes);
            }
            given.writeBytes(bytes);
            log.pass("stdout", bytes);
        }
        log.pass("stderr", "50%".getBytes(StandardCharsets.UTF_8));
        log.info("end", "succeeded");
        log.close();
        assertThat(out.toByteArray()).as("seed %d", seed).isEqualTo(given.toByteArray());
        assertThat(err.toString(StandardCharsets.UTF_8)).matches("50%\n\\S+ info succeeded\n");
    }

    @Test
    void countsEveryLineThatAStopLeavesUnwritten() throws Exception {
        PipedInputStream unread = new PipedInputStream(10_000);
        Log log = Log.open(new PipedOutputStream(unread), err, LogOptions.of(LineFormat.TEXT, ZoneOffset.UTC));
        log.add(output("x\n".repeat(2999) + "x"));
        log.close();
        long lost = Long.parseLong(err.toString(StandardCharsets.UTF_8).replaceAll("(?s).*dropped (\\d+) .*", "$1"));
        assertThat(lost).isBetween(2800L, 2900L);
    }

    @Test
    void saysOnTheErrorStreamThatTheLogCannotBeWritten() throws InterruptedException {
        OutputStream full = new OutputStream() {
            @Override
            public void write(int b) throws IOException {
                throw new IOException("No space left on device");
            }
        };
        Log log = Log.open(full, err, LogOptions.of(LineFormat.TEXT, ZoneOffset.UTC));
        log.add(output("a\nb"));
        log.info("stopped", "stopped");
        log.close();
        assertThat(err.toString(StandardCharsets.UTF_8))
                .containsOnlyOnce("No space left on device")
                .contains("dropped 3 lines");
    }
}
