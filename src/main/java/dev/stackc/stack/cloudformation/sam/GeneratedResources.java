package dev.stackc.stack.cloudformation.sam;

import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.source.Span;
import dev.stackc.stack.cloudformation.template.WrittenValues;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The {@code Resources} section as the transform fills it. */
final class GeneratedResources {
    private static final List<String> INHERITED = List.of("Condition", "DeletionPolicy", "UpdateReplacePolicy");
    private static final List<String> OWN = List.of("DependsOn", "Metadata", "UpdatePolicy");

    private final Map<String, MapNode.Entry> entries = new LinkedHashMap<>();
    private final Map<String, String> referable = new HashMap<>();
    private final Map<String, List<Node>> awaited = new HashMap<>();

    void keep(MapNode.Entry written) {
        entries.put(written.name(), written);
    }

    boolean has(String name) {
        return entries.containsKey(name);
    }

    /** The resource that takes the place, and the name, of a SAM resource. */
    void replace(ServerlessResource source, String type, Draft properties, Untranslated rest) {
        Draft body = body(source, type, properties);
        new Untranslated(source.body()).move(String.join(" ", OWN), body);
        entries.put(source.name(), new MapNode.Entry(source.key(), withRest(body, rest)));
    }

    /** A further resource, which exists when its source does. One of that name in the template stays. */
    void add(ServerlessResource source, String name, String type, Draft properties, Untranslated rest) {
        entries.putIfAbsent(
                name, new MapNode.Entry(properties.text(name), withRest(body(source, type, properties), rest)));
    }

    void add(ServerlessResource source, String name, String type, Draft properties) {
        add(source, name, type, properties, new Untranslated(null));
    }

    /** A resource that several sources share. */
    void addShared(String name, String type, Draft properties) {
        Draft body = properties.another().put("Type", type).put("Properties", properties);
        entries.putIfAbsent(name, new MapNode.Entry(properties.text(name), body.node()));
    }

    private static Draft body(ServerlessResource source, String type, Draft properties) {
        Draft body = properties.another().put("Type", type).put("Properties", properties.node());
        return new Untranslated(source.body()).move(String.join(" ", INHERITED), body);
    }

    /** What was not translated stays visible, so that a change of it is a change, and what it names is waited for. */
    private static Node withRest(Draft body, Untranslated rest) {
        Draft metadata = body.another().putAll(body.get("Metadata"));
        return body.put("Metadata", metadata.put(ServerlessTransform.UNTRANSLATED, rest.rest(body.another())))
                .node();
    }

    /** Lets a name such as {@code Job.Alias} stand for a generated resource. */
    void refer(ServerlessResource source, String property, String name) {
        referable.put(source.name() + "." + property, name);
    }

    Map<String, String> referable() {
        return referable;
    }

    /** The transform writes the other's id into this resource. */
    void await(String name, ScalarNode other) {
        awaited.computeIfAbsent(name, unseen -> new ArrayList<>()).add(other);
    }

    MapNode node(Span span) {
        Draft section = new Draft(span);
        for (MapNode.Entry entry : entries.values()) {
            List<Node> more = awaited.get(entry.name());
            if (more == null || !(entry.value() instanceof MapNode body)) {
                section.put(entry);
                continue;
            }
            List<Node> all = new ArrayList<>(WrittenValues.oneOrMany(body.get("DependsOn")));
            all.addAll(more);
            Draft waiting = new Draft(body.span()).putAll(body);
            section.put(new MapNode.Entry(
                    entry.key(), waiting.put("DependsOn", waiting.list(all)).node()));
        }
        return section.node();
    }
}
