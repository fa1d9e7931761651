package dev.stackc.deploy.heat;

import dev.stackc.deploy.Drift;
import dev.stackc.deploy.Effect;
import dev.stackc.deploy.Json;
import dev.stackc.deploy.Submission;
import dev.stackc.document.Document;
import dev.stackc.document.JsonWriter;
import dev.stackc.source.SourceFile;
import dev.stackc.stack.ResolvedStack;
import dev.stackc.stack.Resource;
import dev.stackc.stack.TypeFacts;
import dev.stackc.value.Bool;
import dev.stackc.value.Dict;
import dev.stackc.value.None;
import dev.stackc.value.Sequence;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Puts drifted resources back. Heat acts only on what differs from its last template, so a deleted resource is marked as
 * unhealthy, and a property is first updated to its live value and then to the written one.
 */
final class HeatRepair {
    private final Submission submission;
    private final Foresight foresight;
    private final List<String> deleted = new ArrayList<>();
    private final Map<SourceFile, Dict> detours = new HashMap<>();

    HeatRepair(Submission submission, Drift drift, Foresight foresight) {
        this.submission = submission;
        this.foresight = foresight;
        for (Drift.Drifted drifted : drift.resources()) {
            Resource resource = submission.addresses().at(drifted.address());
            if (resource != null && drifted.deleted()) {
                deleted.add(drifted.address());
                foresight.renew(resource, Effect.Action.ADD, drifted.address() + " was deleted, and is made again");
            } else if (resource != null) {
                drifted.differences().forEach(difference -> restore(resource, difference));
            }
        }
    }

    private void restore(Resource resource, Drift.Difference difference) {
        String property = String.join(".", difference.path());
        String what = resource.address() + ": " + property;
        SourceFile file = ownTemplate(resource);
        Value actual = difference.actual();
        boolean plain = actual != null
                && (actual instanceof Sequence ? actual.iterate() : List.of(actual))
                        .stream().noneMatch(part -> part instanceof Dict || part instanceof None);
        if (submission.inputs().platform().types().effect(resource, resource, difference.path())
                != TypeFacts.Effect.IN_PLACE) {
            foresight.note("cannot repair " + what + ": Heat would replace the resource to change it");
        } else if (file == null) {
            foresight.note("cannot repair " + what + ": other resources share its definition");
        } else if (actual == null || !plain || property.equals("rules")) {
            foresight.note("cannot repair " + what + ": its live value cannot be written in a template");
        } else {
            Dict template = detours.containsKey(file)
                    ? detours.get(file)
                    : Json.dict(Json.of(Document.parse(file).root()));
            if (Json.at(template, "resources", resource.name(), "properties", property) instanceof None) {
                foresight.note("cannot repair " + what + ": the template does not set it under that name");
                return;
            }
            Json.dict(template, "resources", resource.name(), "properties").put(property, actual);
            detours.put(file, template);
            foresight.update(resource, "puts back " + what + ", in two updates");
        }
    }

    /** The template that defines this resource and no other; null where there is none. */
    private @Nullable SourceFile ownTemplate(Resource resource) {
        Resource parent = resource.parent();
        ResolvedStack nested = parent == null ? null : parent.nested();
        if (parent == null || nested == null) {
            return parent == null ? submission.inputs().template() : null;
        }
        long uses = submission.stack().all().stream()
                .filter(each -> each.span().equals(resource.span()))
                .count();
        return uses == 1 && !resource.address().contains("*") ? nested.file() : null;
    }

    boolean hasWork() {
        return !deleted.isEmpty() || hasDetour();
    }

    boolean hasDetour() {
        return !detours.isEmpty();
    }

    /** A file's text in the first of the two updates. */
    String detour(SourceFile file) {
        Dict changed = detours.get(file);
        return changed == null ? file.text() : JsonWriter.compact(changed);
    }

    void markDeleted(HeatApi api, List<HeldResource> held) {
        Dict mark = Dict.of("mark_unhealthy", Bool.TRUE)
                .with("resource_status_reason", Str.of("deleted outside the stack"));
        held.stream()
                .filter(resource -> deleted.contains(resource.address()))
                .forEach(
                        resource -> api.retrying("PATCH", resource.path(), mark).requireSuccess());
    }
}
