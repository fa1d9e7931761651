package dev.stackc.playbook.scope;

import dev.stackc.document.MapNode;
import dev.stackc.inventory.InventoryVariables;
import dev.stackc.vars.Layer;
import dev.stackc.vars.Scope;
import dev.stackc.vars.Tier;
import java.util.Collection;
import java.util.List;

/** What inventory files set for one host or group. */
record InventoryTier(InventoryVariables variables) implements Tier {
    @Override
    public void addDefinitions(String name, List<Scope.Definition> into) {
        List<MapNode.Entry> settings = variables.settings(name);
        for (int i = settings.size() - 1; i >= 0; i--) {
            into.add(new Scope.Definition(settings.get(i).key(), settings.get(i).value(), Layer.Reading.TEMPLATED));
        }
    }

    @Override
    public Collection<String> names() {
        return variables.names();
    }
}
