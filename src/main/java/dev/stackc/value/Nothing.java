package dev.stackc.value;

import java.util.List;

/** What {@code a if false} gives: Jinja's own lenient undefined, which is false and prints as nothing. */
public enum Nothing implements HostObject {
    NOTHING;

    @Override
    public String typeName() {
        return "Undefined";
    }

    @Override
    public boolean truthy() {
        return false;
    }

    @Override
    public String str() {
        return "";
    }

    @Override
    public String repr() {
        return "Undefined";
    }

    @Override
    public List<Value> iterate() {
        return List.of();
    }

    @Override
    public int length() {
        return 0;
    }
}
