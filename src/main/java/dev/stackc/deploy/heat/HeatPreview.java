package dev.stackc.deploy.heat;

import dev.stackc.check.deploy.DeployRefused;
import dev.stackc.deploy.Effect;
import dev.stackc.deploy.Json;
import dev.stackc.deploy.LiveStack;
import dev.stackc.source.Fault;
import dev.stackc.value.Dict;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Heat's update preview. It calls every nested stack "updated", changed or not, so only replacements are read. */
final class HeatPreview {
    /** Heat answers 400 to some of its own bugs too, and the preview has several. */
    private static final Pattern PYTHON_ERROR = Pattern.compile("\"type\": *\"(Type|Attribute|Key|Value)Error\"");

    private final ResourceFinder finder;
    private final Set<Effect> effects = new LinkedHashSet<>();
    private final List<String> notes = new ArrayList<>();

    HeatPreview(ResourceFinder finder) {
        this.finder = finder;
    }

    List<Effect> effects() {
        return List.copyOf(effects);
    }

    List<String> notes() {
        return notes;
    }

    /** Throws a fault only where Heat would refuse the update itself. */
    void ask(HeatApi api, LiveStack stack, Dict body) {
        String path = HeatApi.path(stack) + "/preview";
        boolean refusalCounts = false;
        try {
            Reply reply = api.once("PUT", path + "?show_nested=true", body);
            boolean nested = reply.isSuccess();
            if (!nested) {
                reply = api.retrying("PUT", path, body);
                refusalCounts = !PYTHON_ERROR.matcher(reply.body()).find();
            }
            read(Json.dict(reply.json(), "resource_changes"), stack.name());
            if (!nested) {
                notes.add("Heat could not preview the nested stacks, so it has not confirmed replacements in them");
            }
        } catch (Fault fault) {
            if (refusalCounts && fault.diagnostic().is(DeployRefused.RULE)) {
                throw fault;
            }
            notes.add("Heat has not confirmed replacements, since its preview failed: "
                    + fault.diagnostic().message());
        }
    }

    private void read(Value changes, String stackName) {
        for (Value resource : Json.list(changes, "replaced")) {
            // A previewed nested stack is named by the resources that lead to it, joined with hyphens.
            String nesting = Json.text(resource, "stack_name").replaceFirst("^" + Pattern.quote(stackName) + "-?", "");
            String name = Json.text(resource, "resource_name");
            String joined = nesting.isEmpty() ? name : nesting + "-" + name;
            List<String> names = nesting.isEmpty() ? null : finder.split(joined);
            effects.add(new Effect(
                    Effect.Action.REPLACE,
                    names == null ? joined : String.join("/", names),
                    Json.text(resource, "resource_type")));
        }
    }
}
