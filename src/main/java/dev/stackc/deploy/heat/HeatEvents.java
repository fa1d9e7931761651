package dev.stackc.deploy.heat;

import dev.stackc.deploy.EventFeed;
import dev.stackc.deploy.Json;
import dev.stackc.deploy.LiveStack;
import dev.stackc.deploy.StatusEvent;
import dev.stackc.value.Value;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads a stack's events from the newest back to the last one seen. Paging forward from a marker would break, since
 * Heat purges old events and hides those of a nested stack once it is deleted.
 */
final class HeatEvents implements EventFeed {
    private static final int PAGE = 100;
    private static final int NESTED_DEPTH = 20;

    /** Heat names a nested stack after its parent and its resource, with this random end. */
    private static final Pattern RANDOM_END = Pattern.compile("-[a-z0-9]{12}$");

    private final HeatApi api;
    private final LiveStack stack;
    private final Set<String> seen = new HashSet<>();
    private final Map<String, List<String>> pathsByNestedName = new HashMap<>();
    private String horizon = "";

    HeatEvents(HeatApi api, LiveStack stack, boolean onlyFuture) {
        this.api = api;
        this.stack = stack;
        if (onlyFuture) {
            for (Value event : page("")) {
                seen.add(Json.text(event, "id"));
                horizon = horizon.isEmpty() ? Json.text(event, "event_time") : horizon;
            }
        }
    }

    @Override
    public List<StatusEvent> next() {
        List<StatusEvent> events = new ArrayList<>();
        for (Value event : unseen()) {
            String status = Json.text(event, "resource_status");
            String reason = Json.text(event, "resource_status_reason");
            Matcher owner = HeatApi.STACK_LINK.matcher(link(event));
            boolean linked = owner.find();
            String ownerName = linked ? owner.group(1) : stack.name();
            String ownerId = linked ? owner.group(2) : stack.id();
            if (isOf(event, stack.id())) {
                events.add(new StatusEvent(List.of(), status, reason));
            } else if (!isOf(event, ownerId)) {
                List<String> path = new ArrayList<>(ownerId.equals(stack.id()) ? List.of() : pathOf(ownerName));
                path.add(Json.text(event, "resource_name"));
                pathsByNestedName.put(ownerName + "-" + Json.text(event, "resource_name"), path);
                events.add(new StatusEvent(path, status, reason.equals("state changed") ? "" : reason));
            }
        }
        return events;
    }

    private List<String> pathOf(String nestedName) {
        return pathsByNestedName.getOrDefault(RANDOM_END.matcher(nestedName).replaceFirst(""), List.of(nestedName));
    }

    private static boolean isOf(Value event, String stackId) {
        return Json.text(event, "physical_resource_id").equals(stackId);
    }

    private static String link(Value event) {
        return Json.list(event, "links").stream()
                .filter(link -> Json.text(link, "rel").equals("stack"))
                .map(link -> Json.text(link, "href"))
                .findFirst()
                .orElse("");
    }

    /** Oldest first. The first look at a running operation goes back to its start. */
    private Deque<Value> unseen() {
        boolean firstLook = seen.isEmpty();
        Deque<Value> fresh = new ArrayDeque<>();
        String marker = "";
        while (true) {
            List<Value> page = page(marker);
            for (Value event : page) {
                marker = Json.text(event, "id");
                if (Json.text(event, "event_time").compareTo(horizon) < 0 || !seen.add(marker)) {
                    return fresh;
                }
                fresh.addFirst(event);
                if (firstLook
                        && isOf(event, stack.id())
                        && Json.text(event, "resource_status").matches("(CREATE|UPDATE|DELETE)_IN_PROGRESS")) {
                    horizon = Json.text(event, "event_time");
                    return fresh;
                }
            }
            if (page.size() < PAGE) {
                return fresh;
            }
        }
    }

    private List<Value> page(String marker) {
        String query = "sort_dir=desc&limit=" + PAGE + (marker.isEmpty() ? "" : "&marker=" + HeatApi.encoded(marker));
        List<Value> events = ask(query + "&nested_depth=" + NESTED_DEPTH);
        // Asked for nested events, Heat gives none at all once the stack has no resources.
        return events.isEmpty() && marker.isEmpty() ? ask(query) : events;
    }

    private List<Value> ask(String query) {
        Reply reply = api.retrying("GET", HeatApi.path(stack) + "/events?" + query, null);
        return reply.isNotFound() ? List.of() : Json.list(reply.json(), "events");
    }
}
