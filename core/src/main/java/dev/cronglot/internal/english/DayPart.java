package dev.cronglot.internal.english;

/** A part of the day, which can complete a time and cannot stand for one. */
enum DayPart {
    MORNING(0, 11),
    AFTERNOON(12, 18),
    EVENING(16, 23),
    NIGHT(18, 23);

    private static final int SMALL_HOURS = 0b11_1111;

    private final int firstHour;
    private final int lastHour;

    DayPart(int firstHour, int lastHour) {
        this.firstHour = firstHour;
        this.lastHour = lastHour;
    }

    /** Makes 18:00 of the 6 in {@code every evening at 6}. */
    ClockTime complete(ClockTime time) {
        int later = time.secondOfDay() + 12 * SaidTimes.HOUR;
        boolean fits = time.half() == ClockTime.Half.OPEN
                && later / SaidTimes.HOUR >= firstHour
                && later / SaidTimes.HOUR <= lastHour;
        return fits ? new ClockTime(later, time.hasSeconds(), ClockTime.Half.PM) : time;
    }

    /** Whether it has all these hours. After midnight, Friday night is Saturday, so with named days it ends there. */
    boolean holds(int hours, boolean onNamedDays) {
        int own = Vocabulary.cyclicRange(firstHour, lastHour, 24) | (this == NIGHT && !onNamedDays ? SMALL_HOURS : 0);
        return (hours & ~own) == 0;
    }
}
