package dev.cronglot.runner.cluster;

import dev.cronglot.runner.load.Fingerprint;
import java.time.DateTimeException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a job's row holds. In the table it is one line of UTF-8, such as
 *
 * <pre>v1 due 2027-01-02T08:00:00Z 0 9 * * * in Europe/Paris | dialect unix | last 2027-01-01T08:00:00Z | ...</pre>
 *
 * <p>Nodes of version 0.1.0 understand the part before the first bar, and drop the rest when they write. So that part
 * must be right by itself, and each of the others may be missing.
 *
 * @param next the first firing that has not been dealt with
 * @param schedule the expression, the word "in" and the zone
 * @param last all firings up to this time have been dealt with
 * @param origin a hash of the host and the paths of the crontabs that the last writer had the job from
 * @param off since when it has been missing from those crontabs
 */
record JobState(
        Instant next,
        String schedule,
        String dialect,
        @Nullable Instant last,
        String origin,
        @Nullable Instant off,
        List<JobVersion> versions,
        List<Claim> claims,
        List<Returned> returned) {

    /** Stands for the next firing of a job that has none. */
    static final Instant NEVER = Instant.parse("2500-01-01T12:00:00Z");

    private static final Pattern HEAD = Pattern.compile("v1 (due|rerun) (\\S+) (.*)");

    /** Null for the data of a later version. */
    static @Nullable JobState parse(String data) {
        String[] parts = data.split(" \\| ", -1);
        Matcher head = HEAD.matcher(parts[0]);
        try {
            return head.matches() ? parse(head, List.of(parts).subList(1, parts.length)) : null;
        } catch (DateTimeException | IndexOutOfBoundsException notOurs) {
            return null;
        }
    }

    private static JobState parse(Matcher head, List<String> parts) {
        Instant next = Instant.parse(head.group(2));
        String dialect = "";
        String origin = "";
        Instant last = null;
        Instant off = null;
        List<JobVersion> versions = new ArrayList<>();
        List<Claim> claims = new ArrayList<>();
        List<Returned> returned = new ArrayList<>();
        if (parts.isEmpty() && head.group(1).equals("rerun")) {
            returned.add(new Returned(next, true));
            last = next;
        }
        for (String part : parts) {
            String[] words = part.split(" ", -1);
            switch (words[0]) {
                case "dialect" -> dialect = words[1];
                case "next" -> next = Instant.parse(words[1]);
                case "last" -> last = Instant.parse(words[1]);
                case "from" -> origin = words[1];
                case "off" -> off = Instant.parse(words[1]);
                case "version" ->
                    versions.add(new JobVersion(
                            new Fingerprint(words[1], words[2], words[3]),
                            words[4],
                            words.length > 5 ? Instant.parse(words[5]) : null));
                case "run" -> claims.add(new Claim(Instant.parse(words[1]), words[2], Instant.parse(words[3])));
                case "rerun", "unstarted" ->
                    returned.add(new Returned(Instant.parse(words[1]), words[0].equals("rerun")));
                default -> {
                    // A later version may add parts that can be done without.
                }
            }
        }
        return new JobState(next, head.group(3), dialect, last, origin, off, versions, claims, returned);
    }

    String zone() {
        return schedule.substring(schedule.lastIndexOf(' ') + 1);
    }

    /** The claim that the table's own columns show. */
    Optional<Claim> holder() {
        return claims.stream().max(Comparator.comparing(Claim::heartbeat));
    }

    /** The firing that is running, or else the one that is to run next. */
    Instant shownDue() {
        return holder().map(Claim::due)
                .orElse(returned.isEmpty() ? next : returned.getFirst().due());
    }

    JobState withOrigin(String writer) {
        return new JobState(next, schedule, dialect, last, writer, off, versions, claims, returned);
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder(claims.isEmpty() && !returned.isEmpty() ? "v1 rerun " : "v1 due ");
        text.append(shownDue()).append(' ').append(schedule);
        append(text, "dialect", dialect.isEmpty() ? null : dialect);
        append(text, "next", claims.isEmpty() && returned.isEmpty() ? null : next);
        append(text, "last", last);
        append(text, "from", origin.isEmpty() ? null : origin);
        append(text, "off", off);
        for (JobVersion version : versions) {
            Fingerprint print = version.fingerprint();
            String words = String.join(" ", print.command(), print.settings(), print.schedule(), version.defaultZone());
            append(text, "version", version.until() == null ? words : words + " " + version.until());
        }
        claims.forEach(claim -> append(text, "run", claim.due() + " " + claim.node() + " " + claim.heartbeat()));
        returned.forEach(firing -> append(text, firing.rerun() ? "rerun" : "unstarted", firing.due()));
        return text.toString();
    }

    private static void append(StringBuilder text, String name, @Nullable Object value) {
        if (value != null) {
            text.append(" | ").append(name).append(' ').append(value);
        }
    }
}
