package dev.stackc.playbook.run;

import dev.stackc.playbook.model.Role;
import dev.stackc.playbook.model.Task;
import dev.stackc.playbook.state.HostState;
import dev.stackc.value.Dict;
import dev.stackc.value.Undefined;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Where one host stands in the play in hand. */
final class HostProgress {
    final HostState state;

    /** The roles in which a task has run, and those that are done, by {@link Role#identity}. */
    final Set<Object> startedRoles = new HashSet<>();

    final Set<Object> finishedRoles = new HashSet<>();

    /** The handlers that are due, each with why that is not certain, if it is not. */
    final IdentityHashMap<Task, Optional<Undefined>> notified = new IdentityHashMap<>();

    /** The files that were looked through because an include may name them. */
    final Set<Path> doubtedFiles = new HashSet<>();

    /** Why it is not known whether the host gets here at all, if it is not. */
    @Nullable
    Undefined doubt;

    /** The same for the rest of the play, after a {@code meta} that may have ended it. */
    @Nullable
    Undefined lastingDoubt;

    /** The failure that is on its way to a {@code rescue}, or out of the play. */
    @Nullable
    Failure failure;

    /** How many blocks around the task in hand have a {@code rescue}. */
    int rescuers;

    /** The last task that was passed over and could fail in a real run. */
    @Nullable
    Task mayHaveFailed;

    @Nullable
    Role leaving;

    boolean ended;

    record Failure(Task task, Dict result) {}

    HostProgress(HostState state, @Nullable Undefined doubt) {
        this.state = state;
        this.lastingDoubt = doubt;
    }

    boolean isActive() {
        return failure == null && !ended && leaving == null;
    }

    @Nullable
    Undefined currentDoubt() {
        return doubt != null ? doubt : lastingDoubt;
    }
}
