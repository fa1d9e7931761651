package dev.stackc.cli.command.review;

import dev.stackc.cli.args.Command;
import dev.stackc.cli.report.Report;
import dev.stackc.compiler.Compilation;
import dev.stackc.source.Diagnostic;
import java.util.List;

/** The subcommands that help a reviewer. */
public final class ReviewCommands {
    public static final List<String> NAMES = List.of("explore", "diff", "review", "explain", "graph");

    private ReviewCommands() {}

    public static Command named(String name) {
        return switch (name) {
            case "explore" -> new ExploreCommand();
            case "diff" -> new DiffCommand();
            case "review" -> new ReviewCommand();
            case "explain" -> new ExplainCommand();
            case "graph" -> new GraphCommand();
            default -> throw new IllegalArgumentException(name);
        };
    }

    /** Reports what fails a compilation, and returns whether there was nothing. Mere warnings are left to check. */
    static boolean isRendered(Compilation compilation, Report report) {
        List<Diagnostic> failures =
                compilation.diagnostics().stream().filter(report::fails).toList();
        report.subject(compilation.target().name());
        report.add(failures);
        return failures.isEmpty();
    }
}
