package dev.stackc.cli.command.review;

import dev.stackc.cli.args.Command;
import dev.stackc.cli.args.Declaration;
import dev.stackc.cli.args.Invocation;
import dev.stackc.cli.report.Report;
import dev.stackc.compiler.Compilation;
import dev.stackc.compiler.Compiler;
import dev.stackc.compiler.PlainFiles;
import dev.stackc.compiler.Request;
import dev.stackc.project.Project;
import dev.stackc.review.base.Base;
import dev.stackc.review.diff.StackDiff;
import dev.stackc.review.diff.TargetDiff;
import dev.stackc.review.diff.TargetState;
import dev.stackc.review.estate.ExportsInUse;
import dev.stackc.source.Disk;
import dev.stackc.source.Fault;
import dev.stackc.source.FileStore;
import java.util.ArrayList;
import java.util.List;

/** {@code stackc diff}. */
final class DiffCommand implements Command {
    /** A reviewer must see a change that is invalid too; judging it is the work of {@code check}. */
    private static final Request REQUEST = Request.STAND_INS.withoutValidation();

    private static final String BLIND =
            "golden/ holds only outputs here, so changes of parameters, environments, attached files and modes cannot show; use --base REF, or stackc migrate";

    @Override
    public String summary() {
        return "Show what changes and what is destroyed, against golden/, a git revision or another target.";
    }

    @Override
    public List<String> ownFormats() {
        return List.of("markdown");
    }

    @Override
    public void declare(Declaration declaration) {
        declaration
                .arguments(
                        "[TARGET [OTHER]]",
                        "0..2",
                        "A target, two targets to compare, or two template files. Default: all targets.")
                .option("--base", "REF", "Compare with the project at this git revision, not with golden/.")
                .flag("--exit-code", "Exit with 1 where something changes.")
                .folder()
                .rendering();
    }

    @Override
    public void run(Invocation invocation, Report report) {
        List<String> names = invocation.arguments();
        if (names.size() > 2 || (names.size() == 2 && invocation.option("--base") != null)) {
            throw Fault.usage(
                    "diff takes one target, or without --base two targets or files to compare with each other");
        }
        DiffReport results = new DiffReport(invocation, report);
        if (names.size() < 2) {
            againstBase(invocation, report, results);
        } else if (areFiles(names, invocation)) {
            PlainFiles files = new PlainFiles(invocation.options(), List.of(), List.of());
            results.add(
                    names.get(0),
                    names.get(1),
                    TargetDiff.ofStack(
                            names.get(1), StackDiff.between(files.stack(names.get(0)), files.stack(names.get(1)))),
                    null);
        } else {
            twoTargets(names, invocation.compiler(report), report, results);
        }
    }

    private static boolean areFiles(List<String> names, Invocation invocation) {
        Disk disk = new Disk();
        long files = names.stream()
                .filter(name -> List.of(FileStore.Entry.FILE, FileStore.Entry.OTHER)
                        .contains(disk.entry(invocation.path(name), true)))
                .count();
        return files == 2
                || (files == 1
                        && disk.entry(invocation.projectFolder().resolve(Project.FILE_NAME), true)
                                == FileStore.Entry.ABSENT);
    }

    private static void twoTargets(List<String> names, Compiler compiler, Report report, DiffReport results) {
        Compilation first = compiler.compile(compiler.project().single(names.get(0)), REQUEST);
        Compilation second = compiler.compile(compiler.project().single(names.get(1)), REQUEST);
        boolean rendered = ReviewCommands.isRendered(first, report);
        if (ReviewCommands.isRendered(second, report) && rendered) {
            // Two targets are two stacks, so their names are no change.
            TargetState before = TargetState.of(first)
                    .withStacks(
                            (path, stack) -> stack.withSettings(stack.settings().withName(null)));
            TargetState after = TargetState.of(second)
                    .withStacks(
                            (path, stack) -> stack.withSettings(stack.settings().withName(null)));
            String from = first.target().name();
            results.add(
                    from,
                    second.target().name(),
                    TargetDiff.between(from, before, second.target().name(), after),
                    second.target());
        }
    }

    private static void againstBase(Invocation invocation, Report report, DiffReport results) {
        Compiler compiler = invocation.compiler(report);
        List<String> names = invocation.arguments();
        try (Base base = Base.of(compiler, invocation.options(), invocation.option("--base"))) {
            List<String> removed = base.removed().stream()
                    .filter(target -> names.isEmpty() || (target + "/").startsWith(names.get(0) + "/"))
                    .toList();
            boolean onlyRemoved = !names.isEmpty()
                    && !removed.isEmpty()
                    && compiler.project().targets().stream()
                            .noneMatch(target -> (target.name() + "/").startsWith(names.get(0) + "/"));
            List<String> blind = new ArrayList<>();
            ExportsInUse exports = new ExportsInUse(compiler);
            compiler.compileAll(onlyRemoved ? List.of() : compiler.project().select(names), REQUEST, compilation -> {
                boolean compared = ReviewCommands.isRendered(compilation, report)
                        && report.attempt(compilation.target().name(), () -> {
                            Base.Comparison comparison = base.compare(compilation);
                            results.add(comparison, compilation.target());
                            if (comparison.isChange()) {
                                report.add(exports.check(compilation, comparison.before(), comparison.after()));
                            }
                            blind.addAll(comparison.blind() ? List.of(comparison.target()) : List.of());
                        });
                results.noteUnknownUnless(compared);
            });
            for (String target : removed) {
                results.noteUnknownUnless(report.attempt(target, () -> results.add(base.removal(target), null)));
            }
            if (!blind.isEmpty()) {
                results.note(BLIND);
            }
        } catch (Fault noBase) {
            results.noteUnknownUnless(false);
            throw noBase;
        }
    }
}
