package dev.cronglot.cli;

import dev.cronglot.answers.Arguments;
import dev.cronglot.cli.playground.Playground;
import java.io.IOException;
import java.util.concurrent.CountDownLatch;

final class ServeCommand extends Command {
    ServeCommand() {
        super("serve", "Serves the playground on this machine only, until it is stopped.");
        option("N", "The port; 0 takes any free one. Default: 8737.", "--port");
    }

    @Override
    int run(Console console) throws IOException {
        try (Playground playground =
                new Playground((int) Arguments.number("--port", value("--port"), 8737, 0, 65_535), console.clock())) {
            console.out().line("The playground is at " + playground.url()).flush();
            new CountDownLatch(1).await();
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        }
        return 0;
    }
}
