package dev.stackc.check.suite;

import dev.stackc.check.Kind;
import dev.stackc.project.KnownNames;
import dev.stackc.source.Rule;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The kinds and rules that a project file may name. */
public final class CheckNames implements KnownNames {
    @Override
    public List<String> kinds() {
        return Kind.labels();
    }

    @Override
    public List<Rule> rules() {
        return Rules.all();
    }

    @Override
    public @Nullable Rule rule(String id) {
        return Rules.named(id);
    }
}
