package dev.stackc.playbook.module;

import dev.stackc.document.MapNode;
import dev.stackc.document.Nodes;
import dev.stackc.playbook.model.Role;
import dev.stackc.playbook.repository.Repository;
import dev.stackc.playbook.state.Assignments;
import dev.stackc.playbook.state.HostState;
import dev.stackc.python.regex.PythonRegex;
import dev.stackc.source.Fault;
import dev.stackc.source.Limit;
import dev.stackc.source.Sources;
import dev.stackc.value.Deferred;
import dev.stackc.value.Dict;
import dev.stackc.value.ListValue;
import dev.stackc.value.Str;
import dev.stackc.value.Undefined;
import dev.stackc.value.Value;
import dev.stackc.vars.Layer;
import dev.stackc.vars.MergingTier;
import dev.stackc.vars.Scope;
import dev.stackc.vars.Tier;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** {@code include_vars}. What it loads stays lazy, as a play's {@code vars} do. */
final class IncludeVars {
    private static final List<String> OPTIONS = List.of(
            "file",
            "name",
            "hash_behaviour",
            "dir",
            "depth",
            "files_matching",
            "ignore_files",
            "extensions",
            "ignore_unknown_extensions");

    private final ModuleRun call;
    private final ModuleArguments arguments;
    private final Repository repository;

    IncludeVars(ModuleRun call) {
        this.call = call;
        this.arguments = call.arguments("include_vars", "file");
        this.repository = call.run.repository();
    }

    Value run() {
        arguments.allowOnly(OPTIONS);
        List<Path> folders = Repository.within(call.scope.context().searchPath(), "vars");
        String key = arguments.names().contains("dir") ? "dir" : "file";
        if (arguments.known(key) instanceof Undefined unknown) {
            return doubt(candidates(key, folders), unknown);
        }
        List<Path> paths = new ArrayList<>();
        List<Layer> layers = new ArrayList<>();
        try {
            if (key.equals("dir")) {
                collect(root(), 1, paths);
            } else {
                paths.add(repository.require(
                        call.scope.files(),
                        "variable file",
                        arguments.required("file").stripTrailing(),
                        folders));
            }
            for (Path path : paths) {
                layers.add(repository.layer(call.scope.files().read(path)));
            }
        } catch (Fault fault) {
            throw fault.orAt(arguments.place(key));
        }
        return call.doubt != null ? doubt(layers, call.doubt) : include(layers, paths);
    }

    private Value include(List<Layer> loaded, List<Path> paths) {
        Layer all = loaded.size() == 1 ? loaded.get(0) : null;
        List<Layer> layers = loaded;
        String name = arguments.text("name");
        if (name != null && !name.isEmpty()) {
            all = all != null ? all : joined(loaded);
            MapNode.Entry entry =
                    new MapNode.Entry(Nodes.scalar(Str.of(name), arguments.place("name")), all.variables());
            layers = List.of(new Layer(new MapNode(all.variables().span(), null, List.of(entry)), all.reading()));
        }
        boolean merges = "merge".equals(arguments.text("hash_behaviour"));
        for (HostState receiver : call.receivers()) {
            for (Layer layer : merges && layers.size() > 1 ? List.of(joined(layers)) : layers) {
                Tier tier = merges ? new MergingTier(layer) : layer;
                receiver.included().remove(tier);
                receiver.included().add(tier);
            }
        }
        Dict result = Dict.of(
                "ansible_included_var_files",
                ListValue.ofStrings(paths.stream().map(Path::toString).toList()));
        if (call.task.own("register") != null) {
            Layer whole = joined(layers);
            Scope own = call.run.controller().scope(List.of(whole));
            Dict facts = new Dict();
            whole.names()
                    .forEach(each -> facts.put(
                            each, new Deferred(() -> Objects.requireNonNull(own.read(each, call.scope.context())))));
            result.put("ansible_facts", facts);
        }
        return result;
    }

