package dev.stackc.deploy.session;

import dev.stackc.deploy.Account;
import dev.stackc.deploy.StatusEvent;
import dev.stackc.review.diff.StackDiff;
import dev.stackc.source.Diagnostic;
import dev.stackc.value.Dict;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a session tells its user of one target. Nothing that it is given holds a secret. */
public interface Dialogue {
    /** Names the live stack that the command works on. */
    void reached(Account account, String stack);

    /** Shows diagnostics, and returns whether the work may go on. */
    boolean accept(List<Diagnostic> diagnostics);

    void show(Plan plan);

    /** Takes a plan for the report without showing it, in place of one that said the same. */
    void record(Plan plan);

    /** The target is left alone, since another has failed. */
    void skipped(String because);

    /** Whether the live stack equals the project; null where that cannot be told. */
    void inSync(@Nullable Boolean equal);

    /** {@code uninspected} has the reason for each resource of which nothing can be said. */
    void drift(StackDiff drifted, Map<String, String> uninspected);

    /** A request that changes the stack is about to go. */
    void sending();

    void progress(String line);

    void event(Duration elapsed, StatusEvent event);

    /** The stack's latest status. */
    void status(String status);

    /** An operation of ours has ended, well or not. */
    void finished(String stack, String status);

    void outputs(Dict outputs);
}
