package dev.stackc.playbook.run;

import dev.stackc.document.Node;
import dev.stackc.playbook.model.Play;
import dev.stackc.playbook.model.PlayStep;
import dev.stackc.playbook.model.Role;
import dev.stackc.playbook.model.RoleUse;
import dev.stackc.playbook.model.Task;
import dev.stackc.playbook.model.TaskLoader;
import dev.stackc.playbook.module.ModuleArguments;
import dev.stackc.playbook.module.NamePatterns;
import dev.stackc.playbook.scope.TaskScope;
import dev.stackc.playbook.state.RunState;
import dev.stackc.source.Fault;
import dev.stackc.source.SourceFile;
import dev.stackc.value.Dict;
import dev.stackc.value.Str;
import dev.stackc.value.Undefined;
import dev.stackc.vars.Tier;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Gathers what the hosts of one task ask to include. Those that ask for the same go through it together. */
final class Includes {
    private final RunState run;
    private final TaskLoader loader;
    private final Play play;
    private final List<Inclusion> requested = new ArrayList<>();
    private final Map<List<Object>, List<Inclusion>> alike = new HashMap<>();

    /** The variables of a loop's pass, as tiers and as values. */
    record Item(List<Tier> variables, Dict values) {
        /** Equal for the passes of two hosts that may go through an include together. */
        Object key() {
            try {
                return values.repr();
            } catch (Undefined.Used unknown) {
                return new Object();
            }
        }
    }

    /** One file or role, and its hosts, each with why it is not known that the host gets there. */
    record Inclusion(Supplier<List<PlayStep>> load, Map<HostProgress, Optional<Undefined>> hosts) {
        @Nullable
        Undefined doubtOf(HostProgress host) {
            return Objects.requireNonNull(hosts.get(host)).orElse(null);
        }
    }

    Includes(RunState run, TaskLoader loader, Play play) {
        this.run = run;
        this.loader = loader;
        this.play = play;
    }

    static boolean isInclude(String module) {
        return module.equals("include_tasks") || module.equals("include_role") || module.equals("include");
    }

    /** All that was asked for since the last call, in the order first asked. */
    List<Inclusion> take() {
        List<Inclusion> all = List.copyOf(requested);
        requested.clear();
        alike.clear();
        return all;
    }

    void request(
            Task task,
            HostProgress host,
            TaskScope scope,
            ModuleArguments arguments,
            Item item,
            @Nullable Undefined doubt) {
        if (task.call().module().equals("include_role")) {
            boolean isPublic = run.settings().place("defaults.private_role_vars") != null
                    && !run.settings().flag("defaults.private_role_vars", false);
            RoleUse use = RoleUse.ofTask(task, arguments::value, isPublic, item.variables(), item.key());
            if ((doubt == null && host.lastingDoubt == null)
                    || !isInside(task.enclosure().role(), use)) {
                add(
                        List.of(use.name(), Objects.requireNonNull(use.options())),
                        () -> loader.includeRole(task, play, use, item.variables()),
                        host,
                        doubt);
            }
            return;
        }
        Node written = arguments.known("file") == null
                ? TaskLoader.fileOf(task)
                : Objects.requireNonNullElse(task.call().free(), task.written());
        List<Path> folders = task.enclosure().includeFolders(play.folder(), true, task.isHandler());
        if (arguments.known("file") instanceof Undefined unknown) {
            requestCandidates(
                    task, host, scope, item, folders, unknown.note(() -> "it names the file of " + task.describe()));
            return;
        }
        try {
            String name = Objects.requireNonNullElse(arguments.value("file"), Str.EMPTY)
                    .str();
            requestFile(
                    task,
                    host,
                    scope,
                    item,
                    name,
                    run.repository().require(scope.files(), "file", name, folders),
                    doubt);
        } catch (Fault fault) {
            throw fault.orAt(written.span());
        }
    }

    private static boolean isInside(@Nullable Role innermost, RoleUse use) {
        for (Role role = innermost; role != null; role = role.parent()) {
            if (role.isUsedAs(use)) {
                return true;
            }
        }
        return false;
    }

    /** Each file that an unknown name could stand for is gone through as one that may run. */
    private void requestCandidates(
            Task task, HostProgress host, TaskScope scope, Item item, List<Path> folders, Undefined unknown) {
        Set<Path> candidates = new LinkedHashSet<>();
        for (String pattern : NamePatterns.of(task, TaskLoader.fileOf(task))) {
            candidates.addAll(run.repository()
                    .candidates(
                            pattern,
                            pattern.equals("*") ? List.of(task.enclosure().folder()) : folders));
        }
        candidates.removeAll(task.enclosure().files());
        if (candidates.isEmpty()) {
            throw unknown.fail();
        }
        for (Path path : candidates) {
            if (host.doubtedFiles.add(path)) {
                requestFile(task, host, scope, item, path.toString(), path, unknown);
            }
        }
    }

    private void requestFile(
            Task task,
            HostProgress host,
            TaskScope scope,
            Item item,
            String name,
            Path path,
            @Nullable Undefined doubt) {
        // A file that may include itself, to try again, shows nothing new the second time.
        if ((doubt == null && host.lastingDoubt == null)
                || !task.enclosure().files().contains(path)) {
            SourceFile file = scope.files().read(path);
            add(
                    List.of(file, item.key()),
                    () -> loader.includeFile(task, play, name, path, file, item.variables()),
                    host,
                    doubt);
        }
    }

    private void add(List<Object> key, Supplier<List<PlayStep>> load, HostProgress host, @Nullable Undefined doubt) {
        Optional<Undefined> own = Optional.ofNullable(doubt);
        List<Inclusion> same = alike.computeIfAbsent(key, unseen -> new ArrayList<>());
        for (Inclusion inclusion : same) {
            if (inclusion.hosts().putIfAbsent(host, own) == null) {
                return;
            }
        }
        Inclusion inclusion = new Inclusion(load, new LinkedHashMap<>());
        inclusion.hosts().put(host, own);
        same.add(inclusion);
        requested.add(inclusion);
    }
}
