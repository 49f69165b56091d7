package dev.cronglot.runner.load;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Gives each thing at most one partner of its own, by one rule after another. An earlier rule takes precedence. */
public final class Pairing<A, B> {
    private final List<A> unpaired;
    private final Collection<B> candidates;
    private final Set<B> taken = Collections.newSetFromMap(new IdentityHashMap<>());
    private final IdentityHashMap<A, B> partners = new IdentityHashMap<>();

    public Pairing(Collection<A> things, Collection<B> candidates) {
        this.unpaired = new ArrayList<>(things);
        this.candidates = candidates;
    }

    /** Pairs, in order, each thing that is left with a free candidate that has its key. A null key matches nothing. */
    public Pairing<A, B> by(Function<A, @Nullable Object> key, Function<B, List<?>> keysOfCandidate) {
        if (unpaired.isEmpty()) {
            return this;
        }
        Map<Object, Queue<B>> byKey = new HashMap<>();
        for (B candidate : candidates) {
            if (!taken.contains(candidate)) {
                for (Object candidateKey : keysOfCandidate.apply(candidate)) {
                    byKey.computeIfAbsent(candidateKey, unseen -> new ArrayDeque<>(1))
                            .add(candidate);
                }
            }
        }
        for (A thing : unpaired) {
            Queue<B> alike = byKey.get(key.apply(thing));
            while (alike != null && !alike.isEmpty() && !partners.containsKey(thing)) {
                B candidate = alike.remove();
                if (taken.add(candidate)) {
                    partners.put(thing, candidate);
                }
            }
        }
        unpaired.removeIf(partners::containsKey);
        return this;
    }

    public @Nullable B partnerOf(A thing) {
        return partners.get(thing);
    }
}
