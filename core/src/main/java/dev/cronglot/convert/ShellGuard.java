package dev.cronglot.convert;

import dev.cronglot.internal.pattern.MaskPattern;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Writes the shell commands that look at the clock. They need only what POSIX asks of {@code sh} and {@code date}, and
 * never add hours to the present, which would go wrong when the clocks change.
 *
 * <p>A percent sign stands only outside quotes and arithmetic. There the shell drops the backslash that a crontab needs
 * before it, so the same text also works in a terminal, and under a cron that leaves the backslash in, as BusyBox's does.
 */
final class ShellGuard {
    /** The test where the job is never started in vain. */
    static final String ALWAYS = "true";

    /** A variable of {@link ShellCondition}. Shell arithmetic reads 08 as bad octal, so some get a 1 in front. */
    private record Variable(String name, String format, boolean hasLeadingZero) {}

    private static final List<Variable> VARIABLES = List.of(
            new Variable("y", "%Y", false),
            new Variable("m", "%m", true),
            new Variable("d", "%e", false),
            new Variable("w", "%u", false),
            new Variable("H", "%H", true),
            new Variable("M", "%M", true));

    // A leap year divides by 4, or by 16 if it ends a century. Odd months are long until July, and even ones after it.
    private static final String MONTH_LENGTH = "n=$((m==2?28+!(y&(y/100*100<y?3:15)):30+(m+m/8&1)))";

    private static final Pattern COMPARISON = Pattern.compile("(\\w)([=!<>]=)(\\d+)");
    private static final Pattern NAMED_ZONE = Pattern.compile("TZ=(?!UTC)");
    private static final Map<String, String> OPERATORS = Map.of("==", "-eq", "!=", "-ne", "<=", "-le", ">=", "-ge");

    private ShellGuard() {}

    /**
     * A command that succeeds in the wanted minutes, and fails in the others in which the job is started.
     *
     * @param zone the zone of the patterns, or null for that of the shell
     */
    static String test(List<MaskPattern> wanted, List<MaskPattern> started, @Nullable ZoneId zone) {
        String condition = ShellCondition.of(wanted, started);
        if (condition.equals(ShellCondition.ALWAYS)) {
            return ALWAYS;
        }
        String setZone = zone == null ? "" : "TZ=" + posixName(zone);
        Matcher comparison = COMPARISON.matcher(condition);
        boolean needsLength = condition.contains("n");
        String used = needsLength ? condition + "ym" : condition;
        // The parentheses keep the variables and the zone from the job's own command.
        List<String> commands = new ArrayList<>(zone == null ? List.of() : List.of("export " + setZone));
        for (Variable variable : VARIABLES) {
            if (comparison.matches() && comparison.group(1).equals(variable.name())) {
                return "[ $(" + (setZone + " date +" + variable.format()).strip() + ") "
                        + OPERATORS.get(comparison.group(2)) + " " + comparison.group(3) + " ]";
            }
            if (used.contains(variable.name())) {
                commands.add(variable.name()
                        + (variable.hasLeadingZero()
                                ? "=$(($(date +1" + variable.format() + ")-100))"
                                : "=$(date +" + variable.format() + ")"));
            }
        }
        if (needsLength) {
            commands.add(MONTH_LENGTH);
        }
        commands.add("[ $((" + condition + ")) = 1 ]");
        return "(" + String.join("; ", commands) + ")";
    }

    static boolean readsTimeOfDay(String test) {
        return test.contains("%H") || test.contains("%M");
    }

    static boolean needsZoneData(String test) {
        return NAMED_ZONE.matcher(test).find();
    }

    /** POSIX counts an offset westwards, so +09:00 is {@code UTC-09:00}. */
    private static String posixName(ZoneId zone) {
        if (!(zone.normalized() instanceof ZoneOffset offset)) {
            return zone.getId();
        }
        return offset.equals(ZoneOffset.UTC) ? "UTC0" : "UTC" + ZoneOffset.ofTotalSeconds(-offset.getTotalSeconds());
    }
}