    /** With one encrypted file among them, every value counts as a secret. */
    private Layer joined(List<Layer> layers) {
        List<MapNode.Entry> entries = new ArrayList<>();
        Layer model = new Layer(new MapNode(call.task.span(), null, List.of()), Layer.Reading.TEMPLATED);
        for (Layer layer : layers) {
            entries.addAll(layer.variables().entries());
            model = layer.reading() == Layer.Reading.SECRET ? layer : model;
        }
        return new Layer(new MapNode(model.variables().span(), null, entries), model.reading());
    }

    /** All the files that an unknown name could stand for. */
    private List<Layer> candidates(String key, List<Path> folders) {
        List<Layer> layers = new ArrayList<>();
        for (String pattern : NamePatterns.of(
                call.task, Objects.requireNonNull(arguments.unread(key)).written())) {
            List<Path> searched = pattern.equals("*")
                    ? folders.stream().filter(folder -> folder.endsWith("vars")).toList()
                    : folders;
            for (Path path : repository.candidates(key.equals("dir") ? pattern + "/*" : pattern, searched)) {
                Layer layer =
                        pattern.contains("*") && path.endsWith("vars/main.yml") ? null : repository.layerIfAny(path);
                if (layer != null) {
                    layers.add(layer);
                }
            }
        }
        return layers;
    }

    /** Each variable that may have been loaded is unknown. With no file to go by, any may have been. */
    private Value doubt(List<Layer> layers, Undefined cause) {
        if (layers.isEmpty()) {
            throw cause.fail();
        }
        Assignments doubted = new Assignments(call.run.controller().secrets());
        Undefined noted = cause.note(() -> "it decides what " + call.task.describe() + " loads");
        String name = arguments.text("name");
        if (name != null) {
            doubted.set(name, call.task.call().name(), noted, false);
        } else {
            layers.forEach(layer -> doubted.doubt(layer, noted));
        }
        call.receivers().forEach(receiver -> receiver.included().add(doubted));
        return noted;
    }

    private Path root() {
        String written = arguments.required("dir");
        Role role = call.task.enclosure().role();
        Path base = role == null
                ? call.task.enclosure().folder()
                : (written + "/").startsWith("vars/")
                        ? role.path()
                        : role.path().resolve("vars");
        Path root = Sources.resolve(base, written).normalize();
        if (arguments.names().contains("file") || !call.scope.files().isFolder(root)) {
            throw arguments.failure(
                    "dir",
                    arguments.names().contains("file")
                            ? "include_vars takes \"file\" or \"dir\", not both"
                            : "there is no folder \"" + written + "\"");
        }
        return root;
    }

    private void collect(Path folder, int depth, List<Path> paths) {
        Limit.NESTING.check(depth);
        call.run.count(call.task.span());
        List<Path> inner = new ArrayList<>();
        for (String name : Objects.requireNonNull(call.scope.files().names(folder))) {
            if (call.scope.files().isFolder(folder.resolve(name))) {
                inner.add(folder.resolve(name));
            } else if (isWanted(name)) {
                paths.add(folder.resolve(name));
            }
        }
        String deepest = arguments.text("depth");
        for (Path each : String.valueOf(depth).equals(deepest) ? List.<Path>of() : inner) {
            collect(each, depth + 1, paths);
        }
    }

    private boolean isWanted(String name) {
        String matching = arguments.text("files_matching");
        if (matching != null && PythonRegex.compile(matching, false, false).search(name) == null) {
            return false;
        }
        for (String ignored : arguments.list("ignore_files")) {
            for (String pattern : ignored.split("\\s+", -1)) {
                if (PythonRegex.compile(pattern + "$", false, false).search(name) != null) {
                    return false;
                }
            }
        }
        List<String> extensions =
                arguments.known("extensions") == null ? List.of("yaml", "yml", "json") : arguments.list("extensions");
        int dot = name.lastIndexOf('.');
        boolean known = extensions.contains(dot <= 0 ? "" : name.substring(dot + 1));
        if (!known && !arguments.flag("ignore_unknown_extensions", false)) {
            throw arguments
                    .failure("dir", name + " has none of the extensions " + String.join(", ", extensions))
                    .note("set ignore_unknown_extensions to pass over such files");
        }
        return known;
    }
}
