package dev.cronglot.cli;

import dev.cronglot.answers.DialectTable;

final class DialectsCommand extends Command {
    DialectsCommand() {
        super("dialects", "Shows the dialects side by side.");
        jsonOption();
    }

    @Override
    int run(Console console) {
        return console.show(new DialectTable(), wantsJson());
    }
}
