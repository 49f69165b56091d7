package dev.cronglot.runner.cluster;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A job's row, as it was read.
 *
 * @param state null if its data was written by a later version of cronglot
 * @param pickedBy the node that is running the job, if any
 */
record Row(
        String key,
        long version,
        String data,
        @Nullable JobState state,
        @Nullable String pickedBy,
        @Nullable Instant heartbeat) {

    /** The row as it is once this state is written. */
    Row with(JobState next) {
        return new Row(
                key,
                version + 1,
                next.toString(),
                next,
                next.holder().map(Claim::node).orElse(null),
                next.holder().map(Claim::heartbeat).orElse(null));
    }

    /** Such a node leaves no claim, and loses its hold if anybody else writes to the row. */
    boolean isHeldByOldNode() {
        return pickedBy != null && (state == null || state.holder().isEmpty());
    }

    List<JobVersion> versions() {
        return state == null ? List.of() : state.versions();
    }
}
