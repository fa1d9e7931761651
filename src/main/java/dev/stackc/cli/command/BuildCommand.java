package dev.stackc.cli.command;

import dev.stackc.cli.args.Command;
import dev.stackc.cli.args.Declaration;
import dev.stackc.cli.args.Invocation;
import dev.stackc.cli.report.Paint;
import dev.stackc.cli.report.Report;
import dev.stackc.cli.report.TextFormat;
import dev.stackc.compiler.Artifact;
import dev.stackc.compiler.Compiler;
import dev.stackc.compiler.OutputFolder;
import dev.stackc.compiler.Request;
import dev.stackc.review.estate.EstateChecks;
import dev.stackc.source.Fault;
import dev.stackc.value.Dict;
import dev.stackc.value.ListValue;
import dev.stackc.value.Str;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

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
                .project();
    }

    @Override
    public void run(Invocation invocation, Report report) {
        Compiler compiler = invocation.compiler(report);
        String typed = invocation.option("--out");
        Path out = typed != null ? invocation.path(typed) : compiler.root().resolve("out");
        refuseGolden(out, compiler);
        ListValue results = new ListValue();
        report.field("targets", results);

        EstateChecks estate = new EstateChecks(compiler);
        compiler.compileAll(compiler.project().select(invocation.arguments()), Request.REAL, compilation -> {
            estate.add(compilation);
            String target = compilation.target().name();
            boolean written = report.accept(compilation)
                    && report.attempt(target, () -> {
                        refuseGolden(out.resolve(target), compiler);
                        new OutputFolder(compiler.writable(out)).write(target, compilation.artifacts());
                    });
            List<String> files = new ArrayList<>();
            for (Artifact artifact : written ? compilation.artifacts() : List.<Artifact>of()) {
                files.add(artifact.path());
            }
            Dict result = new Dict();
            result.put("target", Str.of(target));
            result.put("status", Str.of(written ? "built" : "failed"));
            result.put("files", ListValue.ofStrings(files));
            results.add(result);
            String folder = typed != null ? Path.of(typed).resolve(target).toString() : "out/" + target;
            report.print(Paint.printable(target
                            + (written ? ": " + TextFormat.count(files.size(), "file") + " in " + folder : ": failed"))
                    + "\n");
        });
        report.add(estate.finish());
    }

    private static void refuseGolden(Path folder, Compiler compiler) {
        if (OutputFolder.isInside(folder, compiler.root().resolve("golden"))) {
            throw Fault.usage("build writes real secrets, so it cannot write into golden/")
                    .note("stackc check --update writes the golden files");
        }
    }
}
