package dev.stackc.playbook.scope;

import dev.stackc.document.ListNode;
import dev.stackc.document.Node;
import dev.stackc.document.YamlScalars;
import dev.stackc.inventory.InventoryGroup;
import dev.stackc.inventory.InventoryHost;
import dev.stackc.playbook.model.Enclosure;
import dev.stackc.playbook.model.Play;
import dev.stackc.playbook.model.Role;
import dev.stackc.playbook.state.Batch;
import dev.stackc.playbook.state.HostState;
import dev.stackc.playbook.state.RunState;
import dev.stackc.playbook.state.Unknowns;
import dev.stackc.source.Fault;
import dev.stackc.template.RenderContext;
import dev.stackc.template.Variables;
import dev.stackc.value.Bool;
import dev.stackc.value.Comparison;
import dev.stackc.value.Deferred;
import dev.stackc.value.Dict;
import dev.stackc.value.Int;
import dev.stackc.value.ListValue;
import dev.stackc.value.None;
import dev.stackc.value.Origin;
import dev.stackc.value.Slot;
import dev.stackc.value.Str;
import dev.stackc.value.Undefined;
import dev.stackc.value.Value;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The variables that Ansible sets itself, and that nothing can override. */
final class MagicVariables extends GivenVariables {
    private static final List<String> OF_HOST =
            List.of("inventory_hostname", "inventory_hostname_short", "group_names");
    private static final List<String> OF_RUN = List.of(
            "playbook_dir",
            "ansible_playbook_python",
            "ansible_config_file",
            "groups",
            "ansible_version",
            "ansible_check_mode",
            "ansible_diff_mode",
            "ansible_forks",
            "ansible_inventory_sources",
            "ansible_skip_tags",
            "ansible_run_tags",
            "ansible_verbosity");
    private static final List<String> OF_PLAY = List.of(
            "ansible_role_names",
            "ansible_play_role_names",
            "ansible_dependent_role_names",
            "role_names",
            "ansible_play_name",
            "ansible_play_hosts_all",
            "ansible_play_hosts",
            "ansible_play_batch",
            "play_hosts",
            "ansible_current_hosts",
            "ansible_search_path",
            "environment");
    private static final List<String> OF_ROLE =
            List.of("role_name", "role_path", "role_uuid", "ansible_collection_name", "ansible_role_name");
    private static final List<String> OF_INCLUDED_ROLE =
            List.of("ansible_parent_role_names", "ansible_parent_role_paths");

    private final Precedence precedence;
    private final RunState run;
    private final @Nullable HostState host;
    private final @Nullable Batch batch;
    private final @Nullable Enclosure enclosure;
    private final Path folder;

    /** Without an enclosure, these are the variables of {@code hostvars[host]}. */
    MagicVariables(
            Precedence precedence,
            @Nullable HostState host,
            @Nullable Batch batch,
            @Nullable Enclosure enclosure,
            Path folder) {
        this.precedence = precedence;
        this.run = precedence.run;
        this.host = host;
        this.batch = batch;
        this.enclosure = enclosure;
        this.folder = folder;
    }

    @Override
    public Collection<String> names() {
        List<String> names = new ArrayList<>();
        for (List<String> some :
                List.of(OF_HOST, OF_RUN, OF_PLAY, OF_ROLE, OF_INCLUDED_ROLE, List.of("hostvars", "ansible_limit"))) {
            for (String name : some) {
                if (has(name)) {
                    names.add(name);
                }
            }
        }
        return names;
    }

    @Override
    boolean has(String name) {
        return OF_RUN.contains(name)
                || (host != null && OF_HOST.contains(name))
                || (batch != null && (OF_PLAY.contains(name) || name.equals("vars")))
                || (enclosure != null && enclosure.role() != null && OF_ROLE.contains(name))
                || (enclosure != null && !enclosure.includingRoles().isEmpty() && OF_INCLUDED_ROLE.contains(name))
                || (name.equals("hostvars") && (enclosure != null || precedence.isForPlainFiles(host)))
                || (name.equals("ansible_delegated_vars")
                        && enclosure != null
                        && enclosure.keyword("delegate_to") != null)
                || (name.equals("ansible_limit") && !run.wanted().limit().isEmpty());
    }

    @Override
    Value value(String name, RenderContext context) {
        if (OF_HOST.contains(name)) {
            return ofHost(name, Objects.requireNonNull(host));
        }
        if (OF_PLAY.contains(name)) {
            return ofPlay(name, Objects.requireNonNull(batch), context);
        }
        if (OF_ROLE.contains(name) || OF_INCLUDED_ROLE.contains(name)) {
            return ofRole(name, Objects.requireNonNull(enclosure));
        }
        Path settings = run.settings().file();
        return switch (name) {
            case "playbook_dir" -> Str.of(folder.toString());
            case "groups" -> LazyEntries.dict(run.inventory()::groupNames, this::group);
            case "hostvars" -> LazyEntries.dict(run.inventory()::hostNames, other -> hostVariables(other, context));
            case "vars" -> variables(context);
            case "ansible_config_file" -> settings == null ? None.NONE : Str.of(settings.toString());
            case "ansible_version" ->
                Dict.of("string", Str.of("2.20.3"))
                        .with("full", Str.of("2.20.3"))
                        .with("major", Int.of(2))
                        .with("minor", Int.of(20))
                        .with("revision", Int.of(3));
            case "ansible_check_mode", "ansible_diff_mode" -> Bool.FALSE;
            case "ansible_forks" -> YamlScalars.plain(run.settings().text("defaults.forks", "5"));
            case "ansible_inventory_sources" -> ListValue.ofStrings(run.inventoryNames());
            case "ansible_skip_tags" -> ListValue.ofStrings(run.wanted().skipTags());
            case "ansible_run_tags" -> ListValue.ofStrings(run.wanted().tags());
            case "ansible_limit" -> Str.of(String.join(",", run.wanted().limit()));
            case "ansible_verbosity" -> Int.of(0);
            case "ansible_delegated_vars" ->
                Unknowns.nameless(name + " is not known: it is Ansible's own; read hostvars instead");
            default -> Unknowns.nameless(name + " is not known: it is the Python of the machine that runs Ansible");
        };
    }

