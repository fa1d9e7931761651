package dev.stackc.stack;

import dev.stackc.value.Value;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Where a stack goes, and what is sent beside its template and parameters. Null is what the project leaves to the user's
 * credentials.
 *
 * @param cloud the entry of {@code clouds.yaml}, or the AWS profile
 * @param options the other {@code deploy:} settings that reach the cloud, such as {@code rollback}
 */
public record StackSettings(
        @Nullable String name,
        @Nullable String cloud,
        @Nullable String region,
        @Nullable String account,
        Map<String, String> tags,
        Map<String, Value> options) {
    public static final StackSettings NONE = new StackSettings(null, null, null, null, Map.of(), Map.of());
}
