package dev.stackc.filter.jmespath;

import dev.stackc.filter.Call;
import dev.stackc.filter.Family;
import dev.stackc.filter.Signatures;
import dev.stackc.value.Value;

/** Names the filter without loading the library. */
public final class JsonQueryFilter implements Family {
    private static final Signatures SIGNATURES = new Signatures("json_query(expr)");

    @Override
    public Signatures signatures() {
        return SIGNATURES;
    }

    @Override
    public Value call(Call call) {
        return ValueRuntime.search(
                call.bind().string("expr"), call.input(), call.host().budget());
    }
}
