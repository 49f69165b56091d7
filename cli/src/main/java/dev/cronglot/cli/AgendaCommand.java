package dev.cronglot.cli;

import dev.cronglot.answers.Agenda;
import dev.cronglot.answers.Arguments;
import dev.cronglot.answers.Failure;
import dev.cronglot.answers.Request;
import dev.cronglot.cli.files.Sources;
import java.io.IOException;

final class AgendaCommand extends Command {
    AgendaCommand() {
        super(
                "agenda",
                "Lists the coming runs of all jobs in time order, and the busiest minutes of the next 24 hours.");
        repeated("1..*", "PATH", "Files, or folders to walk; - is a crontab on standard input.", "-f", "--file");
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
        Request request = request(console, null);
        long count = Arguments.number("-n", value("--count"), 20, 0, Long.MAX_VALUE);
        Agenda agenda = new Agenda(
                request.zone(), Arguments.time(value("--after"), request.now()).apply(request.zone()), count);
        new Sources(kind(), console.in()).list(values("--file"), request.zone(), agenda);
        return console.show(agenda, wantsJson());
    }
}
