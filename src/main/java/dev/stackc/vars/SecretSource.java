package dev.stackc.vars;

import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import org.jspecify.annotations.Nullable;

/** An entry of {@code secrets:}. It has either a file or an environment variable; each part may be a template. */
public record SecretSource(
        ScalarNode name,
        @Nullable Node file,
        @Nullable Node env,
        @Nullable Node version,
        @Nullable Node sample) {}
