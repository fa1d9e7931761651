package dev.stackc.playbook.module;

import dev.stackc.document.Node;
import dev.stackc.inventory.Inventory;
import dev.stackc.playbook.model.Task;
import dev.stackc.playbook.rule.PlaybookLeftOut;
import dev.stackc.playbook.scope.TaskScope;
import dev.stackc.playbook.state.Batch;
import dev.stackc.playbook.state.HostState;
import dev.stackc.playbook.state.RunState;
import dev.stackc.playbook.state.Unknowns;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.source.OutsideConfinement;
import dev.stackc.source.Sandbox;
import dev.stackc.source.Sources;
import dev.stackc.source.Span;
import dev.stackc.value.Dict;
import dev.stackc.value.Omit;
import dev.stackc.value.Str;
import dev.stackc.value.Undefined;
import dev.stackc.value.Value;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One task as it runs for one host and item. */
public final class ModuleRun {
    final RunState run;
    final Batch batch;
    final Task task;
    final HostState host;
    final TaskScope scope;

    /** Why it is not known whether the task runs at all, if it is not. */
    final @Nullable Undefined doubt;

    private final Circumstances circumstances;

    /**
     * What the runner knows of a task beside its text.
     *
     * @param runsOnce whether what it sets goes to every host of the batch
     * @param secretsBefore the count of secrets read before this item began; -1 where the item itself is secret
     * @param afterwards takes changes to the inventory, which a loop's later items do not yet see
     * @param unhandled whether a failure would end the run, with no {@code rescue} or {@code ignore_errors}
     */
    public record Circumstances(boolean runsOnce, int secretsBefore, List<Runnable> afterwards, boolean unhandled) {}

    public ModuleRun(
            RunState run,
            Batch batch,
            Task task,
            HostState host,
            TaskScope scope,
            @Nullable Undefined doubt,
            Circumstances circumstances) {
        this.run = run;
        this.batch = batch;
        this.task = task;
        this.host = host;
        this.scope = scope;
        this.doubt = doubt;
        this.circumstances = circumstances;
    }

    /** The same, taken to run whatever its conditions hang on. */
    ModuleRun certain() {
        return new ModuleRun(run, batch, task, host, scope, null, circumstances);
    }

    public ModuleArguments arguments(String module, @Nullable String freeKey) {
        return new ModuleArguments(task, module, scope, freeKey);
    }

    public boolean hasReadSecret() {
        return run.controller().secrets().reads() > circumstances.secretsBefore();
    }

    void afterwards(Runnable change) {
        circumstances.afterwards().add(change);
    }

    boolean isUnhandled() {
        return circumstances.unhandled();
    }

    boolean checksOnly() {
        return scope.flag(task.enclosure().keyword("check_mode"), false);
    }

    /** The name that the task is delegated to, which may be unknown; null where it runs on its own host. */
    private @Nullable Value delegate() {
        Node written = task.enclosure().keyword("delegate_to");
        Value name = task.call().local() ? Str.of("localhost") : written == null ? Omit.OMIT : scope.known(written);
        return name instanceof Omit ? null : name;
    }

    /** The hosts that get the variables that it sets. */
    List<HostState> receivers() {
        Value delegate = delegate();
        if (delegate != null && scope.flag(task.enclosure().keyword("delegate_facts"), false)) {
            return List.of(run.state(delegate.str(), task.span()));
        }
        return circumstances.runsOnce() ? batch.hosts() : List.of(host);
    }

    /** Whether it runs on the machine where lookups read. */
    boolean isOnController() {
        Value delegate = delegate();
        if (delegate != null) {
            return delegate instanceof Str name && Inventory.isLocalName(name.text());
        }
        Node connection = task.enclosure().keyword("connection");
        return Inventory.isLocalName(host.name())
                || (connection != null && "local".equals(connection.string()))
                || Str.of("local").equals(scope.variables().read("ansible_connection", scope.context()));
    }

    /** A path on the machine that runs the task. A relative one starts at the playbook, as on the controller. */
    Path path(String written, Span place) {
        Path start = written.startsWith("~")
                ? Objects.requireNonNull(batch.play().folder().getRoot())
                : batch.play().folder();
        try {
            Path path = Sources.resolve(start, written);
            int depth = 0;
            for (Path name : path) {
                depth += name.toString().equals("..") ? -1 : name.toString().equals(".") ? 0 : 1;
                if (depth < 0) {
                    throw OutsideConfinement.RULE.fault("the path " + written + " climbs out of its host's folder");
                }
            }
            return path.normalize();
        } catch (Fault fault) {
            throw fault.orAt(place);
        }
    }

    /** {@code HOST/DEST}, where a path in the project is taken relative to it. */
    String outputName(Path path) {
        Path root = run.controller().sandbox().sources().root();
        Path relative = (path.startsWith(root) ? root : Objects.requireNonNull(path.getRoot())).relativize(path);
        return host.name() + "/" + relative.toString().replace('\\', '/');
    }

    /** Whether a path is in the repository, where we know what is and is not there. */
    boolean isInProject(Path path) {
        Sandbox sandbox = run.controller().sandbox();
        Path root = sandbox.sources().root();
        return ((path.startsWith(root) && root.getParent() != null)
                        || path.startsWith(batch.play().folder()))
                && sandbox.permits(path);
    }

    /** What the task would register. */
    Undefined unknownResult() {
        Node register = task.own("register");
        return register == null
                ? Unknowns.nameless("the result of " + task.describe() + " is not known")
                : run.unknowns().variable(register.toValue().str(), "it is registered by " + task.describe());
    }

    /** Adds keys that a real run's result has too. */
    Dict withUnknown(Dict result, String... keys) {
        if (task.own("register") != null) {
            Undefined unknown = unknownResult();
            for (String key : keys) {
                result.put(key, unknown);
            }
        }
        return result;
    }

    /** Reports that something which matters hangs on an unknown. */
    public void needs(Fault fault, String what) {
        run.report(fault.orAt(task.span()).note(what + " by " + task.describe()));
    }

    void leaveOut(String message) {
        run.warn(Diagnostic.of(PlaybookLeftOut.RULE, task.span(), message));
    }
}
