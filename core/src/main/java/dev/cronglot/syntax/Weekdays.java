package dev.cronglot.syntax;

/** The ways of numbering the weekdays. */
public enum Weekdays {
    /** 0 to 6, from Sunday. */
    SUNDAY_0(0, 6, 0, 0, "0-6, 0 is Sunday"),
    /** 0 to 7, and both ends are Sunday. */
    SUNDAY_0_AND_7(0, 7, 0, 0, "0-7, 0 and 7 are Sunday"),
    /** The same, but {@code *} starts on Monday, and {@code SUN} is 7. */
    SUNDAY_7_AND_0(0, 7, 1, 7, "0-7, 0 and 7 are Sunday"),
    /** 0 to 6, at which {@code *} and {@code a/n} end, and 7 is another way to write 0. */
    SUNDAY_0_OR_7(0, 6, 0, 0, "0-7, 0 and 7 are Sunday"),
    /** 1 to 7, from Sunday. */
    SUNDAY_1(1, 7, 1, 1, "1-7, 1 is Sunday"),
    /** 1 to 7, from Monday. */
    MONDAY_1(1, 7, 1, 7, "1-7, 1 is Monday");

    final int min;
    final int max;
    final int starFrom;
    final int sunday;
    private final String description;

    Weekdays(int min, int max, int starFrom, int sunday, String description) {
        this.min = min;
        this.max = max;
        this.starFrom = starFrom;
        this.sunday = sunday;
        this.description = description;
    }

    /** The numbering in words. */
    public String description() {
        return description;
    }

    /** The weekday, from 0 for Monday, that a number stands for. */
    public int weekday(int number) {
        return (number - sunday + 13) % 7;
    }

    /** The number of a weekday that is counted from 0 for Monday. */
    public int number(int weekday) {
        int number = weekday + 1 + sunday % 7;
        return number > starFrom + 6 ? number - 7 : number;
    }
}
