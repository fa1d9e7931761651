package dev.stackc.filter.own;

import dev.stackc.filter.Call;
import dev.stackc.filter.Family;
import dev.stackc.filter.Plugins;
import dev.stackc.source.CoreRule;
import dev.stackc.source.Fault;
import dev.stackc.source.Span;
import dev.stackc.value.Dict;
import dev.stackc.value.Parameters;
import dev.stackc.value.Sequence;
import dev.stackc.value.Value;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** {@code refuse(value, reason)}: a template's way to turn input down at the line that set it, not at its own. */
public final class Refusal implements Family {
    public static Plugins plugins() {
        return new Plugins(List.of(), List.of(), List.of(), List.of(), List.of(new Refusal()));
    }

    @Override
    public Set<String> names() {
        return Set.of("refuse");
    }

    @Override
    public Value call(Call call) {
        Parameters given = call.bind("value", "reason");
        Span written = writtenAt(given.get("value"));
        throw new Fault(
                        CoreRule.TEMPLATE_REFUSED,
                        written != null ? written : call.site(),
                        given.get("reason").str())
                .note(written == null ? null : "refused at " + call.site().location());
    }

    /** Only scalars know their place, so a list or dict stands where its first item does. */
    private static @Nullable Span writtenAt(Value value) {
        boolean hasItems = (value instanceof Sequence || value instanceof Dict) && value.truthy();
        return hasItems ? writtenAt(value.iterate().get(0)) : value.origin().span();
    }
}
