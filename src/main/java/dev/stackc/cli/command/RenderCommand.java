package dev.stackc.cli.command;

import dev.stackc.cli.args.Command;
import dev.stackc.cli.args.Declaration;
import dev.stackc.cli.args.Invocation;
import dev.stackc.cli.report.Report;
import dev.stackc.compiler.Artifact;
import dev.stackc.compiler.Compilation;
import dev.stackc.compiler.Compiler;
import dev.stackc.compiler.Request;
import dev.stackc.source.Fault;
import dev.stackc.value.Str;

/** {@code stackc render}. */
final class RenderCommand implements Command {
    @Override
    public String summary() {
        return "Render one template, with no project and no validation.";
    }

    @Override
    public void declare(Declaration declaration) {
        declaration
                .arguments("TEMPLATE", "1", "A Jinja template, or a Terraform one if it ends in .tpl or .tftpl.")
                .option("-o --output", "FILE", "Write to this file instead of standard output.")
                .rendering();
    }

    @Override
    public void run(Invocation invocation, Report report) {
        if (invocation.arguments().size() > 1) {
            throw Fault.usage("render takes one template");
        }
        String template = invocation.arguments().get(0);
        Compiler compiler = Compiler.ofTemplate(template, invocation.options());
        Compilation compilation =
                compiler.compile(compiler.project().targets().get(0), Request.REAL.withoutValidation());
        report.add(compilation.diagnostics().stream()
                .map(diagnostic -> diagnostic.inTarget(template))
                .toList());
        if (report.status() != Report.FINE) {
            return;
        }
        Artifact artifact = compilation.artifacts().get(0);
        String file = invocation.option("-o");
        if (file != null) {
            report.write(compiler.writable(invocation.path(file)), artifact.bytes(), artifact.secret());
        } else {
            report.printExactly(artifact.text());
            report.field("output", Str.of(artifact.text()));
        }
    }
}
