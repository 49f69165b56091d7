package dev.cronglot.benchmarks;

import cn.hutool.cron.pattern.CronPattern;
import com.cronutils.model.CronType;
import com.cronutils.model.definition.CronDefinitionBuilder;
import com.cronutils.model.time.ExecutionTime;
import com.cronutils.parser.CronParser;
import dev.cronglot.Cron;
import dev.cronglot.Dialect;
import dev.cronglot.Schedule;
import dev.cronglot.calendar.Field;
import dev.cronglot.syntax.Notation;
import dev.cronglot.syntax.QuestionMark;
import java.text.ParseException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.Calendar;
import java.util.Date;
import java.util.GregorianCalendar;
import java.util.Objects;
import java.util.Optional;
import java.util.TimeZone;
import org.springframework.scheduling.support.CronExpression;

/** Each library through its fastest API. Whatever can be prepared or converted is, outside the timing. */
@SuppressWarnings("JavaUtilDate")
public enum Library {
    CRONGLOT {
        @Override
        Object parse(String text) {
            return Cron.parse(text, Dialect.QUARTZ);
        }

        @Override
        Object prepare(String text, ZoneId zone) {
            return ((Cron) parse(text)).in(zone);
        }

        @Override
        Object next(Object prepared, Object start, ZoneId zone) {
            return ((Schedule) prepared).next((Instant) start);
        }
    },
    /** cronglot with a user's dialect of the slowest kind, whose fields must be counted before they are read. */
    OWN_DIALECT {
        @Override
        Object parse(String text) {
            return Cron.parse(text, OWN);
        }

        @Override
        Object prepare(String text, ZoneId zone) {
            return ((Cron) parse(text)).in(zone);
        }

        @Override
        Object next(Object prepared, Object start, ZoneId zone) {
            return ((Schedule) prepared).next((Instant) start);
        }
    },
    JOBRUNR {
        @Override
        String spell(String text) {
            return text.replace('?', '*');
        }

        @Override
        Object parse(String text) {
            return new org.jobrunr.scheduling.cron.CronExpression(text);
        }

        @Override
        Object next(Object prepared, Object start, ZoneId zone) {
            return ((org.jobrunr.scheduling.cron.CronExpression) prepared).next((Instant) start, (Instant) start, zone);
        }
    },
    SPRING {
        @Override
        Object parse(String text) {
            return CronExpression.parse(text);
        }

        @Override
        Object start(Instant instant, ZoneId zone) {
            return zone.getRules().isFixedOffset() ? LocalDateTime.ofInstant(instant, zone) : instant.atZone(zone);
        }

        @Override
        Object next(Object prepared, Object start, ZoneId zone) {
            CronExpression cron = (CronExpression) prepared;
            return Objects.requireNonNull(
                    start instanceof LocalDateTime local ? cron.next(local) : cron.next((ZonedDateTime) start));
        }
    },
    HUTOOL {
        @Override
        Object parse(String text) {
            return CronPattern.of(text);
        }

        @Override
        Object start(Instant instant, ZoneId zone) {
            return GregorianCalendar.from(instant.atZone(zone));
        }

        @Override
        Object next(Object prepared, Object start, ZoneId zone) {
            return ((CronPattern) prepared).nextMatchAfter((Calendar) start);
        }
    },
    QUARTZ {
        @Override
        Object parse(String text) {
            try {
                return new org.quartz.CronExpression(text);
            } catch (ParseException e) {
                throw new IllegalArgumentException(e);
            }
        }

        @Override
        Object prepare(String text, ZoneId zone) {
            var cron = (org.quartz.CronExpression) parse(text);
            cron.setTimeZone(TimeZone.getTimeZone(zone));
            return cron;
        }

        @Override
        Object start(Instant instant, ZoneId zone) {
            return Date.from(instant);
        }

        @Override
        Object next(Object prepared, Object start, ZoneId zone) {
            return ((org.quartz.CronExpression) prepared).getNextValidTimeAfter((Date) start);
        }
    },
    CRON_UTILS {
        @Override
        Object parse(String text) {
            return CRON_UTILS_PARSER.parse(text);
        }

        @Override
        Object prepare(String text, ZoneId zone) {
            return ExecutionTime.forCron(CRON_UTILS_PARSER.parse(text));
        }

        @Override
        Object start(Instant instant, ZoneId zone) {
            return instant.atZone(zone);
        }

        @Override
        Object next(Object prepared, Object start, ZoneId zone) {
            return ((ExecutionTime) prepared).nextExecution((ZonedDateTime) start);
        }
    };

    private static final Notation OWN = Dialect.QUARTZ
            .derive("own")
            .optional(Field.SECOND, Field.YEAR)
            .questionMark(QuestionMark.ALLOWED)
            .build();

    static final CronParser CRON_UTILS_PARSER =
            new CronParser(CronDefinitionBuilder.instanceDefinitionFor(CronType.QUARTZ));

    String spell(String text) {
        return text;
    }

    abstract Object parse(String text);

    Object prepare(String text, ZoneId zone) {
        return parse(spell(text));
    }

    Object start(Instant instant, ZoneId zone) {
        return instant;
    }

    abstract Object next(Object prepared, Object start, ZoneId zone);

    /** Any library's answer as an epoch second. */
    static long second(Object answer) {
        return switch (answer) {
            case Optional<?> optional -> second(optional.orElseThrow());
            case ZonedDateTime time -> time.toEpochSecond();
            case LocalDateTime time -> time.toEpochSecond(ZoneOffset.UTC);
            case Calendar time -> time.toInstant().getEpochSecond();
            case Date time -> time.toInstant().getEpochSecond();
            default -> ((Instant) answer).getEpochSecond();
        };
    }
}
