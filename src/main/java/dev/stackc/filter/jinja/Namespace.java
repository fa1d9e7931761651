package dev.stackc.filter.jinja;

import dev.stackc.value.Dict;
import dev.stackc.value.HostObject;
import dev.stackc.value.Value;
import org.jspecify.annotations.Nullable;

/** What {@code namespace()} makes: the one object whose attributes {@code set} can assign. */
public final class Namespace implements HostObject {
    private final Dict attributes;

    Namespace(Dict attributes) {
        this.attributes = attributes;
    }

    public void set(String name, Value value) {
        attributes.put(name, value);
    }

    @Override
    public @Nullable Value attribute(String name) {
        return attributes.get(name);
    }

    @Override
    public String typeName() {
        return "Namespace";
    }

    @Override
    public String repr() {
        return "<Namespace " + attributes.repr() + ">";
    }

    @Override
    public boolean isStorable() {
        return false;
    }
}
