package dev.stackc.playbook.model;

import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.playbook.repository.Repository;
import dev.stackc.playbook.rule.PlaybookInvalid;
import dev.stackc.source.Fault;
import dev.stackc.source.Limit;
import dev.stackc.source.Spelling;
import dev.stackc.vars.Layer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Finds roles, and reads their variables and dependencies. */
final class RoleLoader {
    private final Repository repository;
    private final LoadTimeValues values;
    private final Map<List<Object>, Path> found = new HashMap<>();
    private int loaded;

    RoleLoader(Repository repository, LoadTimeValues values) {
        this.repository = repository;
        this.values = values;
    }

    /** An entry of {@code roles} or {@code dependencies}. Each key that is no keyword is a parameter. */
    RoleUse useOf(Node entry, Play play) {
        Node name = entry;
        for (String key : List.of("src", "name", "role")) {
            name = Objects.requireNonNullElse(entry.get(key), name);
        }
        if (!(name instanceof ScalarNode) || name.isNull()) {
            throw Keywords.invalid(entry, "a role needs a name");
        }
        List<MapNode.Entry> keywords = new ArrayList<>();
        List<MapNode.Entry> parameters = new ArrayList<>();
        for (MapNode.Entry each : entry.entries()) {
            (Keywords.has(Keywords.ROLE, each.name()) ? keywords : parameters).add(each);
        }
        return new RoleUse(
                values.evaluate(name, play, play.enclosure(), List.of()).str(),
                new MapNode(name.span(), null, keywords),
                new MapNode(entry.span(), null, parameters),
                VariableNames.layers(entry.get("vars")),
                null);
    }

    /** A dependency is also looked for beside the role that needs it, in {@code neighbours}. */
    Role load(RoleUse use, Play play, Enclosure enclosure, @Nullable Role parent, @Nullable Path neighbours) {
        try {
            Limit.TASKS.check(loaded += 10);
            Role role = locate(use, play, enclosure, parent, neighbours);
            requireNoCycle(role);
            repository.lookForPlugins(role.path());
            role.ownDefaults.addAll(layers(role, "defaults"));
            role.ownVars.addAll(layers(role, "vars"));
            Path meta = repository.named(role.path().resolve("meta"), "main", true, false);
            Node metadata = meta == null
                    ? null
                    : repository.document(repository.sandbox().read(meta));
            role.metadata = metadata;
            for (Node entry : Keywords.list(metadata == null ? null : metadata.get("dependencies"), "dependencies")) {
                role.dependencies.add(load(
                        useOf(entry, play), play, enclosure, role, role.path().getParent()));
            }
            return role;
        } catch (Fault fault) {
            throw fault.orAt(use.keywords().span());
        }
    }

    private static void requireNoCycle(Role role) {
        int depth = 0;
        boolean onlyDependencies = !role.isIncluded();
        for (Role above = role.parent(); above != null; above = above.parent()) {
            Limit.DEPTH.check(++depth);
            if (onlyDependencies && above.path().equals(role.path())) {
                throw PlaybookInvalid.RULE.fault("the role \"" + role.name() + "\" depends on itself");
            }
            onlyDependencies &= !above.isIncluded();
        }
    }

    private Role locate(RoleUse use, Play play, Enclosure enclosure, @Nullable Role parent, @Nullable Path neighbours) {
        String name = use.name();
        for (String fullName : fullNames(name, enclosure, parent)) {
            Path path = inCollection(fullName, "roles", "", enclosure);
            if (path != null) {
                int dot = fullName.indexOf('.', fullName.indexOf('.') + 1);
                return new Role(use, fullName.substring(dot + 1), fullName.substring(0, dot), path, parent);
            }
        }
        List<Path> folders = new ArrayList<>(List.of(play.folder().resolve("roles")));
        folders.addAll(repository.settings().paths("defaults.roles_path"));
        if (neighbours != null) {
            folders.add(neighbours);
        }
        folders.addAll(List.of(play.folder(), repository.settings().folder()));
        List<Object> key = List.of(name, folders);
        Path path = found.get(key);
        if (path == null) {
            try {
                path = repository.sandbox().realPath(repository.require(repository.sandbox(), "role", name, folders));
            } catch (Fault missing) {
                throw missing.note(
                        "stackc installs nothing: put a Galaxy role or collection into the repository first");
            }
            // The project's own folder may be reached through a link, and names in reports start from there.
            Path root = repository.sandbox().sources().root();
            path = root.resolve(repository.sandbox().realPath(root).relativize(path))
                    .normalize();
            found.put(key, path);
        }
        return new Role(use, name, null, path, parent);
    }

