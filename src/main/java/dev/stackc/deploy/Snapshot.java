package dev.stackc.deploy;

import dev.stackc.document.Node;
import dev.stackc.document.Nodes;
import dev.stackc.source.SourceFile;
import dev.stackc.stack.Platform;
import dev.stackc.stack.StackInputs;
import dev.stackc.stack.StackSettings;
import dev.stackc.stack.heat.Heat;
import dev.stackc.value.Dict;
import dev.stackc.value.Value;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Everything that defines a stack, as JSON data, so that ours and the live one can be compared.
 *
 * @param files nested templates as mappings, and other files as text, by the name that templates use
 * @param settings sections such as "parameters" and "tags", each a mapping
 * @param hidden the names of the parameters that any of its templates hides
 */
public record Snapshot(Value template, Dict files, Dict settings, Set<String> hidden) {
    public static final String PARAMETERS = "parameters";
    public static final String PARAMETER_DEFAULTS = "parameter_defaults";
    public static final String REGISTRY = "resource_registry";
    public static final String TAGS = "tags";
    public static final String OPTIONS = "options";

    /** A stack that does not exist. */
    public static Snapshot empty() {
        return new Snapshot(new Dict(), new Dict(), new Dict(), Set.of());
    }

    /** All of it as one mapping. The paths of secrets start here. */
    public Dict tree() {
        Dict tree = new Dict();
        tree.put("template", template);
        tree.put("files", files);
        tree.put("settings", settings);
        return tree;
    }

    public boolean sameAs(Snapshot other) {
        return Json.same(tree(), other.tree());
    }

    /**
     * As the model takes it, with the one environment into which Heat has merged them all.
     *
     * @param written the text of a template by its name, to which the result then maps; null where there is none
     */
    public StackInputs inputs(Platform platform, StackSettings place, Function<String, @Nullable Node> written) {
        Map<String, SourceFile> texts = new HashMap<>();
        for (Map.Entry<Value, Value> file : files.entries()) {
            String name = file.getKey().str();
            texts.put(
                    name,
                    file.getValue() instanceof Dict nested
                            ? MappedJson.of(name, nested, written.apply(name))
                            : SourceFile.of(name, file.getValue().str()));
        }
        SourceFile main = MappedJson.of("live stack", Json.dict(template), written.apply(""));
        Dict environment = Dict.of(PARAMETER_DEFAULTS, Json.dict(settings, PARAMETER_DEFAULTS))
                .with(REGISTRY, Json.dict(settings, REGISTRY));
        // The openstack client names files by their URLs, from which the model takes the path.
        return StackInputs.of(platform, main, (from, name) -> texts.getOrDefault(name, texts.get("file://" + name)))
                .withEnvironments(
                        platform instanceof Heat ? List.of(MappedJson.of("environment", environment, null)) : List.of())
                .deployedWith(
                        Nodes.mapping(Json.dict(settings, PARAMETERS), main.firstLine())
                                .entries(),
                        place);
    }
}
