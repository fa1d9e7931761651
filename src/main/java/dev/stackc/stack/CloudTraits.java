package dev.stackc.stack;

import dev.stackc.document.ScalarNode;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a project or the command line says about the cloud.
 *
 * @param heatRelease the oldest OpenStack release that must accept the stack, as it was written
 * @param knownTypes resource types to accept without a schema; {@code *} stands for any text
 */
public record CloudTraits(@Nullable ScalarNode heatRelease, List<String> knownTypes) {
    public static final CloudTraits DEFAULT = new CloudTraits(null, List.of());

    public boolean isDeclaredKnown(String type) {
        for (String pattern : knownTypes) {
            if (type.matches(Pattern.quote(pattern).replace("*", "\\E.*\\Q"))) {
                return true;
            }
        }
        return false;
    }
}
