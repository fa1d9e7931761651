package dev.stackc.project;

import dev.stackc.source.Rule;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The names in {@code stackc.yaml} that the checks define. */
public interface KnownNames {
    /** The values of {@code kind:}. */
    List<String> kinds();

    List<Rule> rules();

    /** Loads only the rules of that topic, which every project with {@code rules:} would otherwise pay for in full. */
    @Nullable
    Rule rule(String id);
}
