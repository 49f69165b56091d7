package dev.cronglot.internal.schedule;

import dev.cronglot.Holidays;
import dev.cronglot.internal.english.Cursor;
import dev.cronglot.internal.english.PhraseReader;
import dev.cronglot.internal.english.WrittenTime;
import dev.cronglot.internal.parser.Refusal;
import dev.cronglot.internal.pattern.MaskPattern;
import dev.cronglot.internal.search.Direction;
import dev.cronglot.syntax.ErrorCode;
import dev.cronglot.text.Prose;
import dev.cronglot.text.ZoneNames;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads what follows a schedule's sources: its bounds, its excepted days and its zone, in any order, each once. */
final class Clauses {
    private static final Pattern ZONE = Pattern.compile("[^\\s,;()]*[^\\s,;().]");
    private static final Pattern REGION = Pattern.compile("\\w[-\\w]*+");

    private static final Pattern MORE_REGIONS = Pattern.compile("[A-Z]{2}\\b");

    private final Cursor in;
    private @Nullable WrittenTime from;
    private @Nullable WrittenTime until;
    private @Nullable DaySet excepted;
    private @Nullable Direction move;
    private @Nullable ZoneId zone;
    private @Nullable Refusal ifReversed;
    private @Nullable Refusal ifZonesDiffer;

    Clauses(Cursor in) {
        this.in = in;
    }

    void read() {
        while (in.attempt(() -> {
            in.accept(",", ";");
            return clause();
        })) {
            // Each has been noted.
        }
    }

    boolean namesZone() {
        return zone != null;
    }

    private boolean clause() {
        int mark = in.mark();
        if (from == null && in.accept("from")) {
            from = bound(mark);
        } else if (until == null
                && (in.accept("until", "till", "through", "ending") || (from != null && in.accept("to")))) {
            until = bound(mark);
        } else if (excepted == null && in.accept("except", "excluding", "but not", "but", "not")) {
            excepted = days();
        } else if (move == null && in.accept("moved")) {
            move = direction(mark);
        } else {
            return (zone == null && in.attempt(this::zone)) || in.expect(whatMayFollow());
        }
        return true;
    }

    private String whatMayFollow() {
        if (in.sees("at", "every", "on") && (from != null || until != null || excepted != null)) {
            return "times and days before 'from', 'until' and 'except'";
        } else if (in.sees("or") && excepted != null) {
            return "'and' between excepted days";
        } else if (in.sees("between")) {
            return "'from' one date 'until' another";
        }
        List<String> words =
                new ArrayList<>(List.of("'or'", "'from'", "'until'", "'except'", "'moved'", "'in' and a zone"));
        boolean[] said = {
            from != null || until != null || excepted != null || zone != null,
            from != null,
            until != null,
            excepted != null,
            excepted == null || move != null,
            zone != null
        };
        return Prose.alternatives(IntStream.range(0, said.length)
                .filter(i -> !said[i])
                .mapToObj(words::get)
                .toList());
    }

    private WrittenTime bound(int mark) {
        in.accept("on");
        WrittenTime moment = WrittenTime.read(in);
        if (moment == null) {
            throw WrittenTime.missing(in);
        }
        ifReversed = in.refuse(
                mark,
                ErrorCode.REVERSED_RANGE,
                "with " + in.quote(mark) + ", the schedule would end before it starts",
                null);
        return moment;
    }

    private Direction direction(int mark) {
        boolean earlier = in.accept("earlier");
        if (!earlier && !in.accept("later")) {
            throw in.notUnderstood();
        } else if (excepted == null) {
            throw in.refuse(
                    mark,
                    ErrorCode.CONFLICTING_PHRASES,
                    in.quote(mark) + " needs days to move the runs from",
                    "'except weekends' or other days before it");
        }
        return earlier ? Direction.BACKWARD : Direction.FORWARD;
    }

    private DaySet days() {
        List<DaySet.Dates> dates = new ArrayList<>();
        List<MaskPattern> patterns = new ArrayList<>();
        List<Holidays> holidays = new ArrayList<>();
        BooleanSupplier item = () -> in.attempt(() -> dates(dates))
                || in.attempt(() -> holidays(holidays))
                || recurring(patterns)
                || in.expect("a date such as 2027-12-24, 'weekends', 'holidays of FR', or days such as 'Sundays'");
        in.accept("for");
        if (!item.getAsBoolean()) {
            throw in.notUnderstood();
        }
        while (in.attempt(() -> in.accept(", and", "and", ",", "&") && item.getAsBoolean())) {
            // Each has been added.
        }
        return new DaySet(dates, patterns, holidays);
    }

    private boolean dates(List<DaySet.Dates> dates) {
        in.accept("on");
        int mark = in.mark();
        // After other days, "from" starts the clause of that name, unless a range follows.
        boolean announced = dates.isEmpty() && in.accept("from", "between");
        LocalDate first = in.peek().text().contains("t") && announced ? null : WrittenTime.readDate(in);
        boolean range = first != null && (in.accept("to", "-") || (announced && in.accept("and")));
        LocalDate last = range ? WrittenTime.readDate(in) : announced ? null : first;
        if (first == null || last == null) {
            return range && in.expect("a date such as 2027-12-31");
        } else if (last.isBefore(first)) {
            throw in.refuse(
                    mark, ErrorCode.REVERSED_RANGE, "the range " + in.quote(mark) + " ends before it starts", null);
        }
        return dates.add(new DaySet.Dates(first, last));
    }

