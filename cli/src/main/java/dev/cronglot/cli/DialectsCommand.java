package dev.cronglot.cli;

import dev.cronglot.answers.DialectTable;
import java.io.IOException;

final class DialectsCommand extends Command {
    DialectsCommand() {
        super("dialects", "Shows the dialects side by side.");
        jsonOption();
    }

    @Override
    int run(Console console) throws IOException {
        return console.show(new DialectTable(), wantsJson());
    }
}
