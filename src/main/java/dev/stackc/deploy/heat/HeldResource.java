package dev.stackc.deploy.heat;

import dev.stackc.deploy.Json;
import dev.stackc.deploy.LiveStack;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * A resource as Heat lists it.
 *
 * @param path its own path in the API
 * @param isStack whether it has a nested stack
 */
record HeldResource(String address, String type, String physicalId, String status, String path, boolean isStack) {
    private static final int NESTED_DEPTH = 20;

    /** Those of a stack and of all its nested ones, in the order of their addresses. */
    static List<HeldResource> list(HeatApi api, LiveStack stack) {
        Map<String, List<Value>> byOwner = new HashMap<>();
        for (Value resource :
                Json.list(api.get(HeatApi.path(stack) + "/resources?nested_depth=" + NESTED_DEPTH), "resources")) {
            byOwner.computeIfAbsent(stackIn(resource, "stack"), first -> new ArrayList<>())
                    .add(resource);
        }
        List<HeldResource> all = new ArrayList<>();
        collect(HeatApi.path(stack), "", byOwner, all);
        all.sort(Comparator.comparing(HeldResource::address));
        return all;
    }

    private static void collect(String stack, String prefix, Map<String, List<Value>> byOwner, List<HeldResource> all) {
        for (Value resource : Objects.requireNonNullElse(byOwner.remove(stack), List.<Value>of())) {
            String name = Json.text(resource, "resource_name");
            String nested = stackIn(resource, "nested");
            all.add(new HeldResource(
                    prefix + name,
                    Json.text(resource, "resource_type"),
                    Json.text(resource, "physical_resource_id"),
                    Json.text(resource, "resource_status"),
                    stack + "/resources/" + HeatApi.encoded(name).replace("+", "%20"),
                    !nested.isEmpty()));
            collect(nested, prefix + name + "/", byOwner, all);
        }
    }

    /** The path of the stack that a link names; empty where there is no such link. */
    private static String stackIn(Value resource, String relation) {
        return Json.list(resource, "links").stream()
                .filter(link -> Json.text(link, "rel").equals(relation))
                .flatMap(link ->
                        HeatApi.STACK_LINK.matcher(Json.text(link, "href")).results())
                .map(found -> "/stacks/" + found.group(1) + "/" + found.group(2))
                .findFirst()
                .orElse("");
    }
}
