package dev.stackc.inventory;

import dev.stackc.document.MapNode;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What inventory files set for one host or group. */
public final class InventoryVariables {
    private final Map<String, List<MapNode.Entry>> settings = new LinkedHashMap<>();

    void set(MapNode.Entry entry) {
        List<MapNode.Entry> known = settings.get(entry.name());
        if (known == null) {
            known = new ArrayList<>(1);
            settings.put(entry.name(), known);
        }
        known.add(entry);
    }

    /** In the order read, so the last wins. */
    public List<MapNode.Entry> settings(String name) {
        return settings.getOrDefault(name, List.of());
    }

    public Collection<String> names() {
        return Collections.unmodifiableSet(settings.keySet());
    }
}
