package dev.cronglot.cli;

import dev.cronglot.answers.Agenda;
import dev.cronglot.answers.Failure;
import dev.cronglot.answers.Parameters;
import dev.cronglot.cli.files.Sources;
import java.io.IOException;
import java.time.ZoneId;

final class AgendaCommand extends Command {
    AgendaCommand() {
        super(
                "agenda",
                "Lists the coming runs of all jobs in time order, and the busiest minutes of the next 24 hours.");
        repeated("1..*", "PATH", "Files, or folders to walk; - is a crontab on standard input.", "-f", "--file");
        crontabDialectOption();
        kindOptions();
        zoneOption();
        option("TIME", "From when. Default: now.", "--after");
        option("N", "How many runs. Default: 20.", "-n", "--count");
        jsonOption();
    }

    @Override
    int run(Console console) throws IOException {
        if (values("--file").isEmpty()) {
            throw Failure.wrongCall("say which files, as with -f /etc/crontab");
        }
        Parameters parameters = parameters(console);
        ZoneId zone = parameters.request().zone();
        long count = parameters.count(20);
        Agenda agenda = new Agenda(zone, parameters.time("after").apply(zone), count);
        new Sources(crontabFormat(), console.in()).list(values("--file"), zone, agenda);
        return console.show(agenda, wantsJson());
    }
}