    private static List<String> fullNames(String name, Enclosure enclosure, @Nullable Role parent) {
        if (name.indexOf('.') != name.lastIndexOf('.')) {
            return List.of(name);
        }
        List<String> names = new ArrayList<>();
        if (parent != null && parent.collection() != null) {
            names.add(parent.collection() + "." + name);
        }
        List<Node> listed = enclosure.all("collections");
        listed.addAll(
                0,
                Enclosure.listed(
                        parent == null || parent.metadata == null ? null : parent.metadata.get("collections")));
        for (Node collection : listed) {
            names.add(collection.toValue().str() + "." + name);
        }
        return names;
    }

    @Nullable
    Path collectionPlaybook(String name, Enclosure enclosure) {
        Path path = inCollection(name, "playbooks", ".yml", enclosure);
        return path != null ? path : inCollection(name, "playbooks", ".yaml", enclosure);
    }

    private @Nullable Path inCollection(String fullName, String part, String extension, Enclosure enclosure) {
        String[] names = fullName.split("\\.", 3);
        if (names.length < 3 || !fullName.matches("\\w+\\.\\w+\\.[\\w.]+")) {
            return null;
        }
        List<Path> roots = new ArrayList<>(List.of(enclosure.files().get(0).resolveSibling("collections")));
        roots.addAll(repository.settings().paths("defaults.collections_path"));
        roots.addAll(repository.settings().paths("defaults.collections_paths"));
        for (Path root : roots) {
            Path path = (root.endsWith("ansible_collections") ? root : root.resolve("ansible_collections"))
                    .resolve(String.join("/", names[0], names[1], part, names[2].replace('.', '/') + extension));
            if (repository.sandbox().permits(path) && repository.sandbox().exists(path)) {
                return path;
            }
        }
        return null;
    }

    private List<Layer> layers(Role role, String folder) {
        Path path = part(role, folder, true);
        return path == null ? List.of() : repository.layersAt(path);
    }

    /** The {@code main} of one of a role's folders, or what {@code tasks_from} and its like name instead. */
    @Nullable
    Path part(Role role, String folder, boolean takesFolder) {
        RoleUse.IncludeOptions options = role.use.options();
        String named = options == null ? null : options.from().get(folder);
        Path inside = role.path().resolve(folder);
        Path path = repository.named(inside, named == null ? "main" : named, named == null, takesFolder);
        boolean missing = path == null ? !repository.names(inside).isEmpty() : !path.startsWith(inside);
        if (named != null && missing) {
            throw Keywords.invalid(
                            role.keywords(), "the role \"" + role.name() + "\" has no \"" + named + "\" in " + folder)
                    .note(Spelling.hint(named, repository.names(inside)));
        }
        return path;
    }

    /** The options that {@code argument_specs} declares for the entry point in use. */
    @Nullable
    Node argumentOptions(Role role) {
        RoleUse.IncludeOptions options = role.use.options();
        Path file = repository.named(role.path().resolve("meta"), "argument_specs", true, false);
        Node node = file == null
                ? role.metadata
                : repository.document(repository.sandbox().read(file));

        for (String key : List.of("argument_specs", Role.entryPoint(role.use), "options")) {
            node = node == null ? null : node.get(key);
        }
        return options == null || options.validates() ? node : null;
    }
}
