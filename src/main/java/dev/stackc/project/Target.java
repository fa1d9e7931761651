package dev.stackc.project;

import dev.stackc.source.Stable;
import org.jspecify.annotations.Nullable;

/** A stack in one of its environments; the environment is null where the stack has none. */
@Stable
public record Target(Stack stack, @Nullable Environment environment) {
    /** {@code STACK/ENVIRONMENT} or {@code STACK}, which is also its folder below {@code out} and {@code golden}. */
    public String name() {
        return environment == null ? stack.name() : stack.name() + "/" + environment.name();
    }

    @Override
    public String toString() {
        return name();
    }
}
