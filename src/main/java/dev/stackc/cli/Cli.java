package dev.stackc.cli;

import dev.stackc.cli.args.Command;
import dev.stackc.cli.args.Declaration;
import dev.stackc.cli.args.Invocation;
import dev.stackc.cli.args.TypedArguments;
import dev.stackc.cli.command.CommandLineModel;
import dev.stackc.cli.command.Commands;
import dev.stackc.cli.report.Report;
import dev.stackc.cli.report.Terminal;
import dev.stackc.compiler.Guard;
import dev.stackc.source.Fault;
import dev.stackc.source.Limit;
import java.util.List;

/** Runs one command line. */
public final class Cli {
    private Cli() {}

    /** Returns the exit status. It never throws: a bug of ours is a diagnostic too. */
    public static int run(List<String> arguments, Terminal terminal) {
        Report report = new Report(terminal, requestedFormat(arguments));
        report.add(Guard.run(null, () -> dispatch(arguments, terminal, report)));
        return report.finish();
    }

    /** Read ahead of the parser, so that even a usage error comes in the format that was asked for. */
    private static String requestedFormat(List<String> arguments) {
        String format = "text";
        for (int i = 0; i < arguments.size(); i++) {
            if (arguments.get(i).startsWith("--format=")) {
                format = arguments.get(i).substring("--format=".length());
            } else if (arguments.get(i).equals("--format") && i + 1 < arguments.size()) {
                format = arguments.get(i + 1);
            }
        }
        return format;
    }

    private static void dispatch(List<String> arguments, Terminal terminal, Report report) {
        if (arguments.isEmpty()) {
            terminal.err().print(CommandLineModel.usage());
            throw Fault.usage("name a command");
        }
        String name = arguments.get(0);
        List<String> rest = arguments.subList(1, arguments.size());
        switch (name) {
            case "-V", "--version" -> report.print("stackc " + Report.version() + "\n");
            case "-h", "--help", "help" ->
                report.print(rest.isEmpty() ? CommandLineModel.usage() : CommandLineModel.usage(rest.get(0)));
            default -> execute(name, rest, terminal, report);
        }
    }

    private static void execute(String name, List<String> arguments, Terminal terminal, Report report) {
        Limit.checkSettings(terminal.environment());
        Command command = Commands.named(name);
        Declaration declaration = Declaration.of(command);
        TypedArguments plain = TypedArguments.ifPlain(declaration, arguments);
        TypedArguments words = plain != null ? plain : CommandLineModel.parse(name, declaration, arguments);
        if (words == null) {
            report.print(CommandLineModel.usage(name));
            return;
        }
        Invocation invocation = new Invocation(words, terminal);
        invocation.choice("--format", Declaration.formats(command));
        report.begin(name, invocation.flag("--strict"));
        command.run(invocation, report);
    }
}
