package dev.stackc.check.suite;

import dev.stackc.check.Kind;
import dev.stackc.stack.Platform;
import dev.stackc.stack.cloudformation.CloudFormation;
import dev.stackc.stack.heat.Heat;
import org.jspecify.annotations.Nullable;

/** The cloud that takes a kind of template. */
public final class Platforms {
    private Platforms() {}

    /** Null for a kind that is no stack. */
    public static @Nullable Platform of(Kind kind) {
        return switch (kind) {
            case HEAT -> new Heat();
            case CLOUDFORMATION -> new CloudFormation();
            default -> null;
        };
    }
}
