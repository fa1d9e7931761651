package dev.stackc.cli.command;

import dev.stackc.cli.args.Invocation;
import dev.stackc.cli.report.Report;
import dev.stackc.compiler.Compiler;
import dev.stackc.compiler.Guard;
import dev.stackc.compiler.incremental.Buffers;
import dev.stackc.compiler.incremental.IncrementalProject;
import dev.stackc.source.Cancellation;
import dev.stackc.source.Fault;
import dev.stackc.source.Wording;
import dev.stackc.source.WrongUsage;
import dev.stackc.value.ListValue;
import java.util.List;

/** {@code check --watch}: a whole report after each change, for which only the targets that it reaches are compiled. */
final class CheckWatch {
    private static final int LOOK_EVERY_MILLISECONDS = 200;

    private CheckWatch() {}

    /** Runs until the process or its thread is interrupted, or nobody reads its output. */
    static void run(Invocation invocation, Report whole) {
        if (invocation.flag("--update-baseline") || !whole.format().matches("text|json")) {
            throw Fault.usage("--watch reports as text or json, and does not go with --update-baseline");
        }
        IncrementalProject project =
                new IncrementalProject(invocation.projectFolder(), invocation.options(), invocation.arguments());
        try {
            for (boolean first = true; !invocation.terminal().out().checkError(); first = false) {
                List<String> compiled = project.refresh(Buffers.NONE, Cancellation.NEVER);
                if (first && project.faults().stream().anyMatch(fault -> fault.is(WrongUsage.RULE))) {
                    throw new Fault(project.faults());
                }
                if (compiled != null) {
                    report(project, compiled, invocation, new Report(invocation.terminal(), whole.format()));
                }
                Thread.sleep(LOOK_EVERY_MILLISECONDS);
            }
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        }
    }

    private static void report(
            IncrementalProject project, List<String> compiled, Invocation invocation, Report report) {
        report.begin("check", invocation.flag("--strict"));
        report.field("compiled", ListValue.ofStrings(compiled));
        report.add(project.faults());
        Compiler compiler = project.compiler();
        if (compiler != null) {
            report.projectVersion(compiler.project().version());
            report.add(Guard.run(
                    null,
                    () -> CheckCommand.check(
                            compiler,
                            each -> project.results().forEach(result -> each.accept(result.compilation())),
                            invocation,
                            report)));
        }
        String outcome = report.finish() == Report.FINE ? "passed" : "failed";
        report.progress("-- " + outcome + "; compiled " + compiled.size() + " of "
                + Wording.count(project.results().size(), "target") + "; watching for changes, Ctrl-C stops");
    }
}
