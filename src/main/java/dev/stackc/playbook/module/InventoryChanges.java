package dev.stackc.playbook.module;

import dev.stackc.document.Node;
import dev.stackc.filter.path.Wildcard;
import dev.stackc.inventory.HostAddress;
import dev.stackc.inventory.Inventory;
import dev.stackc.inventory.InventoryGroup;
import dev.stackc.inventory.InventoryHost;
import dev.stackc.playbook.model.Enclosure;
import dev.stackc.playbook.state.HostState;
import dev.stackc.playbook.state.Unknowns;
import dev.stackc.source.Budget;
import dev.stackc.source.Span;
import dev.stackc.value.Bool;
import dev.stackc.value.Dict;
import dev.stackc.value.Int;
import dev.stackc.value.Str;
import dev.stackc.value.Undefined;
import dev.stackc.value.Value;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** {@code add_host} and {@code group_by}. Where they hang on an unknown, so do the groups that they would fill. */
final class InventoryChanges {
    private static final String[] NAME = {"name", "hostname", "host"};
    private static final String[] GROUPS = {"groupname", "groups", "group"};

    private static final List<String> NO_VARIABLES = List.of("name", "hostname", "groupname", "groups");

    private final ModuleRun call;
    private final ModuleArguments arguments;
    private final Inventory inventory;

    InventoryChanges(ModuleRun call, String module) {
        this.call = call;
        this.arguments = call.arguments(module, null);
        this.inventory = call.run.inventory();
    }

    Value addHost() {
        Span place = call.task.span();
        Undefined doubt = arguments.known(NAME) instanceof Undefined unknown ? unknown : null;
        if (doubt != null) {
            HostState anyone = call.run.unknownHost(doubt, place);
            Undefined cause = doubt.note(() -> "it names the hosts of " + call.task.describe());
            doubtGroups(List.of("all"), anyone, cause);
            doubtGroups(groupsOrPatterns(GROUPS), anyone, cause);
            return cause;
        }
        HostAddress address = HostAddress.of(arguments.required(NAME));
        doubt = call.doubt != null ? call.doubt : doubtIn(GROUPS);
        List<String> groups = groupsOrPatterns(GROUPS);
        arguments.readAll();
        boolean secret = call.hasReadSecret();
        Undefined cause = doubt;
        Value changed = changes(address.name(), groups);
        call.afterwards(() -> {
            boolean isNew = !inventory.hostNames().contains(address.name());
            HostState added = call.doubt != null
                    ? call.run.state(address.name(), place)
                    : call.run.state(inventory.addHost(address.name(), null, place, null));
            if (isNew && call.doubt == null) {
                inventory.addMember(inventory.all(), added.host());
            } else if (isNew && cause != null) {
                doubtGroups(List.of("all"), added, cause);
            }
            setVariables(added, address, secret);
            if (cause != null) {
                doubtGroups(groups, added, cause);
            } else {
                groups.forEach(group -> inventory.addMember(inventory.addGroup(group), added.host()));
            }
        });
        return call.withUnknown(Dict.of("changed", changed), "add_host");
    }

    /** Whether a host's variables change is left unknown. */
    private Value changes(String name, List<String> groups) {
        InventoryHost host = inventory.hostNames().contains(name) ? inventory.host(name) : null;
        if (host == null
                || !inventory.groupsOf(host).stream()
                        .map(InventoryGroup::name)
                        .toList()
                        .containsAll(groups)) {
            return Bool.TRUE;
        }
        return NO_VARIABLES.containsAll(arguments.names()) ? Bool.FALSE : call.unknownResult();
    }

    private void setVariables(HostState added, HostAddress address, boolean secret) {
        for (String name : arguments.names()) {
            ModuleArguments.Argument argument = arguments.argument(name);
            if (argument != null && !NO_VARIABLES.contains(name)) {
                added.added()
                        .set(
                                argument.key(),
                                argument.written(),
                                call.doubt != null
                                        ? call.doubt
                                        : argument.value().force(),
                                secret);
            }
        }
        if (address.port() != null) {
            added.added().set("ansible_ssh_port", call.task.call().name(), Int.of(address.port()), false);
        }
    }

    Value groupBy() {
        arguments.allowOnly(List.of("key", "parents"));
        Undefined doubt = call.doubt != null ? call.doubt : doubtIn("key");
        List<String> parents = groupsOrPatterns("parents").stream()
                .map(name -> name.replace(' ', '-'))
                .toList();
        String name =
                (doubtIn("key") != null ? groupsOrPatterns("key").get(0) : arguments.required("key")).replace(' ', '-');
        call.afterwards(() -> {
            if (doubt != null) {
                doubtGroups(List.of(name), call.host, doubt);
                doubtGroups(
                        parents.stream().filter(parent -> !parent.equals("all")).toList(), call.host, doubt);
                return;
            }
            InventoryGroup group = inventory.addGroup(name);
            for (String parent : parents.isEmpty() ? List.of("all") : parents) {
                inventory.addChild(inventory.addGroup(parent), group);
            }
            inventory.addMember(group, call.host.host());
        });
        boolean isMember = inventory.groupsOf(call.host.host()).contains(inventory.group(name));
        return Dict.of("changed", Bool.of(!isMember)).with("add_group", doubt != null ? doubt : Str.of(name));
    }

    private @Nullable Undefined doubtIn(String... names) {
        try {
            Value unused = arguments.value(names);
            return null;
        } catch (Undefined.Used unknown) {
            return unknown.value();
        }
    }

    private List<String> groupsOrPatterns(String... names) {
        if (doubtIn(names) == null) {
            return arguments.list(names);
        }
        List<String> patterns = new ArrayList<>();
        for (Node written : Enclosure.listed(
                Objects.requireNonNull(arguments.argument(names)).written())) {
            Arrays.stream(Unknowns.pattern(written.toValue().str()).split(",", -1))
                    .forEach(each -> patterns.add(each.strip()));
        }
        return patterns;
    }

    /** A group's parents are in doubt with it, and so is all that its {@code group_vars} would set. */
    private void doubtGroups(List<String> patterns, HostState host, Undefined cause) {
        List<Path> folders = new ArrayList<>(call.run.inventoryFolders());
        folders.add(call.batch.play().folder());
        for (String pattern : patterns) {
            InventoryGroup known = inventory.group(pattern);
            call.run.doubtedGroups().add(pattern, host, cause);
            for (InventoryGroup group : known == null ? List.<InventoryGroup>of() : inventory.withAncestors(known)) {
                if (!group.equals(inventory.all())) {
                    call.run.doubtedGroups().add(group.name(), host, cause);
                }
            }
            Wildcard wildcard = new Wildcard(pattern, new Budget());
            for (Path folder : folders) {
                for (String file : call.run.repository().names(folder.resolve("group_vars"))) {
                    String group = file.replaceFirst("\\.(ya?ml|json)$", "");
                    if (!group.equals("all") && wildcard.matches(group)) {
                        call.run
                                .repository()
                                .layers(folder.resolve("group_vars"), group)
                                .forEach(layer -> host.doubtedByGroups().doubt(layer, cause));
                    }
                }
            }
        }
    }
}
