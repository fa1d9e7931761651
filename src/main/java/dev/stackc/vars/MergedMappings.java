package dev.stackc.vars;

import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.value.Deferred;
import dev.stackc.value.Dict;
import dev.stackc.value.Slot;
import dev.stackc.value.Undefined;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Merges the settings of a variable before their templates are resolved: a template is a string then, and replaces. */
final class MergedMappings {
    private MergedMappings() {}

    /** A setting, or a part of one. The node is null where the value was worked out already. */
    record Part(@Nullable Node written, Slot value, boolean merges) {
        boolean isMapping() {
            return written != null ? written instanceof MapNode : value.force() instanceof Dict dict && !dict.isView();
        }

        /** It may be a mapping, whose keys would show through those above it. */
        boolean isUnknown() {
            return written == null && Undefined.isUnknown(value.force());
        }
    }

    /** The part that wins comes first. */
    static Value of(List<Part> parts) {
        int count = 0;
        for (Part part : parts) {
            if (part.isUnknown()) {
                return part.value().force();
            }
            if (!part.isMapping()) {
                break;
            }
            count++;
            if (!part.merges()) {
                break;
            }
        }
        if (count < 2) {
            return parts.get(0).value().force();
        }
        Map<Value, List<Part>> byKey = new LinkedHashMap<>();
        for (int i = count - 1; i >= 0; i--) {
            Node written = parts.get(i).written();
            int index = 0;
            for (Map.Entry<Value, Slot> entry :
                    ((Dict) parts.get(i).value().force()).slots().entrySet()) {
                Node inner =
                        written == null ? null : written.entries().get(index++).value();
                byKey.computeIfAbsent(entry.getKey(), key -> new ArrayList<>())
                        .add(0, new Part(inner, entry.getValue(), true));
            }
        }
        Dict merged = new Dict();
        byKey.forEach((key, inner) -> merged.put(key, new Deferred(() -> of(inner))));
        return merged;
    }
}
