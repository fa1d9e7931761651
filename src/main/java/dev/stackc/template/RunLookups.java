package dev.stackc.template;

import dev.stackc.source.Span;
import dev.stackc.value.Arguments;
import dev.stackc.value.Value;
import org.jspecify.annotations.Nullable;

/** The lookups that only the run of a playbook can answer. */
public interface RunLookups {
    /** The list of results, or null where the name is none of these. */
    @Nullable
    Value lookup(String name, Arguments arguments, RenderContext context, Span site);
}
