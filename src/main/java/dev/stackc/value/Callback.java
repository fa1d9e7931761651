package dev.stackc.value;

import java.util.function.Function;

/** A method that an object hands to a template. */
public record Callback(Function<Arguments, Value> body) implements HostObject {
    @Override
    public String typeName() {
        return "method";
    }

    @Override
    public boolean isCallable() {
        return true;
    }

    @Override
    public Value call(Arguments arguments) {
        return body.apply(arguments);
    }
}
