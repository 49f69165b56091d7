package dev.cronglot.answers;

import dev.cronglot.Cron;
import dev.cronglot.CronParseException;
import dev.cronglot.Schedule;
import dev.cronglot.ScheduleText;
import dev.cronglot.syntax.ErrorCode;
import java.time.ZoneId;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One of two texts that are compared, before their zones are settled. It has either an expression or a schedule's text. */
record Side(@Nullable Cron cron, @Nullable ScheduleText words, Request request) {
    /** A dialect that is named once is for both texts, so it does not keep either from being English. */
    static Side of(String text, Request request) {
        ScheduleText words = request.scheduleText(text);
        try {
            return new Side(words == null ? request.cron(text) : null, words, request);
        } catch (CronParseException refused) {
            if (refused.kind() == ErrorCode.NOT_A_PATTERN || !ScheduleText.resembles(text)) {
                throw refused;
            }
            return of(text, request.inAnyDialect(), refused);
        }
    }

    private static Side of(String text, Request request, CronParseException asCron) {
        try {
            return new Side(
                    null, Optional.ofNullable(request.scheduleText(text)).orElseThrow(() -> asCron), request);
        } catch (CronParseException asWords) {
            throw asCron;
        }
    }

    boolean namesItsZone() {
        return (words != null ? words.zone() : expression().zone()).isPresent();
    }

    boolean needsStart() {
        return words != null && words.needsStart();
    }

    /** The zone that its text or its platform gives it. */
    Optional<ZoneId> ownZone() {
        if (words == null) {
            return request.ownZone(expression());
        }
        ZoneId zone = request.schedule(words.forRunning()).zone();
        return namesItsZone() || !zone.equals(request.zone()) ? Optional.of(zone) : Optional.empty();
    }

    /** @param common the zone of the comparison */
    AgreedSchedule in(ZoneId zone, ZoneId common, boolean mayLackAStart) {
        Request inCommon = request.withDefaultZone(common);
        if (words == null) {
            return AgreedSchedule.of(
                    expression(), expression().in(zone), expression().readIn(), inCommon);
        }
        ScheduleText timed = mayLackAStart ? words.forRunning() : words;
        Schedule schedule = request.zoneNamed() ? timed.in(zone) : timed.assuming(zone);
        return new AgreedSchedule(words.text(), schedule, namesItsZone(), List.of(), inCommon);
    }

    private Cron expression() {
        return Objects.requireNonNull(cron);
    }
}
