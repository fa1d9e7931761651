package dev.stackc.playbook.scope;

import dev.stackc.playbook.state.HostState;
import dev.stackc.playbook.state.RunState;
import dev.stackc.template.RenderContext;
import dev.stackc.value.Dict;
import dev.stackc.value.None;
import dev.stackc.value.Str;
import dev.stackc.value.Undefined;
import dev.stackc.value.Value;
import dev.stackc.vars.Scope;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The lowest tier of a host: its facts, which are unknown until something sets them, and what its connection gives. */
final class HostFallbacks extends GivenVariables {
    /** Names that start like a fact's and are none: they steer a connection, or belong to a loop, a role or a rescue. */
    private static final Pattern NO_FACT =
            Pattern.compile("ansible_(host|user|port|pass(word)?|connection|timeout|pipelining"
                    + "|private_key(_file)?|managed|limit|index_var|network_os|group_priority|check_mode|role_name|collection_name"
                    + "|(ssh|become|sudo|su|winrm|psrp|httpapi|paramiko|docker|shell|remote|loop|parent_role|failed|play|async|sftp"
                    + "|scp|delegated|aws_ssm|kubectl)(_.*)?|\\w+_interpreter)");

    private final RunState run;
    private final HostState host;
    private final boolean inTask;

    HostFallbacks(RunState run, HostState host, boolean inTask) {
        this.run = run;
        this.host = host;
        this.inTask = inTask;
    }

    @Override
    public Collection<String> names() {
        List<String> names = new ArrayList<>();
        if (!host.host().isImplicit()) {
            names.addAll(List.of("inventory_file", "inventory_dir"));
        }
        if (host.host().isImplicit()) {
            names.addAll(List.of("ansible_python_interpreter", "ansible_connection"));
        }
        names.add("ansible_facts");
        if (inTask) {
            names.addAll(List.of("ansible_host", "ansible_connection", "ansible_managed"));
        }
        return names;
    }

    @Override
    boolean has(String name) {
        return gatherer(name) != null
                || (inTask && (name.equals("ansible_port") || name.equals("ansible_user")))
                || ((name.startsWith("ansible_") || name.startsWith("inventory_")) && names().contains(name));
    }

    /** The task that would have gathered a fact of that name, if any has run. */
    private @Nullable Undefined gatherer(String name) {
        for (Map.Entry<String, Undefined> gathered : host.gathered().entrySet()) {
            if (name.startsWith(gathered.getKey())
                    && !NO_FACT.matcher(name).matches()
                    && run.settings().flag("defaults.inject_facts_as_vars", true)) {
                return gathered.getValue();
            }
        }
        return null;
    }

    @Override
    Value value(String name, RenderContext context) {
        Path source = host.host().source();
        boolean implicit = host.host().isImplicit();
        return switch (name) {
            case "inventory_file" -> source == null ? None.NONE : Str.of(source.toString());
            case "inventory_dir" -> source == null ? None.NONE : Str.of(String.valueOf(source.getParent()));
            case "ansible_managed" -> {
                String text = run.settings().text("defaults.ansible_managed", "Ansible managed");
                yield text.contains("{") || text.contains("%")
                        ? run.unknowns().variable(name, "ansible.cfg makes it from the machine or the clock")
                        : Str.of(text);
            }
            case "ansible_host" -> {
                Value older = context.variables().read("ansible_ssh_host", context);
                yield older != null
                        ? older
                        : Objects.requireNonNullElse(host.unknownName(), Str.of(implicit ? "127.0.0.1" : host.name()));
            }
            case "ansible_port", "ansible_user" -> {
                Value older = context.variables().read(name.replace("_", "_ssh_"), context);
                yield older != null ? older : Undefined.because(null, "\"" + name + "\" is undefined");
            }
            case "ansible_connection" ->
                implicit ? Str.of("local") : run.unknowns().variable(name, "the real run chooses it");
            case "ansible_python_interpreter" ->
                run.unknowns().variable(name, "it is the Python of the machine that runs Ansible");
            case "ansible_facts" -> host.gathered().isEmpty() ? Scope.copy(host.cached()) : facts(context);
            default -> fact(name, context);
        };
    }

    private Value fact(String name, RenderContext context) {
        // A file of saved facts may set ansible_facts as a whole.
        Value saved = name.startsWith("ansible_")
                        && context.variables().read("ansible_facts", context) instanceof Dict all
                        && !all.isView()
                ? all.get(name.substring("ansible_".length()))
                : null;
        return saved != null ? saved : unknownFact(name, Objects.requireNonNull(gatherer(name)));
    }

    private Undefined unknownFact(String name, Undefined gatherer) {
        return run.unknowns()
                .variable(name, "it is a fact, gathered by " + gatherer.reason().message());
    }

    /** {@code ansible_facts.os_family} is what {@code ansible_os_family} is set to. */
    private Dict facts(RenderContext context) {
        Undefined gatherer = host.gathered().values().iterator().next();
        return LazyEntries.dict(
                () -> {
                    throw unknownFact("ansible_facts", gatherer).fail();
                },
                key -> {
                    Value fact = host.cached().get(key);
                    fact = fact != null ? fact : context.variables().read("ansible_" + key, context);
                    return fact != null ? fact : unknownFact("ansible_" + key, gatherer);
                });
    }
}
