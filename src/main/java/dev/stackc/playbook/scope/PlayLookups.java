package dev.stackc.playbook.scope;

import dev.stackc.inventory.HostSelection;
import dev.stackc.inventory.InventoryHost;
import dev.stackc.playbook.repository.Repository;
import dev.stackc.playbook.state.RunState;
import dev.stackc.playbook.state.Unknowns;
import dev.stackc.source.Sandbox;
import dev.stackc.source.Span;
import dev.stackc.template.RenderContext;
import dev.stackc.template.RunLookups;
import dev.stackc.value.Arguments;
import dev.stackc.value.Dict;
import dev.stackc.value.ListValue;
import dev.stackc.value.Sequence;
import dev.stackc.value.Str;
import dev.stackc.value.Undefined;
import dev.stackc.value.Value;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The lookups that need the run, and those whose answers only a real run would have. */
final class PlayLookups implements RunLookups {
    private static final List<String> OUTSIDE = List.of(
            "pipe",
            "lines",
            "url",
            "random_choice",
            "config",
            "dig",
            "dnstxt",
            "random_string",
            "random_words",
            "aws_ssm",
            "aws_secret",
            "aws_account_attribute",
            "hashi_vault",
            "passwordstore",
            "consul_kv",
            "etcd",
            "redis",
            "k8s",
            "onepassword",
            "keyring",
            "credstash",
            "lastpass");

    private final RunState run;

    PlayLookups(RunState run) {
        this.run = run;
    }

    @Override
    public @Nullable Value lookup(String name, Arguments arguments, RenderContext context, Span site) {
        String shortName = name.substring(name.lastIndexOf('.') + 1);
        if (OUTSIDE.contains(shortName)) {
            return Unknowns.nameless("the answer of the " + shortName
                    + " lookup is not known: stackc runs no program and asks no service");
        }
        if (!shortName.equals("password")
                && !shortName.equals("inventory_hostnames")
                && !shortName.equals("filetree")) {
            return null;
        }
        ListValue results = new ListValue();
        List<String> patterns = new ArrayList<>();
        for (Value term : arguments.positional()) {
            switch (shortName) {
                case "password" ->
                    results.add(new PasswordLookup(run, context).password(term.str(), arguments.named()));
                case "filetree" -> addTree(term.str(), context, results);
                default ->
                    (term instanceof Sequence ? term.iterate() : List.of(term))
                            .forEach(each -> patterns.addAll(HostSelection.terms(each.str())));
            }
        }
        for (String pattern : patterns) {
            Undefined doubt = run.doubtedGroups().doubtOf(pattern.replaceFirst("^[!&]", ""));
            if (doubt != null) {
                return doubt;
            }
        }
        for (InventoryHost host : new HostSelection(run.inventory()).of(patterns)) {
            results.add(Str.of(host.name()));
        }
        return results;
    }

    /** As {@code os.walk} has it: a folder's folders, its files, and then what is inside each folder. An earlier tree's path wins. */
    private static void addTree(String name, RenderContext context, ListValue results) {
        Path root = Repository.find(context.sandbox(), name, context.searchFolders("files"));
        Set<Value> seen = new HashSet<>();
        results.iterate().forEach(earlier -> seen.add(Objects.requireNonNull(((Dict) earlier).get("path"))));
        Deque<Path> pending = new ArrayDeque<>(root == null ? List.of() : List.of(root));
        for (Path folder = pending.poll(); folder != null && root != null; folder = pending.poll()) {
            List<Path> folders = new ArrayList<>();
            List<Path> files = new ArrayList<>();
            for (String each : Objects.requireNonNullElse(context.sandbox().names(folder), List.<String>of())) {
                context.budget().spend(100);
                (context.sandbox().isFolder(folder.resolve(each)) ? folders : files).add(folder.resolve(each));
            }
            files.addAll(0, folders);
            for (Path path : files) {
                Dict entry = treeEntry(
                        root + (name.endsWith("/") ? "/" : ""), root.relativize(path), path, context.sandbox());
                if (seen.add(Objects.requireNonNull(entry.get("path")))) {
                    results.add(entry);
                }
            }
            for (int i = folders.size() - 1; i >= 0; i--) {
                if (!context.sandbox().isLink(folders.get(i))) {
                    pending.push(folders.get(i));
                }
            }
        }
    }

    private static Dict treeEntry(String root, Path relative, Path path, Sandbox files) {
        String state = files.isLink(path) ? "link" : files.isFolder(path) ? "directory" : "file";
        Dict entry = Dict.of("root", Str.of(root))
                .with("path", Str.of(relative.toString()))
                .with("state", Str.of(state));
        if (state.equals("file")) {
            entry.put("src", Str.of(path.toString()));
        }
        // A checkout keeps only whether a file can be run.
        entry.put("mode", Str.of(state.equals("file") && !files.sources().isExecutable(path) ? "0644" : "0755"));
        for (String key : List.of("uid", "gid", "owner", "group", "size", "mtime", "ctime")) {
            entry.put(key, Unknowns.nameless("the " + key + " that the filetree lookup gives is not known"));
        }
        return entry;
    }
}
