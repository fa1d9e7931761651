package dev.stackc.project;

import org.jspecify.annotations.Nullable;
import dev.stackc.source.Rule;
import java.util.List;

/** The names in {@code stackc.yaml} that the checks define. */
public interface KnownNames {
    /** The values of {@code kind:}. */
    List<String> kinds();

    List<Rule> rules();

    /** Loads only the rules of that topic, which every project with {@code rules:} would otherwise pay for in full. */
    @Nullable Rule rule(String id);
}
