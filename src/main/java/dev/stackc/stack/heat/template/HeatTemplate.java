package dev.stackc.stack.heat.template;

import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.source.SourceFile;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The sections of a HOT template. A definition that is too broken to use is still listed, so that naming it is no second
 * fault.
 */
public record HeatTemplate(
        SourceFile file,
        Version version,
        Map<String, Parameter> parameters,
        Map<String, MapNode.Entry> conditions,
        Map<String, Definition> resources,
        Map<String, Definition> outputs) {

    /** A resource or an output, with those of its keys whose values have the right type. */
    public record Definition(ScalarNode name, Map<String, MapNode.Entry> keys) {
        @Nullable
        public Node get(String key) {
            return Keys.value(keys, key);
        }
    }
}
