package dev.stackc.policy;

import dev.stackc.source.Severity;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import dev.stackc.stack.Platform;
import dev.stackc.template.jinja.Formula;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One entry of a policy file. Immutable.
 *
 * @param rule the id under which it is reported, such as {@code policy/volumes-are-small}
 * @param place where its id is written
 * @param definitions the names of {@code let}
 * @param each the lists whose items it judges one by one, each within the item before
 * @param message a template; null for the usual words
 * @param bundled whether it is of a pack that comes with stackc
 */
public record Policy(
        String rule,
        Span place,
        List<TypePattern> types,
        Map<String, Formula> definitions,
        List<Formula> when,
        List<Formula> each,
        List<Formula> require,
        @Nullable SourceFile message,
        Severity severity,
        boolean bundled) {
    /** The note on a finding of {@code --policies}, by which whatever switches findings off knows to leave it alone. */
    public static final String ENFORCED =
            "--policies asks for this, so no setting, comment or baseline switches it off";

    boolean isFor(String type) {
        for (TypePattern pattern : types) {
            if (pattern.matches(type)) {
                return true;
            }
        }
        return false;
    }

    /** Whether a stack of this platform could hold a resource that it is for. */
    boolean concerns(Platform platform) {
        return types.stream().anyMatch(pattern -> pattern.concerns(platform));
    }
}
