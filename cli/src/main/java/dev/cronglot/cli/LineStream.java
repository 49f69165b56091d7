package dev.cronglot.cli;

import dev.cronglot.ScheduleText;
import dev.cronglot.answers.Answer;
import dev.cronglot.answers.Failure;
import dev.cronglot.cli.terminal.Terminal;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Function;

/**
 * Answers each line of standard input, in order. Many lines that arrive together are shared among the processors.
 *
 * @param parted whether a blank line goes between two answers
 * @param bounded whether every answer is short, so that many can wait in memory
 */
record LineStream(Function<String, Answer> answerer, boolean json, boolean parted, boolean bounded) {
    // The common pool would leave a processor to the calling thread, which has little to do here.
    private static final Executor WORKERS = new ForkJoinPool();
    private static final int MOST_SHARES = 16;

    /** What some lines came to, until it is their turn to be written. */
    private record Share(int status, ByteArrayOutputStream out, ByteArrayOutputStream err) {
        int writeTo(Console console) throws IOException {
            console.flush();
            out.writeTo(console.out().unbuffered());
            err.writeTo(console.err().unbuffered());
            return status;
        }
    }

    /** The worst exit status of all answers. */
    int run(Console console) throws IOException {
        // A line that is cut is over the parser's limit, and so is refused for its length.
        Lines lines = new Lines(new InputStreamReader(console.in(), StandardCharsets.UTF_8), ScheduleText.LONGEST + 2);
        boolean interleaved = !json && mayShareAFile();
        Queue<CompletableFuture<Share>> started = new ArrayDeque<>();
        int status = 0;
        long number = 1;
        for (List<String> batch = lines.atHand(); !batch.isEmpty(); batch = lines.atHand()) {
            if (number == 1 && batch.getFirst().startsWith("\uFEFF")) {
                batch.set(0, batch.getFirst().substring(1));
            }
            boolean more = lines.hasMoreAtHand();
            if (bounded && !interleaved && (more || !started.isEmpty())) {
                started.add(start(batch, number, console));
            } else {
                status = Math.max(status, answer(batch, number, console, interleaved));
            }
            number += batch.size();
            // All that has come is answered before any wait for more, since its sender may be waiting for the answers.
            while (started.size() > (more ? MOST_SHARES : 0)) {
                status = Math.max(status, started.remove().join().writeTo(console));
            }
            if (!more) {
                console.flush();
            }
        }
        return status;
    }

    private int answer(List<String> lines, long firstNumber, Console console, boolean interleaved) {
        int status = 0;
        long number = firstNumber;
        for (String line : lines) {
            if (parted && number > 1) {
                console.out().line("");
            }
            console.about(number++);
            Answer answer = Failure.orAnswer(line, answerer);
            console.write(answer, json);
            status = Math.max(status, answer.status());
            console.about(0);
            if (interleaved && console.err().isPending()) {
                console.flush();
            }
        }
        return status;
    }

    private CompletableFuture<Share> start(List<String> lines, long firstNumber, Console console) {
        return CompletableFuture.supplyAsync(() -> share(lines, firstNumber, console), WORKERS);
    }

    private Share share(List<String> lines, long firstNumber, Console like) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Console console = new Console(
                like.in(),
                new Terminal(out, like.out().hasColour()),
                new Terminal(err, like.err().hasColour()),
                like.environment(),
                like.clock());
        int status = answer(lines, firstNumber, console, false);
        console.flush();
        return new Share(status, out, err);
    }

    /** Whether results and remarks may go to one place. Only then is their order worth two system calls a line. */
    private static boolean mayShareAFile() {
        try {
            return Files.isSameFile(Path.of("/dev/fd/1"), Path.of("/dev/fd/2"));
        } catch (IOException unknown) {
            return true;
        }
    }
}
