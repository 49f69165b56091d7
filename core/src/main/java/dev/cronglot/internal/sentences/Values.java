package dev.cronglot.internal.sentences;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/**
 * The values of a field, ascending, and the regularity in them.
 *
 * <p>{@code step} is the distance between neighbours if that is constant, and otherwise 0.
 */
final class Values {
    /** Values that follow each other without a gap. */
    record Run(int first, int last) {}

    private final int[] values;
    final int count;
    final int first;
    final int last;
    final int step;

    Values(int[] values) {
        this.values = values;
        this.count = values.length;
        this.first = values[0];
        this.last = values[count - 1];
        int distance = count < 2 ? 0 : values[1] - first;
        for (int i = 2; i < count; i++) {
            distance = values[i] - values[i - 1] == distance ? distance : 0;
        }
        this.step = distance;
    }

    static Values of(long mask) {
        int[] values = new int[Long.bitCount(mask)];
        for (int i = 0; i < values.length; i++, mask &= mask - 1) {
            values[i] = Long.numberOfTrailingZeros(mask);
        }
        return new Values(values);
    }

    int get(int index) {
        return values[index];
    }

    /** Whether the step also holds across the end of a cycle of this size. */
    boolean isEven(int size) {
        return step * count == size;
    }

    List<Run> runs() {
        List<Run> runs = new ArrayList<>();
        for (int start = 0, i = 1; i <= count; i++) {
            if (i == count || values[i] != values[i - 1] + 1) {
                runs.add(new Run(values[start], values[i - 1]));
                start = i;
            }
        }
        return runs;
    }

    List<String> each(IntFunction<String> word) {
        List<String> words = new ArrayList<>(count);
        for (int value : values) {
            words.add(word.apply(value));
        }
        return words;
    }

    /** As a list in which three or more values in a row are a range. */
    String list(Language language, IntFunction<String> word) {
        if (step > 1 && count > 6) {
            return language.say("numbers.step", word.apply(first), word.apply(last), Integer.toString(step));
        }
        List<String> items = new ArrayList<>();
        for (Run run : runs()) {
            if (run.last - run.first >= 2) {
                items.add(language.say("numbers.range", word.apply(run.first), word.apply(run.last)));
            } else {
                for (int value = run.first; value <= run.last; value++) {
                    items.add(word.apply(value));
                }
            }
        }
        return language.list(items);
    }
}
