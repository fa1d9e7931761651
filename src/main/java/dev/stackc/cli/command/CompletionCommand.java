package dev.stackc.cli.command;

import dev.stackc.cli.args.Command;
import dev.stackc.cli.args.Declaration;
import dev.stackc.cli.args.Invocation;
import dev.stackc.cli.report.Report;
import picocli.AutoComplete;

/** {@code stackc completion}. */
final class CompletionCommand implements Command {
    @Override
    public String summary() {
        return "Print a completion script for bash and zsh.";
    }

    @Override
    public void declare(Declaration declaration) {}

    @Override
    public void run(Invocation invocation, Report report) {
        report.print(AutoComplete.bash("stackc", CommandLineModel.root()));
    }
}
