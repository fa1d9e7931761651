package dev.stackc.stack.cloudformation.sam;

import dev.stackc.document.ListNode;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.stack.cloudformation.template.ShortTags;
import dev.stackc.stack.cloudformation.template.WrittenValues;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The properties of a SAM resource or event, from which each generated resource takes its own. */
final class Untranslated {
    private final Map<String, MapNode.Entry> entries = new LinkedHashMap<>();

    /** SAM reads a null as no value. */
    Untranslated(@Nullable Node properties) {
        for (MapNode.Entry entry : WrittenValues.entries(properties)) {
            if (!entry.value().isNull()) {
                entries.put(entry.name(), entry);
            }
        }
    }

    /** Leaves the property where it is. */
    @Nullable
    Node peek(String name) {
        MapNode.Entry entry = entries.get(name);
        return entry == null ? null : entry.value();
    }

    @Nullable
    Node take(String name) {
        MapNode.Entry entry = entries.remove(name);
        return entry == null ? null : entry.value();
    }

    /** Moves the properties that are named, with spaces between; {@code Old>New} renames one. */
    Draft move(String names, Draft to) {
        for (String each : names.split(" ", -1)) {
            int arrow = each.indexOf('>');
            MapNode.Entry entry = entries.remove(arrow < 0 ? each : each.substring(0, arrow));
            if (entry != null) {
                to.put(new MapNode.Entry(
                        ShortTags.string(each.substring(arrow + 1), entry.key().span()), entry.value()));
            }
        }
        return to;
    }

    /** Some of the properties, as a set of their own. */
    Untranslated split(String names, Draft place) {
        return new Untranslated(move(names, place.another()).node());
    }

    /** SAM's mapping of tags as CloudFormation's list. */
    @Nullable
    Node takeTags() {
        if (!(peek("Tags") instanceof MapNode tags) || WrittenValues.isOpen(tags)) {
            return null;
        }
        List<Node> items = new ArrayList<>();
        for (MapNode.Entry tag : tags.entries()) {
            Draft item = new Draft(tag.key().span()).put("Key", tag.key());
            items.add(item.put("Value", tag.value().isNull() ? item.text("") : tag.value())
                    .node());
        }
        take("Tags");
        return new ListNode(tags.span(), null, items);
    }

    /** A location of code or a definition: a path stays for packaging, and one in S3 gets the given keys. */
    @Nullable
    Node takeLocation(String name, String bucket, String key, String version, Draft place) {
        Node location = peek(name);
        if (location == null || WrittenValues.isOpen(location)) {
            return location == null ? null : place.unknown();
        }
        take(name);
        return location instanceof MapNode
                ? new Untranslated(location)
                        .move("Bucket>" + bucket + " Key>" + key + " Version>" + version, new Draft(location.span()))
                        .node()
                : location;
    }

    Draft rest(Draft to) {
        for (MapNode.Entry entry : entries.values()) {
            to.put(entry);
        }
        return to;
    }
}
