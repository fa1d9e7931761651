package dev.stackc.shell;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a shell reads in a script before it runs any of it, up to the first syntax error.
 *
 * @param commands in the order in which they end, those of substitutions included
 */
public record ShellScript(
        List<SimpleCommand> commands,
        List<Remark> remarks,
        @Nullable Remark error) {
    /** Throws only where the script is nested, or has words, past a limit. */
    public static ShellScript parse(String text, Shell shell) {
        ScriptCursor cursor = new ScriptCursor(text, shell);
        Remark error = null;
        try {
            new CommandGrammar(cursor).script();
        } catch (ScriptCursor.Refusal refusal) {
            error = refusal.remark;
        }
        return new ShellScript(cursor.commands, cursor.remarks, error);
    }

    public List<Remark> remarks(Remark.Topic topic) {
        List<Remark> found = new ArrayList<>();
        for (Remark remark : remarks) {
            if (remark.topic() == topic) {
                found.add(remark);
            }
        }
        return found;
    }
}
