package dev.stackc.cli.command.cloud;

import dev.stackc.cli.args.Invocation;
import dev.stackc.cli.report.Paint;
import dev.stackc.cli.report.Report;
import dev.stackc.cli.report.Terminal;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** Asks the user, one question at a time. Other targets' lines wait until it is answered. */
final class Questions {
    private final Invocation invocation;
    private final Report report;
    private final BufferedReader answers;
    private int warningsShown;

    Questions(Invocation invocation, Report report) {
        this.invocation = invocation;
        this.report = report;
        this.answers =
                new BufferedReader(new InputStreamReader(invocation.terminal().in(), StandardCharsets.UTF_8));
    }

    boolean willAsk() {
        return !report.command().equals("plan")
                && !invocation.flag("--yes")
                && invocation.terminal().isInteractive();
    }

    boolean agrees(String question) {
        if (invocation.flag("--yes")) {
            return true;
        }
        if (!invocation.terminal().isInteractive()) {
            throw Fault.usage("there is no terminal to ask on, so nothing was changed; pass --yes to go ahead");
        }
        synchronized (report) {
            // The report prints diagnostics only at the end, which is too late for those that bear on the answer.
            for (; warningsShown < report.entries().size(); warningsShown++) {
                Diagnostic diagnostic = report.entries().get(warningsShown).diagnostic();
                report.progress(diagnostic.severity().label() + "[" + diagnostic.rule() + "]: " + diagnostic.message());
            }
            String answer = answer(question + " [y/N]");
            return answer != null && answer.matches("(?i)y|yes");
        }
    }

    /** Null where nobody can answer. */
    @Nullable
    String answer(String question) {
        Terminal terminal = invocation.terminal();
        if (!terminal.isInteractive()) {
            return null;
        }
        synchronized (report) {
            terminal.err().print(Paint.printable(question) + " ");
            terminal.err().flush();
            try {
                String answer = answers.readLine();
                return answer == null ? null : answer.strip();
            } catch (IOException unreadable) {
                return null;
            }
        }
    }
}