    private Value ofHost(String name, HostState state) {
        Undefined unknown = name.equals("group_names") ? state.unknownGroups() : state.unknownName();
        if (unknown != null) {
            return unknown;
        }
        if (name.equals("group_names")) {
            List<String> groups = new ArrayList<>();
            for (InventoryGroup group : run.inventory().groupsOf(state.host())) {
                groups.add(group.name());
            }
            groups.sort(Comparison::compareText);
            return ListValue.ofStrings(groups);
        }
        int dot = name.equals("inventory_hostname") ? -1 : state.name().indexOf('.');
        boolean whole = dot < 0 || state.name().matches("(\\d{1,3}\\.){3}\\d{1,3}");
        return Str.of(whole ? state.name() : state.name().substring(0, dot))
                .withOrigin(new Origin(state.host().written(), null));
    }

    private Value ofPlay(String name, Batch running, RenderContext context) {
        Play play = running.play();
        Enclosure at = Objects.requireNonNullElse(enclosure, play.enclosure());
        return switch (name) {
            case "ansible_play_hosts_all" -> running.names(true, true);
            case "ansible_play_hosts" -> running.names(true, false);
            case "ansible_play_batch", "play_hosts", "ansible_current_hosts" -> running.names(false, false);
            case "ansible_search_path" ->
                ListValue.ofStrings(
                        at.searchPath(folder).stream().map(Path::toString).toList());
            case "environment" -> lazy(new ListNode(play.hosts().span(), null, at.all("environment")), context);
            case "ansible_play_name" -> {
                Value given = lazy(Objects.requireNonNullElse(play.own("name"), play.hosts()), context);
                yield given instanceof ListValue
                        ? Str.of(String.join(
                                ",", given.iterate().stream().map(Value::str).toList()))
                        : given;
            }
            default -> roleNames(name, play);
        };
    }

    private Value lazy(Node node, RenderContext context) {
        return run.controller().scope(List.of()).lazy(node, context);
    }

    private static Value roleNames(String name, Play play) {
        List<String> own = new ArrayList<>();
        Set<String> needed = new LinkedHashSet<>();
        Deque<Role> pending = new ArrayDeque<>();
        for (Role role : play.roles()) {
            own.add(role.fullName());
            pending.addAll(role.dependencies());
        }
        for (Role role = pending.poll(); role != null; role = pending.poll()) {
            needed.add(role.fullName());
            pending.addAll(role.dependencies());
        }
        if (name.equals("ansible_role_names")) {
            needed.addAll(own);
        }
        return ListValue.ofStrings(name.equals("role_names") || name.equals("ansible_play_role_names") ? own : needed);
    }

    private static Value ofRole(String name, Enclosure at) {
        Role role = Objects.requireNonNull(at.role());
        return switch (name) {
            case "role_name" -> Str.of(role.name());
            case "ansible_role_name" -> Str.of(role.fullName());
            case "role_path" -> Str.of(role.path().toString());
            case "ansible_collection_name" -> role.collection() == null ? None.NONE : Str.of(role.collection());
            case "ansible_parent_role_names" ->
                ListValue.ofStrings(
                        at.includingRoles().stream().map(Role::fullName).toList());
            case "ansible_parent_role_paths" ->
                ListValue.ofStrings(at.includingRoles().stream()
                        .map(each -> each.path().toString())
                        .toList());
            default -> Unknowns.nameless(name + " is not known: it differs on every run");
        };
    }

    private @Nullable Slot group(String name) {
        Undefined doubt = run.doubtedGroups().doubtOf(name);
        InventoryGroup group = run.inventory().group(name);
        if (group == null) {
            return doubt;
        }
        return new Deferred(() -> doubt != null ? doubt : new ListValue(precedence.memberNames(group)));
    }

    private @Nullable Slot hostVariables(String name, RenderContext context) {
        InventoryHost other = run.inventory().host(name);
        if (other == null) {
            return run.doubtedGroups().doubtOf("all");
        }
        return variables(
                context.withVariables(run.controller().scope(precedence.ofOtherHost(run.state(other), folder))));
    }

    private static Dict variables(RenderContext context) {
        Variables variables = context.variables();
        return LazyEntries.dict(variables::names, name -> {
            try {
                return variables.read(name, context);
            } catch (Fault fault) {
                return new Deferred(() -> Undefined.deferring(fault));
            }
        });
    }
}
