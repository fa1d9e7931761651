package dev.stackc.cli;

import dev.stackc.compiler.Guard;
import dev.stackc.source.Fault;
import dev.stackc.source.Resources;
import dev.stackc.source.Spelling;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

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
            terminal.err().print(usage(root()));
            throw Fault.usage("name a command");
        }
        String name = arguments.get(0);
        List<String> rest = arguments.subList(1, arguments.size());
        switch (name) {
            case "-V", "--version" -> report.print("stackc " + version() + "\n");
            case "-h", "--help", "help" ->
                report.print(usage(
                        rest.isEmpty()
                                ? root()
                                : Declaration.of("stackc " + rest.get(0), Commands.named(rest.get(0)))));
            default -> execute(name, rest, terminal, report);
        }
    }

    private static void execute(String name, List<String> arguments, Terminal terminal, Report report) {
        Command command = Commands.named(name);
        CommandSpec spec = Declaration.of("stackc " + name, command);
        // An argument that starts with @ is Ansible's -e @FILE, not picocli's file of arguments.
        spec.parser().expandAtFiles(false).overwrittenOptionsAllowed(true);
        Invocation invocation;
        try {
            invocation = new Invocation(new CommandLine(spec).parseArgs(arguments.toArray(new String[0])), terminal);
        } catch (CommandLine.ParameterException wrong) {
            boolean unknown =
                    wrong instanceof CommandLine.UnmatchedArgumentException unmatched && unmatched.isUnknownOption();
            String typed = unknown
                    ? ((CommandLine.UnmatchedArgumentException) wrong)
                            .getUnmatched()
                            .get(0)
                    : "";
            throw Fault.usage(String.valueOf(wrong.getMessage()))
                    .note(unknown ? Spelling.hint(typed, spec.optionsMap().keySet()) : null)
                    .note("stackc " + name + " --help lists the options");
        }
        if (invocation.parsed().isUsageHelpRequested()) {
            report.print(usage(spec));
            return;
        }
        invocation.choice("--format", Declaration.formats(command));
        report.begin(name, invocation.flag("--strict"));
        command.run(invocation, report);
    }

    /** The model of the whole tool, for help and completion. */
    static CommandSpec root() {
        CommandSpec root = CommandSpec.create().name("stackc").mixinStandardHelpOptions(true);
        root.usageMessage()
                .width(100)
                .description("Compiles variables and templates into checked Heat and CloudFormation stacks.");
        for (String name : Commands.names()) {
            root.addSubcommand(name, Declaration.of(name, Commands.named(name)));
        }
        return root;
    }

    private static String usage(CommandSpec spec) {
        return new CommandLine(spec).getUsageMessage(CommandLine.Help.Ansi.OFF);
    }

    static String version() {
        return Resources.text(Cli.class, "version.txt").strip();
    }
}
