package dev.stackc.project;

import dev.stackc.source.Rule;
import java.util.List;

/** The names in {@code stackc.yaml} that the checks define. */
public interface KnownNames {
    /** The values of {@code kind:}. */
    List<String> kinds();

    List<Rule> rules();
}
