package dev.stackc.explore;

import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.Nodes;
import dev.stackc.document.ScalarNode;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A variable, or a key inside one, and the values to try for it.
 *
 * @param key the variable's name, at the place to blame for the switch
 * @param keys the way into the variable; empty for the whole of it
 * @param whole the variable as the target has it, where only a key of it changes
 * @param choices the target's own value first, where it is among them
 */
record Switch(ScalarNode key, List<String> keys, @Nullable Node whole, List<Choice> choices) {
    /**
     * One value of a switch.
     *
     * @param node null to leave the variable as the target has it
     * @param invented whether the value is a guess, which the templates were perhaps never meant to take
     */
    record Choice(@Nullable Node node, Value value, boolean invented) {}

    String variable() {
        return key.text();
    }

    String name() {
        return keys.isEmpty() ? variable() : variable() + "." + String.join(".", keys);
    }

    /** Puts a choice among the variables that a combination sets. */
    void apply(int choice, Map<String, MapNode.Entry> variables) {
        Node value = choices.get(choice).node();
        if (value != null) {
            MapNode.Entry earlier = variables.get(variable());
            variables.put(variable(), new MapNode.Entry(key, put(earlier != null ? earlier.value() : whole, 0, value)));
        }
    }

    private Node put(@Nullable Node container, int depth, Node value) {
        if (depth == keys.size()) {
            return value;
        }
        List<MapNode.Entry> entries = new ArrayList<>(container == null ? List.of() : container.entries());
        entries.add(new MapNode.Entry(
                Nodes.scalar(Str.of(keys.get(depth)), key.span()),
                put(container == null ? null : container.get(keys.get(depth)), depth + 1, value)));
        return new MapNode(key.span(), null, entries);
    }
}
