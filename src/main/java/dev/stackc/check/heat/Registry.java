package dev.stackc.check.heat;

import dev.stackc.document.MapNode;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The {@code resource_registry} of an environment: types that stand for other types or for templates.
 *
 * @param complete false where an environment could not be read, so that any type may be in it
 */
record Registry(List<Entry> entries, boolean complete) {
    static final Registry EMPTY = new Registry(List.of(), true);

    /**
     * One mapping; a type that ends in {@code *} is a prefix.
     *
     * @param resource the one resource that it applies to; null for all
     */
    record Entry(@Nullable String resource, String type, String target, SourceFile file, Span span) {
        boolean matches(String name, String resourceName) {
            if (resource != null) {
                return resource.equals(resourceName) && type.equals(name);
            }
            return type.equals(name) || (type.endsWith("*") && name.startsWith(prefix(type)) && !name.equals(target));
        }

        String apply(String name) {
            boolean both = type.endsWith("*") && target.endsWith("*");
            return both ? prefix(target) + name.substring(prefix(type).length()) : target;
        }

        private static String prefix(String pattern) {
            return pattern.substring(0, pattern.length() - 1);
        }
    }

    Registry incomplete() {
        return new Registry(entries, false);
    }

    /** With the section of one more file, which wins. */
    Registry with(SourceFile file, List<MapNode.Entry> section) {
        Map<List<String>, Entry> merged = new LinkedHashMap<>();
        for (Entry entry : entries) {
            merged.put(Arrays.asList(entry.resource(), entry.type()), entry);
        }
        merge(merged, null, section, "", file);
        return new Registry(List.copyOf(merged.values()), complete);
    }

    private static void merge(
            Map<List<String>, Entry> merged,
            @Nullable String resource,
            List<MapNode.Entry> mappings,
            String outerBase,
            SourceFile file) {
        String base = outerBase;
        for (MapNode.Entry mapping : mappings) {
            String url = mapping.name().equals("base_url") ? mapping.value().string() : null;
            base = url == null ? base : url.endsWith("/") ? url : url + "/";
        }
        for (MapNode.Entry mapping : mappings) {
            String target = mapping.value().string();
            List<String> key = Arrays.asList(resource, mapping.name());
            if (resource == null && mapping.name().equals("resources")) {
                for (MapNode.Entry one : mapping.value().entries()) {
                    merge(merged, one.name(), one.value().entries(), base, file);
                }
            } else if (target == null) {
                merged.remove(key);
            } else if (!List.of("base_url", "hooks", "restricted_actions").contains(mapping.name())) {
                String whole = target.contains("::") || target.contains("://") ? target : base + target;
                merged.put(
                        key,
                        new Entry(
                                resource,
                                mapping.name(),
                                whole,
                                file,
                                mapping.value().span()));
            }
        }
    }

    /** The mapping that Heat prefers: a single resource's, or else the first by name. */
    @Nullable
    Entry find(String type, String resourceName) {
        Entry best = null;
        for (Entry entry : entries) {
            if (entry.matches(type, resourceName)) {
                if (entry.resource() != null) {
                    return entry;
                }
                best = best == null || entry.type().compareTo(best.type()) < 0 ? entry : best;
            }
        }
        return best;
    }

    /** A template that stands for a type may itself use that type. */
    Registry without(Entry used) {
        List<Entry> rest = new ArrayList<>(entries);
        rest.remove(used);
        return new Registry(rest, complete);
    }
}
