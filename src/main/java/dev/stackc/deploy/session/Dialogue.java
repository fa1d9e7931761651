package dev.stackc.deploy.session;

import dev.stackc.deploy.Account;
import dev.stackc.deploy.StatusEvent;
import dev.stackc.source.Diagnostic;
import dev.stackc.value.Dict;
import java.time.Duration;
import java.util.List;

/** What a session tells and asks its user. Nothing that it is given holds a secret. */
public interface Dialogue {
    /** Names the live stack that the command works on. */
    void reached(Account account, String stack);

    /** Shows diagnostics, and returns whether the work may go on. */
    boolean accept(List<Diagnostic> diagnostics);

    void show(Plan plan);

    boolean confirm(String question);

    void progress(String line);

    void event(Duration elapsed, StatusEvent event);

    /** The stack's latest status. */
    void status(String status);

    /** An operation of ours has ended, well or not. */
    void finished(String stack, String status);

    void outputs(Dict outputs);
}
