package dev.stackc.playbook.module;

import dev.stackc.playbook.state.HostState;
import dev.stackc.playbook.state.Unknowns;
import dev.stackc.value.Value;
import java.util.List;

/** Runs a task's module: those that decide variables and files are ours, and the rest are passed over. */
public final class Modules {
    private Modules() {}

    /** The result to register, which may be unknown in part or whole. A failure is a fault. */
    public static Value run(String module, ModuleRun call) {
        Value result = result(module, call);
        if (mayFailUnseen(module)
                && !module.equals("slurp")
                && !call.run.unusedOutputs().isEmpty()) {
            call.run.unusedOutputs().clear();
        }
        return result;
    }

    private static Value result(String module, ModuleRun call) {
        return switch (module) {
            case "template" -> new FileWrites(call, module).template();
            case "copy" -> new FileWrites(call, module).copy();
            case "set_fact" -> SetFact.run(call);
            case "include_vars" -> new IncludeVars(call).run();
            case "add_host" -> new InventoryChanges(call, module).addHost();
            case "group_by" -> new InventoryChanges(call, module).groupBy();
            case "assert" -> Assertions.check(call);
            case "fail" -> Assertions.fail(call);
            case "validate_argument_spec" -> ArgumentSpecs.validate(call);
            case "stat", "slurp", "tempfile", "file" -> new FileQueries(call, module).run();
            default ->
                StackTasks.groupsOf(module).isEmpty()
                        ? OtherModules.passOver(module, call)
                        : new StackTasks(call, module).submit();
        };
    }

    /** Whether a module sets variables or writes files, so that it matters whether it runs. */
    public static boolean hasEffect(String module) {
        return List.of("template", "copy", "set_fact", "include_vars", "add_host", "group_by", "meta")
                        .contains(module)
                || module.startsWith("include");
    }

    /** Whether only a real run would show that it fails. */
    public static boolean mayFailUnseen(String module) {
        return !hasEffect(module)
                && !List.of("assert", "fail", "debug", "stat", "file", "tempfile", "validate_argument_spec")
                        .contains(module);
    }

    /** Notes that facts whose names start with {@code ansible_} now exist. */
    public static void gatherFacts(HostState host, String by) {
        host.gathered().putIfAbsent("ansible_", Unknowns.nameless(by));
    }
}
