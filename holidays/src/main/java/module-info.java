/** Gives {@code holidays of FR} its dates. A program needs it only on its class path or module path. */
module dev.cronglot.holidays {
    requires dev.cronglot;
    requires de.focus_shift.jollyday.core;
    requires static org.jspecify;

    provides dev.cronglot.Holidays.Provider with
            dev.cronglot.holidays.CountryHolidays;
}
