package dev.stackc.vars;

import java.util.Collection;
import java.util.List;

/** One level in an order of precedence: a file's {@link Layer}, or what a play sets as it runs. */
public interface Tier {
    /** Adds its settings of a variable, the one that wins first. */
    void addDefinitions(String name, List<Scope.Definition> into);

    Collection<String> names();
}
