package dev.stackc.fuzz;

import dev.stackc.check.CheckContext;
import dev.stackc.check.Kind;
import dev.stackc.check.KindDetection;
import dev.stackc.check.Reporter;
import dev.stackc.check.TargetFileLookup;
import dev.stackc.check.suite.Validators;
import dev.stackc.document.MapNode;
import dev.stackc.document.YamlReader;
import dev.stackc.source.Budget;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.source.Sandbox;
import dev.stackc.source.SourceFile;
import dev.stackc.source.SourceMap;
import dev.stackc.source.Sources;
import dev.stackc.source.Span;
import dev.stackc.stack.CloudTraits;
import dev.stackc.template.RenderContext;
import dev.stackc.template.Trace;
import dev.stackc.template.jinja.JinjaEngine;
import dev.stackc.template.terraform.TerraformEngine;
import dev.stackc.template.terraform.TfvarsReader;
import dev.stackc.value.Str;
import dev.stackc.vars.Layer;
import dev.stackc.vars.Scope;
import dev.stackc.vars.Secrets;
import dev.stackc.vars.VariableTemplates;
import dev.stackc.vars.Vault;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The parsers that we wrote, and what stands behind each. Any text must give a result or a diagnostic with a place. */
public enum Parser {
    JINJA,
    TERRAFORM,
    TFVARS,
    INI,
    INVENTORY,
    SHELL,
    YAML;

    private static final Sandbox NOTHING =
            Sandbox.confined(new Sources(Path.of("target/no-such-project")), Map.of(), List.of(), Set.of());
    private static final String VARIABLES =
            "{s: 'a b', n: 3, f: 1.5, t: true, z: null, l: [1, x, [2]], d: {k: v, m: {n: 1}}, ip: 10.0.0.0/24}";

    /** Throws anything but a fault: that is the finding. */
    public void accept(String text) {
        SourceFile file = SourceFile.of("input", text);
        try {
            switch (this) {
                case JINJA -> requireMapped(new JinjaEngine().render(file, context()), file);
                case TERRAFORM -> requireMapped(new TerraformEngine().render(file, context()), file);
                case TFVARS -> TfvarsReader.read(file);
                case INI -> check(file, Kind.INI, Kind.EC2_INI);
                case INVENTORY -> check(file, Kind.INVENTORY);
                case SHELL -> {
                    // A first line, so that any input reaches both grammars and the rules behind them.
                    check(SourceFile.of("input", "#!/bin/sh\n" + text), Kind.SCRIPT);
                    check(file, Kind.USER_DATA);
                }
                case YAML ->
                    check(
                            file,
                            Kind.HEAT,
                            Kind.HEAT_ENVIRONMENT,
                            Kind.CLOUDFORMATION,
                            Kind.CLOUD_CONFIG,
                            Kind.NETWORK_CONFIG,
                            Kind.YAML,
                            Kind.JSON,
                            Kind.XML);
            }
        } catch (Fault fault) {
            fault.diagnostics().forEach(Parser::requirePlaced);
        }
    }

    private static void check(SourceFile file, Kind... kinds) {
        KindDetection.detect(file.name(), file.text());
        for (Kind kind : kinds) {
            Reporter reporter = new Reporter(Map.of());
            new CheckContext(Validators::of, reporter, new TargetFileLookup(NOTHING), CloudTraits.DEFAULT, new Budget())
                    .check(file, kind);
            reporter.diagnostics().forEach(Parser::requirePlaced);
        }
    }

    private static RenderContext context() {
        MapNode values =
                (MapNode) YamlReader.read(SourceFile.of("vars", VARIABLES)).root();
        Secrets secrets = new Secrets(false, new Vault(List::of), NOTHING);
        Scope scope = new Scope(
                List.of(new Layer(values, Layer.Reading.LITERAL)),
                List.of(),
                secrets,
                new VariableTemplates(new JinjaEngine()));
        return new RenderContext(
                scope,
                NOTHING,
                List.of(NOTHING.sources().root()),
                List.of(),
                name -> Str.EMPTY,
                secrets::decrypt,
                new Trace(),
                new Budget());
    }

    private static void requirePlaced(Diagnostic diagnostic) {
        if (diagnostic.span() == null || diagnostic.span().origin().column() < 1) {
            throw new AssertionError("a diagnostic without a place: " + diagnostic.message());
        }
    }

    /** Every character of the output has a source, and a verbatim one is that very character. */
    private static void requireMapped(Str output, SourceFile template) {
        int covered = 0;
        for (SourceMap.Segment segment : output.text().isEmpty()
                ? List.<SourceMap.Segment>of()
                : output.map().segments()) {
            Span source = segment.from().span();
            String piece = output.text().substring(segment.start(), segment.end());
            if (segment.start() != covered
                    || (segment.from().verbatim() && !source.text().startsWith(piece))) {
                throw new AssertionError("the map is wrong at offset " + covered + " of the output of " + template);
            }
            covered = segment.end();
        }
        if (covered != output.text().length()) {
            throw new AssertionError("the map ends at offset " + covered);
        }
    }
}
