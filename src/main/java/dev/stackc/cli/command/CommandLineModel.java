package dev.stackc.cli.command;

import dev.stackc.cli.args.Declaration;
import dev.stackc.cli.args.Option;
import dev.stackc.cli.args.TypedArguments;
import dev.stackc.source.Fault;
import dev.stackc.source.Spelling;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParseResult;

/** The commands as picocli sees them, for parsing, help and completion. Built by hand, since annotations are slow to read. */
public final class CommandLineModel {
    private CommandLineModel() {}

    /** The whole tool. */
    static CommandLine root() {
        CommandSpec root = CommandSpec.create().name("stackc").mixinStandardHelpOptions(true);
        root.usageMessage()
                .width(100)
                .description("Compiles variables and templates into checked Heat and CloudFormation stacks.");
        for (String name : Commands.names()) {
            root.addSubcommand(name, spec(name, Declaration.of(Commands.named(name))));
        }
        return new CommandLine(root);
    }

    public static String usage() {
        return root().getUsageMessage(CommandLine.Help.Ansi.OFF);
    }

    public static String usage(String name) {
        return new CommandLine(spec("stackc " + name, Declaration.of(Commands.named(name))))
                .getUsageMessage(CommandLine.Help.Ansi.OFF);
    }

    /** Null where the words ask for help. */
    public static @Nullable TypedArguments parse(String name, Declaration declaration, List<String> typed) {
        CommandSpec spec = spec("stackc " + name, declaration);
        // An argument that starts with @ is Ansible's -e @FILE, not picocli's file of arguments.
        spec.parser().expandAtFiles(false).overwrittenOptionsAllowed(true);
        ParseResult parsed;
        try {
            parsed = new CommandLine(spec).parseArgs(typed.toArray(new String[0]));
        } catch (CommandLine.ParameterException wrong) {
            String hint = wrong instanceof CommandLine.UnmatchedArgumentException unmatched
                            && unmatched.isUnknownOption()
                    ? Spelling.hint(
                            unmatched.getUnmatched().get(0), spec.optionsMap().keySet())
                    : null;
            throw Fault.usage(String.valueOf(wrong.getMessage()))
                    .note(hint)
                    .note("stackc " + name + " --help lists the options");
        }
        if (parsed.isUsageHelpRequested()) {
            return null;
        }
        TypedArguments words = new TypedArguments(
                new ArrayList<>(parsed.matchedPositionalValue(0, List.<String>of())), new HashMap<>());
        for (Option option : declaration.options()) {
            OptionSpec matched = parsed.matchedOption(option.names().get(0));
            if (matched != null && (!option.isFlag() || matched.<Boolean>getValue())) {
                for (String value : option.isFlag() ? List.of("") : matched.originalStringValues()) {
                    words.add(option, value);
                }
            }
        }
        return words;
    }

    private static CommandSpec spec(String name, Declaration declaration) {
        CommandSpec spec = CommandSpec.create().name(name);
        spec.usageMessage()
                .description(declaration.summary())
                .sortOptions(false)
                .abbreviateSynopsis(true)
                .width(100);
        Declaration.Positional positional = declaration.positional();
        if (positional != null) {
            spec.addPositional(PositionalParamSpec.builder()
                    .paramLabel(positional.label())
                    .arity(positional.arity())
                    .hideParamSyntax(positional.label().contains(" "))
                    .required(positional.least() > 0)
                    .type(List.class)
                    .auxiliaryTypes(String.class)
                    .description(positional.description())
                    .build());
        }
        for (Option option : declaration.options()) {
            spec.addOption(spec(option));
        }
        return spec.addOption(OptionSpec.builder("-h", "--help")
                .usageHelp(true)
                .description("Show this help.")
                .build());
    }

    private static OptionSpec spec(Option option) {
        OptionSpec.Builder builder =
                OptionSpec.builder(option.names().toArray(new String[0])).description(option.description());
        if (option.isFlag()) {
            return builder.type(boolean.class).build();
        }
        if (!option.choices().isEmpty()) {
            builder.completionCandidates(option.choices());
        }
        return builder.paramLabel(option.label())
                .type(option.repeats() ? List.class : String.class)
                .auxiliaryTypes(String.class)
                .build();
    }
}
