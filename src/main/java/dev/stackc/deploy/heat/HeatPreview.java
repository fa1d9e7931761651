package dev.stackc.deploy.heat;

import dev.stackc.check.deploy.DeployRefused;
import dev.stackc.deploy.Effect;
import dev.stackc.deploy.Json;
import dev.stackc.deploy.LiveStack;
import dev.stackc.source.Fault;
import dev.stackc.stack.ResolvedStack;
import dev.stackc.stack.Resource;
import dev.stackc.value.Dict;
import dev.stackc.value.Value;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Heat's update preview. It calls every nested stack "updated", so only replacements are read. Its new stack has no ids or
 * attributes, so every reference looks changed to it, and it is believed only of resources that hold none.
 */
record HeatPreview(ResolvedStack ours, Foresight foresight) {
    /** Heat answers 400 to some of its own bugs, and to an immutable property that holds a reference. */
    private static final Pattern NOT_THE_UPDATES =
            Pattern.compile("\"type\": *\"((Type|Attribute|Key|Value)Error|NotSupported)\"");

    /** Throws a fault only where Heat would refuse the update itself. */
    void ask(HeatApi api, LiveStack stack, Dict body) {
        String path = HeatApi.path(stack) + "/preview";
        boolean refusalCounts = false;
        try {
            Reply reply = api.once("PUT", path + "?show_nested=true", body);
            boolean nested = reply.isSuccess();
            if (!nested) {
                reply = api.retrying("PUT", path, body);
                refusalCounts = !NOT_THE_UPDATES.matcher(reply.body()).find();
            }
            read(Json.dict(reply.json(), "resource_changes"), stack.name());
            if (!nested) {
                foresight.note(
                        "Heat could not preview the nested stacks, so it has not confirmed replacements in them");
            }
        } catch (Fault fault) {
            if (refusalCounts && fault.diagnostic().is(DeployRefused.RULE)) {
                throw fault;
            }
            foresight.note("Heat has not confirmed replacements, since its preview failed: "
                    + fault.diagnostic().message());
        }
    }

    private void read(Value changes, String stackName) {
        // A previewed nested stack is named by the resources that lead to it, joined with hyphens.
        Set<String> replaced = new HashSet<>();
        for (Value resource : Json.list(changes, "replaced")) {
            String owner = Json.text(resource, "stack_name");
            replaced.add((owner.isEmpty() ? stackName : owner) + "-" + Json.text(resource, "resource_name"));
        }
        for (Resource resource : replaced.isEmpty() ? List.<Resource>of() : ours.all()) {
            if (replaced.contains(stackName + "-" + resource.address().replace('/', '-')) && isPlain(resource)) {
                foresight.add(Effect.Action.REPLACE, resource);
            }
        }
    }

    /** An attribute that we can work out is still none to the preview, so dependencies count and not values. */
    private static boolean isPlain(@Nullable Resource resource) {
        return resource == null
                || (resource.dependencies().values().stream().noneMatch(Resource.Dependency::usesValue)
                        && isPlain(resource.parent()));
    }
}
