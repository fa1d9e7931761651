package dev.stackc.cli.command;

import dev.stackc.cli.args.Command;
import dev.stackc.cli.args.Declaration;
import dev.stackc.cli.args.Invocation;
import dev.stackc.cli.report.Report;
import dev.stackc.cli.report.Terminal;
import dev.stackc.compiler.Options;
import dev.stackc.lsp.StackcServer;
import java.util.HashMap;
import java.util.Map;

/** {@code stackc lsp}. */
final class LspCommand implements Command {
    @Override
    public String summary() {
        return "Serve an editor over the Language Server Protocol, on standard input and output.";
    }

    @Override
    public void declare(Declaration declaration) {
        declaration
                .flag("--stdio", "Changes nothing; some editors always pass it.")
                .rendering()
                .checking();
    }

    @Override
    public void run(Invocation invocation, Report report) {
        Terminal terminal = invocation.terminal();
        // An editor passes on its whole environment, and that is no request to open a vault.
        Map<String, String> environment = new HashMap<>(terminal.environment());
        environment.remove("ANSIBLE_VAULT_PASSWORD_FILE");
        Options options = invocation.options().in(terminal.workingDirectory(), environment);
        if (!StackcServer.serve(terminal.in(), terminal.out(), options, Report.version())) {
            report.exitWith(Report.FAILED);
        }
    }
}
