package dev.stackc.deploy.session;

import dev.stackc.value.Value;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/**
 * The targets of the same run that one target has to wait for.
 *
 * @param pending those that are yet to be changed
 * @param all with those that are done; their saved outputs are expected to be stale
 * @param forecast what the target's inputs will be, by name
 */
public record Upstream(Set<String> pending, Set<String> all, Supplier<Map<String, Value>> forecast) {
    public static final Upstream NONE = new Upstream(Set.of(), Set.of(), Map::of);

    Upstream done() {
        return new Upstream(Set.of(), all, forecast);
    }
}
