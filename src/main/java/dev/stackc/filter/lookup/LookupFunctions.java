package dev.stackc.filter.lookup;

import dev.stackc.filter.Call;
import dev.stackc.filter.Family;
import dev.stackc.value.Value;
import java.util.Set;

/** The functions through which a template reads something outside itself. */
final class LookupFunctions implements Family {
    @Override
    public Set<String> names() {
        return Set.of("rendered");
    }

    @Override
    public Value call(Call call) {
        return call.host().rendered(call.bind("file").string("file"));
    }
}
