package dev.cronglot.runner.process;

import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Where the children's output ends up.
 *
 * @param isBusy while it holds, the output of those that are alive is left in their pipes
 * @param isCrowded while it holds too, so is most of what those that have exited left there
 * @param passthrough if there is one, it gets the name of a stream and its very bytes, and listeners get no output
 */
public record OutputSink(
        BooleanSupplier isBusy,
        BooleanSupplier isCrowded,
        @Nullable BiConsumer<String, byte[]> passthrough) {}
