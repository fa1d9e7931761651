package dev.stackc.policy;

import dev.stackc.template.RenderContext;
import dev.stackc.template.jinja.JinjaEngine;
import dev.stackc.value.Dict;
import dev.stackc.value.None;
import dev.stackc.value.Str;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What policies can read beside the stack.
 *
 * @param stack the name of the project's stack; null for a file that belongs to no project
 * @param renders gives the target's variables and confinement, each time with fresh steps
 * @param secrets the texts of the secrets that the target has read
 * @param enforced whether the policies come from outside the project, which then cannot change what their words mean
 */
public record PolicyContext(
        JinjaEngine engine,
        @Nullable String stack,
        @Nullable String environment,
        Supplier<RenderContext> renders,
        Set<String> secrets,
        boolean enforced) {
    /** The value of {@code stackc}. */
    Dict identity() {
        return Dict.of("stack", stack == null ? None.NONE : Str.of(stack))
                .with("environment", environment == null ? None.NONE : Str.of(environment));
    }
}
