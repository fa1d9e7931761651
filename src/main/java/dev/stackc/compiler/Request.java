package dev.stackc.compiler;

import dev.stackc.source.Stable;
import dev.stackc.value.Value;
import dev.stackc.vars.Layer;
import java.util.List;
import java.util.Map;

/**
 * How to compile one target.
 *
 * @param realSecrets whether secrets are read; otherwise each is a stand-in, and the result is safe to show
 * @param layers variables that win over everything but {@code -e}, such as one combination of {@code explore}
 * @param inputs values for the stack's {@code inputs:}, by name; any other is read from its file
 */
@Stable
public record Request(boolean realSecrets, boolean validate, List<Layer> layers, Map<String, Value> inputs) {
    /** For what is written or sent. */
    public static final Request REAL = new Request(true, true, List.of(), Map.of());

    /** For golden files, diffs and reports. */
    public static final Request STAND_INS = new Request(false, true, List.of(), Map.of());

    public Request withoutValidation() {
        return new Request(realSecrets, false, layers, inputs);
    }

    public Request withLayers(List<Layer> replaced) {
        return new Request(realSecrets, validate, replaced, inputs);
    }

    public Request withInputs(Map<String, Value> replaced) {
        return new Request(realSecrets, validate, layers, replaced);
    }

    public Request withStandIns() {
        return new Request(false, validate, layers, inputs);
    }
}
