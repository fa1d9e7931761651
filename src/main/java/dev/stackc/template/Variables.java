package dev.stackc.template;

import dev.stackc.value.Value;
import java.util.Collection;
import org.jspecify.annotations.Nullable;

/** The variables that a render can read. */
public interface Variables {
    /** A new copy of the value, which the caller may change; null where no such variable is set. */
    @Nullable
    Value read(String name, RenderContext context);

    Collection<String> names();
}
