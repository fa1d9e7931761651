package dev.stackc.playbook.model;

import java.util.List;

/** One entry in a list of tasks. */
public sealed interface PlayStep permits Task, PlayStep.Block, PlayStep.RoleTasks {
    /** A {@code block}, or an imported file. */
    record Block(List<PlayStep> tasks, List<PlayStep> rescue, List<PlayStep> always) implements PlayStep {
        static Block of(List<PlayStep> tasks) {
            return new Block(tasks, List.of(), List.of());
        }
    }

    /** A role's own tasks; those of its dependencies come before this step. */
    record RoleTasks(Role role, List<PlayStep> tasks) implements PlayStep {}
}
