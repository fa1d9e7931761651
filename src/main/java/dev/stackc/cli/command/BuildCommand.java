package dev.stackc.cli.command;

import dev.stackc.check.suite.Rules;
import dev.stackc.cli.args.Command;
import dev.stackc.cli.args.Declaration;
import dev.stackc.cli.args.Invocation;
import dev.stackc.cli.report.Paint;
import dev.stackc.cli.report.Report;
import dev.stackc.compiler.Artifact;
import dev.stackc.compiler.Compilation;
import dev.stackc.compiler.Compiler;
import dev.stackc.compiler.OutputFolder;
import dev.stackc.compiler.Redactor;
import dev.stackc.compiler.Request;
import dev.stackc.review.estate.EstateChecks;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.source.Rule;
import dev.stackc.source.Severity;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Wording;
import dev.stackc.value.Dict;
import dev.stackc.value.ListValue;
import dev.stackc.value.Str;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** {@code stackc build}. */
final class BuildCommand implements Command {
    @Override
    public String summary() {
        return "Render, validate and write targets.";
    }

    @Override
    public void declare(Declaration declaration) {
        declaration
                .arguments("TARGET", "0..*", "STACK or STACK/ENVIRONMENT. Default: all.")
                .option("--out", "DIR", "Where to write. Default: out in the project's folder.")
                .option("--playbook", "FILE", "Write this playbook's files to DIR/HOST/DEST, with no project.")
                .repeated("-i --inventory", "INVENTORY", "With --playbook: a file, a folder, or hosts with commas.")
                .project();
    }

    @Override
    public void run(Invocation invocation, Report report) {
        String playbook = invocation.option("--playbook");
        if (playbook == null ? invocation.flag("-i") : !invocation.arguments().isEmpty()) {
            throw Fault.usage(
                    playbook == null
                            ? "-i goes with --playbook; a stack names its inventory in stackc.yaml"
                            : "--playbook takes no target");
        }
        Compiler compiler = playbook == null
                ? invocation.compiler(report)
                : Compiler.ofPlaybook(
                        playbook,
                        invocation.repeated("-i"),
                        List.of(),
                        invocation
                                .options()
                                .in(
                                        invocation.projectFolder(),
                                        invocation.terminal().environment()));
        String typed = invocation.option("--out");
        Path out = typed != null ? invocation.path(typed) : compiler.root().resolve("out");
        refuseGolden(out, compiler);
        ListValue results = new ListValue();
        report.field("targets", results);

        EstateChecks estate = new EstateChecks(compiler);
        compiler.compileAll(compiler.project().select(invocation.arguments()), Request.REAL, compilation -> {
            estate.add(compilation);
            String target = compilation.target().name();
            boolean written = report.accept(playbook == null ? compilation : onlyWarning(compilation))
                    && report.attempt(target, () -> {
                        Map<String, List<Artifact>> folders = playbook == null
                                ? Map.of(target, compilation.artifacts())
                                : byHost(compilation.artifacts());
                        for (Map.Entry<String, List<Artifact>> folder : folders.entrySet()) {
                            refuseGolden(out.resolve(folder.getKey()), compiler);
                            new OutputFolder(compiler.writable(out)).write(folder.getKey(), folder.getValue());
                        }
                    });
            List<String> files = written ? shownPaths(compilation, compiler, report) : List.of();
            Dict result = new Dict();
            result.put("target", Str.of(target));
            result.put("status", Str.of(written ? "built" : "failed"));
            result.put("files", ListValue.ofStrings(files));
            results.add(result);
            Path base = Path.of(typed != null ? typed : "out");
            Path folder = playbook == null ? base.resolve(target) : base;
            report.print(Paint.printable(target
                            + (written ? ": " + Wording.count(files.size(), "file") + " in " + folder : ": failed"))
                    + "\n");
        });
        report.add(estate.finish());
    }

    /** With no project there is no {@code rules:} to turn a check down, and Ansible would write the files. So those only warn. */
    private static Compilation onlyWarning(Compilation compilation) {
        List<Diagnostic> diagnostics = new ArrayList<>();
        for (Diagnostic diagnostic : compilation.diagnostics()) {
            Rule rule = diagnostic.isError() ? Rules.named(diagnostic.rule()) : null;
            boolean ofCheck = rule != null
                    && rule.isAdjustable()
                    && !compilation.artifacts().isEmpty();
            diagnostics.add(ofCheck ? diagnostic.withSeverity(Severity.WARNING) : diagnostic);
        }
        return new Compilation(
                compilation.target(),
                compilation.artifacts(),
                diagnostics,
                compilation.trace(),
                compilation.stacks(),
                compilation.variables());
    }

    /** A play can make a name from a secret; such a name is one that the run with stand-ins does not give. */
    private static List<String> shownPaths(Compilation compilation, Compiler compiler, Report report) {
        boolean mayHoldSecret = report.format().equals("json")
                && compilation.target().stack().hasPlaybook()
                && compilation.variables().secrets().reads() > 0;
        Compilation safe = mayHoldSecret
                ? compiler.compile(compilation.target(), Request.STAND_INS.withoutValidation())
                : compilation;
        Set<String> known = new HashSet<>();
        for (Artifact artifact : safe.artifacts()) {
            known.add(artifact.path());
        }
        List<String> paths = new ArrayList<>();
        for (Artifact artifact : compilation.artifacts()) {
            paths.add(known.contains(artifact.path()) ? artifact.path() : Redactor.MASK);
        }
        return paths;
    }

    /** Each host's files, named as they are inside its folder. */
    private static Map<String, List<Artifact>> byHost(List<Artifact> artifacts) {
        Map<String, List<Artifact>> hosts = new LinkedHashMap<>();
        for (Artifact artifact : artifacts) {
            int slash = artifact.path().indexOf('/');
            SourceFile inside = SourceFile.of(artifact.path().substring(slash + 1), artifact.text());
            hosts.computeIfAbsent(artifact.path().substring(0, slash), host -> new ArrayList<>())
                    .add(new Artifact(inside, artifact.kind(), artifact.mode(), artifact.secret()));
        }
        return hosts;
    }

    private static void refuseGolden(Path folder, Compiler compiler) {
        if (OutputFolder.isInside(folder, compiler.root().resolve("golden"))) {
            throw Fault.usage("build writes real secrets, so it cannot write into golden/")
                    .note("stackc check --update writes the golden files");
        }
    }
}
