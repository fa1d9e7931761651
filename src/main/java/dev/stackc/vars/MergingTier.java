package dev.stackc.vars;

import java.util.Collection;
import java.util.List;

/** A tier whose mappings are merged into those below it, as Ansible's {@code hash_behaviour = merge} has it. */
public record MergingTier(Tier tier) implements Tier {
    @Override
    public void addDefinitions(String name, List<Scope.Definition> into) {
        int first = into.size();
        tier.addDefinitions(name, into);
        for (int i = first; i < into.size(); i++) {
            Scope.Definition plain = into.get(i);
            into.set(i, new Scope.Definition(plain.key(), plain.value(), plain.reading(), plain.computed(), true));
        }
    }

    @Override
    public Collection<String> names() {
        return tier.names();
    }
}
