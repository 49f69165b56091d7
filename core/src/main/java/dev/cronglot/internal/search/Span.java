package dev.cronglot.internal.search;

import dev.cronglot.calendar.DstRule;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.zone.ZoneOffsetTransition;
import java.time.zone.ZoneRules;
import org.jspecify.annotations.Nullable;

/** The instants from one clock change of a zone up to the next, in which its offset is constant. */
final class Span {
    /** Bounds the first and last span: beyond every firing, and far from overflow. */
    static final long FAR = 1L << 40;

    // One table of fixed size serves all zones, with a slot for every 2^19 seconds, or six days. A race only repeats a
    // look-up, since a span's fields are final.
    private static final @Nullable Span[] CACHE = new Span[1 << 16];
    private static final int SLOT_BITS = 19;

    // A prime near 2^32 over the golden ratio, which sets zones with similar names far apart in the table.
    private static final int SCATTER = 0x9e37_79b1;

    final ZoneId zone;
    final long start;
    final long end;
    final ZoneOffset zoneOffset;
    final int offset;

    /** The change that ends it. */
    final @Nullable ZoneOffsetTransition next;

    /** No DST rule touches the instants from {@code calmStart} up to {@code calmEnd}. */
    final long calmStart;

    final long calmEnd;

    /** How far the clock was put forward at the start; negative if it was put back. */
    final int jump;

    private Span(ZoneId zone, long second) {
        ZoneRules rules = zone.getRules();
        ZoneOffsetTransition before = rules.previousTransition(Instant.ofEpochSecond(second + 1));
        this.zone = zone;
        this.next = rules.nextTransition(Instant.ofEpochSecond(second));
        this.zoneOffset = rules.getOffset(Instant.ofEpochSecond(second));
        this.offset = zoneOffset.getTotalSeconds();
        this.start = before == null ? -FAR : before.toEpochSecond();
        this.end = next == null ? FAR : next.toEpochSecond();
        this.jump = before == null ? 0 : offset - before.getOffsetBefore().getTotalSeconds();
        this.calmStart = start + Math.max(1, Math.abs(jump));
        this.calmEnd =
                next == null ? end : end + Math.min(0, next.getOffsetAfter().getTotalSeconds() - offset);
    }

    static int key(ZoneId zone) {
        return zone.hashCode() * SCATTER;
    }

    /** The span that most likely holds this epoch second, in the zone with this key. */
    static @Nullable Span likely(int key, long second) {
        return CACHE[(key + (int) (second >> SLOT_BITS)) & (CACHE.length - 1)];
    }

    /** The span that holds this epoch second. A search that crosses a clock change mostly finds it in the next slot. */
    static Span at(ZoneId zone, long second) {
        int key = key(zone);
        Span span = likely(key, second);
        if (span != null && second >= span.end) {
            span = likely(key + 1, second);
        }
        return span != null && span.holds(zone, second)
                ? span
                : lookUp(zone, second, key + (int) (second >> SLOT_BITS));
    }

    /** A slot keeps the span in which its days begin, so the part after a clock change is kept by the next slot. */
    private static Span lookUp(ZoneId zone, long second, int slot) {
        Span span = fill(zone, second >> SLOT_BITS << SLOT_BITS, slot);
        if (second >= span.end) {
            span = fill(zone, ((second >> SLOT_BITS) + 1) << SLOT_BITS, slot + 1);
        }
        return span.holds(zone, second) ? span : new Span(zone, second);
    }

    private static Span fill(ZoneId zone, long second, int slot) {
        // A neighbour often has the same span, and sharing it saves both the look-up and memory.
        for (int tried = 0; tried < 3; tried++) {
            Span span = CACHE[(slot + (tried == 2 ? -1 : tried)) & (CACHE.length - 1)];
            if (span != null && span.holds(zone, second)) {
                return tried == 0 ? span : keep(span, slot);
            }
        }
        return keep(new Span(zone, second), slot);
    }

    private static Span keep(Span span, int slot) {
        CACHE[slot & (CACHE.length - 1)] = span;
        return span;
    }

    @SuppressWarnings("ReferenceEquality")
    boolean isOf(ZoneId other) {
        return zone == other || zone.equals(other);
    }

    boolean isCalmAt(long second) {
        return second >= calmStart && second < calmEnd;
    }

    private boolean holds(ZoneId other, long second) {
        return second >= start && second < end && isOf(other);
    }

    /** The first wall time that fires in this span. One inside the gap before it fires at {@link #start}. */
    long firstWall(DstRule rule) {
        DstRule inForce = rule.forChange(jump);
        // Resuming at the reading that the old clock had reached takes in a gap, and leaves out a second pass.
        boolean resumes = jump > 0 ? inForce.firesAfterGap() : !inForce.firesInSecondPass();
        return start + offset - (resumes ? jump : 0);
    }

    /** The last wall time that fires in this span. No rule treats a first pass by the size of the change. */
    long lastWall(DstRule rule) {
        return (rule.firesInFirstPass() ? end : calmEnd) + offset - 1;
    }
}
