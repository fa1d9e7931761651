package dev.stackc.stack.heat.environment;

import dev.stackc.document.MapNode;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The {@code resource_registry} of an environment: types that stand for other types or for templates.
 *
 * @param complete false where an environment could not be read, so that any type may be in it
 */
public record Registry(List<Entry> entries, boolean complete) {
    public static final Registry EMPTY = new Registry(List.of(), true);

    /**
     * One mapping; a type that ends in {@code *} is a prefix.
     *
     * @param path the one resource that it applies to, after those around it; empty for all
     */
    public record Entry(List<String> path, String type, String target, SourceFile file, Span span) {
        boolean matches(String name, String resourceName) {
            if (!path.isEmpty()) {
                return path.equals(List.of(resourceName)) && type.equals(name);
            }
            return type.equals(name) || (type.endsWith("*") && name.startsWith(prefix(type)) && !name.equals(target));
        }

        public String apply(String name) {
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
    public Registry with(SourceFile file, List<MapNode.Entry> section) {
        Map<List<String>, Entry> merged = new LinkedHashMap<>();
        for (Entry entry : entries) {
            merged.put(key(entry.path(), entry.type()), entry);
        }
        merge(merged, List.of(), section, "", file);
        return new Registry(List.copyOf(merged.values()), complete);
    }

    private static void merge(
            Map<List<String>, Entry> merged,
            List<String> path,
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
            List<String> key = key(path, mapping.name());
            if (path.isEmpty() && mapping.name().equals("resources")) {
                for (MapNode.Entry one : mapping.value().entries()) {
                    merge(merged, List.of(one.name()), one.value().entries(), base, file);
                }
            } else if (!path.isEmpty() && mapping.value() instanceof MapNode inner) {
                merge(merged, key, inner.entries(), base, file);
            } else if (target == null) {
                merged.remove(key);
            } else if (!List.of("base_url", "hooks", "restricted_actions").contains(mapping.name())) {
                String whole = target.contains("::") || target.contains("://") ? target : base + target;
                merged.put(
                        key,
                        new Entry(
                                path,
                                mapping.name(),
                                whole,
                                file,
                                mapping.value().span()));
            }
        }
    }

    /** The mapping that Heat prefers: a single resource's, or else the first by name. */
    public @Nullable Entry find(String type, String resourceName) {
        Entry best = null;
        for (Entry entry : entries) {
            if (entry.matches(type, resourceName)) {
                if (!entry.path().isEmpty()) {
                    return entry;
                }
                best = best == null || entry.type().compareTo(best.type()) < 0 ? entry : best;
            }
        }
        return best;
    }

    /** A template that stands for a type may itself use that type. */
    public Registry without(Entry used) {
        List<Entry> rest = new ArrayList<>(entries);
        rest.remove(used);
        return new Registry(rest, complete);
    }

    /** As a resource's nested stack sees it: of the entries for single resources, only those below this one are left. */
    public Registry inside(String resourceName) {
        List<Entry> kept = new ArrayList<>();
        for (Entry entry : entries) {
            List<String> path = entry.path();
            if (path.isEmpty()) {
                kept.add(entry);
            } else if (path.size() > 1
                    && resourceName.matches(
                            Pattern.quote(path.get(0)).replace("*", "\\E.*\\Q").replace("?", "\\E.\\Q"))) {
                // The first that matches is taken, and a full name beats a pattern.
                kept.add(
                        path.get(0).equals(resourceName) ? 0 : kept.size(),
                        new Entry(
                                path.subList(1, path.size()),
                                entry.type(),
                                entry.target(),
                                entry.file(),
                                entry.span()));
            }
        }
        return new Registry(kept, complete);
    }

    private static List<String> key(List<String> path, String last) {
        List<String> key = new ArrayList<>(path);
        key.add(last);
        return key;
    }
}
