package dev.stackc.filter.jmespath;

import dev.stackc.filter.Call;
import dev.stackc.filter.Family;
import dev.stackc.value.Value;
import java.util.Set;

/** Names the filter without loading the library. */
public final class JsonQueryFilter implements Family {
    private static final Set<String> NAMES = Set.of("json_query");

    @Override
    public Set<String> names() {
        return NAMES;
    }

    @Override
    public Value call(Call call) {
        return ValueRuntime.search(
                call.bind("expr").string("expr"), call.input(), call.host().budget());
    }
}
