package dev.stackc.deploy;

import dev.stackc.stack.ResolvedStack;
import dev.stackc.value.Dict;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One project or account in one region. It connects at the first call that needs to, and is safe to share between threads.
 *
 * <p>Every failure is a {@link Fault}; a change that has to wait for another is {@link StackBusy}.
 */
public interface Cloud extends AutoCloseable {
    /** Whom the credentials belong to. */
    Account account();

    /** The stack of that name, or null where there is none. */
    @Nullable
    LiveStack find(String name);

    /** The same stack as it is now, or null where the cloud has forgotten it. */
    @Nullable
    LiveStack refresh(LiveStack stack);

    /** What the stack was last given, with hidden parameters as the cloud masks them. */
    Snapshot snapshot(LiveStack stack);

    /** An output that the cloud could not work out is null, and {@code problems} is told why. */
    Dict outputs(LiveStack stack, Consumer<String> problems);

    /** Gathers the files of a submission and checks it against this cloud's limits, without connecting. */
    Payload prepare(Submission submission);

    /** The events of a stack and its nested ones: only those still to come, or all of its latest operation too. */
    EventFeed events(LiveStack stack, boolean onlyFuture);

    /** Starts to delete a stack. */
    void delete(LiveStack stack, Orphans orphans);

    /**
     * Starts to take back what a stack is doing, or to go on with a rollback that failed.
     *
     * @param skipped the resources that a rollback is to leave as they are
     */
    void cancel(LiveStack stack, List<String> skipped);

    /** What {@link #cancel} would do to the stack, such as "Cancel the update of"; null where it can do nothing. */
    @Nullable
    String cancellation(LiveStack stack);

    /** How the real resources differ from {@code held}, which is the stack as it was last given. */
    Drift drift(LiveStack stack, ResolvedStack held, Deadline deadline);

    /** What to do about a stack that has ended badly, or that takes no update. */
    List<String> wayOut(LiveStack stack);

    /** The address of each running machine that has all these tags; empty for one that has no address yet. */
    List<String> instances(Map<String, String> tags);

    /** Removes what planning left in the cloud. Any thread may call it, at any time and more than once. */
    @Override
    void close();
}