    private boolean holidays(List<Holidays> holidays) {
        in.accept("on");
        in.accept("the");
        in.accept("public");
        if (!in.accept("holidays")) {
            return false;
        }
        Matcher region =
                in.accept("of", "in") ? REGION.matcher(in.text).region(in.peek().start(), in.text.length()) : null;
        if (region == null || !region.lookingAt()) {
            return in.expect("a country or a region, as in 'holidays of FR' or 'holidays of DE-BY'");
        }
        holidays.add(holidaysOf(region));
        // As in "holidays of FR and DE". Only capitals tell a code from a word.
        while (in.sees("and", ",")
                && MORE_REGIONS
                        .matcher(in.text)
                        .region(in.peek(1).start(), in.text.length())
                        .lookingAt()
                && !Set.of("in", "on", "or").contains(in.peek(1).text())) {
            region.region(in.peek(1).start(), in.text.length()).lookingAt();
            holidays.add(holidaysOf(region));
        }
        return true;
    }

    private Holidays holidaysOf(Matcher region) {
        in.skipTo(region.end());
        try {
            return Holidays.of(region.group());
        } catch (IllegalArgumentException unknown) {
            throw new Refusal(
                    ErrorCode.BAD_REGION,
                    null,
                    region.start(),
                    region.end(),
                    String.valueOf(unknown.getMessage()),
                    null,
                    null);
        }
    }

    private boolean recurring(List<MaskPattern> patterns) {
        // Brackets keep one list's months from reaching into the next.
        return (in.peek(1).text().equals("and") && in.accept("weekends") && patterns.add(DaySet.WEEKENDS))
                || in.attempt(() ->
                        in.sees("(") && in.accept("(") && patterns.addAll(PhraseReader.readDays(in)) && in.accept(")"))
                || patterns.addAll(PhraseReader.readDays(in));
    }

    /** As {@code in Europe/Paris}, or in brackets as explanations have it, or a plain {@code UTC}. */
    private boolean zone() {
        int mark = in.mark();
        boolean bracketed = in.accept("(");
        boolean announced = bracketed || in.accept("in");
        Matcher name = ZONE.matcher(in.text).region(in.peek().start(), in.text.length());
        if (!name.lookingAt()
                || !(announced || in.sees("utc", "gmt") || name.group().matches("[A-Za-z]+/.+|[A-Z]{1,3}T"))) {
            return announced && in.expect("a zone such as Europe/Paris");
        }
        String spelled = ZoneNames.isListed(name.group())
                ? name.group()
                : ZoneNames.respelled(name.group()).orElse(name.group());
        try {
            zone = ZoneNames.parseNameOrOffset(spelled);
        } catch (IllegalArgumentException unknown) {
            throw new Refusal(
                    ErrorCode.BAD_ZONE,
                    null,
                    name.start(),
                    name.end(),
                    String.valueOf(unknown.getMessage()),
                    null,
                    null);
        }
        in.skipTo(name.end());
        ifZonesDiffer = in.refuse(
                mark,
                ErrorCode.BAD_ZONE,
                "the schedule before " + in.quote(mark) + " names another zone, which rules",
                "one zone");
        if (bracketed && !in.accept(")")) {
            throw in.notUnderstood();
        }
        return true;
    }

    /** The union of these sources, less the excepted days, and within the bounds. */
    Draft around(List<SourceReader.Source> sources) {
        List<Draft> drafts =
                sources.stream().map(source -> source.withStart(from)).toList();
        // A lone interval that has taken its start from the bound has no firing before it.
        WrittenTime first = sources.size() == 1 && sources.getFirst().needsStart() && move == null ? null : from;
        return given -> {
            Draft.Setting setting =
                    zone == null ? given : new Draft.Setting(zone, true, given.jobName(), given.running());
            AbstractSchedule schedule = drafts.size() == 1
                    ? drafts.getFirst().build(setting)
                    : Union.of(
                            drafts.stream().map(draft -> draft.build(setting)).toList(), setting.zone());
            if (zone != null && !zone.normalized().equals(schedule.zone.normalized())) {
                throw Objects.requireNonNull(ifZonesDiffer);
            }
            return bounded(excepted == null ? schedule : Excepted.of(schedule, excepted, move), first);
        };
    }

    private AbstractSchedule bounded(AbstractSchedule schedule, @Nullable WrittenTime first) {
        long last = until == null ? AbstractSchedule.LATEST : until.last(schedule.zone);
        try {
            if (from != null && from.first(schedule.zone) > last) {
                throw Objects.requireNonNull(ifReversed);
            }
            return first == null && until == null
                    ? schedule
                    : Bounded.of(
                            schedule, first == null ? AbstractSchedule.EARLIEST : first.first(schedule.zone), last);
        } catch (IllegalArgumentException noTimeLeft) {
            throw Objects.requireNonNull(ifReversed);
        }
    }
}
