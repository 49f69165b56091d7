package dev.cronglot.cli;

import dev.cronglot.answers.Answer;
import dev.cronglot.answers.Failure;
import dev.cronglot.cli.terminal.Terminal;
import dev.cronglot.syntax.SyntaxTree;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Answers each line of standard input, in order. Many lines that arrive together are shared among the processors.
 *
 * @param parted whether a blank line goes between two answers
 * @param bounded whether every answer is short, so that many can wait in memory
 */
record LineStream(Function<String, Answer> answerer, boolean json, boolean parted, boolean bounded) {
    private static final int LINES_IN_A_SHARE = 128;

    /** What some lines came to, until it is their turn to be written. */
    private record Share(int status, ByteArrayOutputStream out, ByteArrayOutputStream err) {}

    /** The worst exit status of all answers. */
    int run(Console console) throws IOException {
        // A line that is cut is over the parser's limit, and so is refused for its length.
        Lines lines = new Lines(new InputStreamReader(console.in(), StandardCharsets.UTF_8), SyntaxTree.LONGEST + 2);
        boolean interleaved = !json && mayShareAFile();
        int status = 0;
        long number = 1;
        for (List<String> batch = lines.atHand(); !batch.isEmpty(); batch = lines.atHand()) {
            if (number == 1 && batch.get(0).startsWith("\uFEFF")) {
                batch.set(0, batch.get(0).substring(1));
            }
            boolean shared = bounded && !interleaved && batch.size() > 2 * LINES_IN_A_SHARE;
            status = Math.max(
                    status, shared ? inShares(batch, number, console) : answer(batch, number, console, interleaved));
            number += batch.size();
            console.flush();
        }
        return status;
    }

    private int answer(List<String> lines, long firstNumber, Console console, boolean interleaved) throws IOException {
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

    private int inShares(List<String> lines, long firstNumber, Console console) throws IOException {
        List<Share> shares = IntStream.range(0, (lines.size() - 1) / LINES_IN_A_SHARE + 1)
                .parallel()
                .map(share -> share * LINES_IN_A_SHARE)
                .mapToObj(from -> share(
                        lines.subList(from, Math.min(from + LINES_IN_A_SHARE, lines.size())),
                        firstNumber + from,
                        console))
                .toList();
        int status = 0;
        for (Share share : shares) {
            share.out().writeTo(console.out().unbuffered());
            share.err().writeTo(console.err().unbuffered());
            status = Math.max(status, share.status());
        }
        return status;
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
        try {
            int status = answer(lines, firstNumber, console, false);
            console.flush();
            return new Share(status, out, err);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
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
