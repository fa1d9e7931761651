package dev.stackc.stack.heat;

import dev.stackc.stack.Term;
import dev.stackc.value.Value;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Which names a resource group leaves out. Heat remembers them from one update to the next. */
final class RemovalPolicies {
    private RemovalPolicies() {}

    /** A new group skips every name that is listed; an update takes only those of members that exist. */
    static Set<String> skipped(HeatResource group) {
        HeatResource earlier = earlier(group);
        Set<String> remembered = earlier == null ? Set.of() : earlier.members().skipped();
        Term mode = group.properties().get("removal_policies_mode");
        Set<String> skipped = new HashSet<>(mode != null && "update".equals(mode.text()) ? Set.of() : remembered);
        Term policies = group.properties().get("removal_policies");
        if (policies == null) {
            return skipped;
        }
        Set<String> existing = new HashSet<>(remembered);
        for (HeatResource member :
                earlier == null ? List.<HeatResource>of() : earlier.members().list()) {
            existing.add(member.name());
        }
        for (Term policy : policies.items()) {
            Term names = policy.get("resource_list");
            for (Term listed : names == null ? List.<Term>of() : names.items()) {
                Value name = listed.known();
                if (name != null && (earlier == null || existing.contains(name.str()))) {
                    skipped.add(name.str());
                }
            }
        }
        return skipped;
    }

    private static @Nullable HeatResource earlier(HeatResource resource) {
        HeatResource parent = resource.parent();
        HeatResource found;
        if (parent == null) {
            found = resource.stack().resolution.options.earlier() instanceof HeatStack stack
                    ? stack.resource(resource.name())
                    : null;
        } else {
            HeatResource around = earlier(parent);
            found = around == null ? null : around.child(resource.name());
        }
        return found != null && found.presence().mayBeCreated() ? found : null;
    }
}
