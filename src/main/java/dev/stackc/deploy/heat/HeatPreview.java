package dev.stackc.deploy.heat;

import dev.stackc.deploy.DeployRule;
import dev.stackc.deploy.Effect;
import dev.stackc.deploy.Json;
import dev.stackc.deploy.LiveStack;
import dev.stackc.source.Fault;
import dev.stackc.value.Dict;
import dev.stackc.value.Value;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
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
            read(Json.dict(reply.json(), "resource_changes"));
            if (!nested) {
                notes.add("Heat could not preview the nested stacks, so it has not confirmed replacements in them");
            }
        } catch (Fault fault) {
            if (refusalCounts && fault.diagnostic().is(DeployRule.REFUSED)) {
                throw fault;
            }
            notes.add("Heat has not confirmed replacements, since its preview failed: "
                    + fault.diagnostic().message());
        }
    }

    private void read(Dict changes) {
        Map<String, String> parents = new HashMap<>();
        for (Value action : changes.iterate()) {
            for (Value resource : Json.list(changes, action.str())) {
                parents.merge(
                        Json.text(resource, "stack_name"),
                        Json.text(resource, "parent_resource"),
                        (known, other) -> known.isEmpty() ? other : known);
            }
        }
        for (Value resource : Json.list(changes, "replaced")) {
            Deque<String> path = new ArrayDeque<>(List.of(Json.text(resource, "resource_name")));
            // A nested stack is named PARENT_STACK-PARENT_RESOURCE-RANDOM.
            String stack = Json.text(resource, "stack_name");
            while (!parents.getOrDefault(stack, "").isEmpty()) {
                String parent = parents.getOrDefault(stack, "");
                path.addFirst(parent);
                int end =
                        stack.substring(0, Math.max(0, stack.lastIndexOf('-'))).lastIndexOf("-" + parent);
                if (end < 0) {
                    break;
                }
                stack = stack.substring(0, end);
            }
            List<String> names = finder.follow(List.copyOf(path)).names();
            effects.add(new Effect(
                    Effect.Action.REPLACE,
                    String.join("/", names.isEmpty() ? path : names),
                    Json.text(resource, "resource_type")));
        }
    }
}
