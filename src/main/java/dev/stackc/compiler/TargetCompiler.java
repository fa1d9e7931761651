package dev.stackc.compiler;

import dev.stackc.check.CheckContext;
import dev.stackc.check.Kind;
import dev.stackc.check.KindDetection;
import dev.stackc.check.Reporter;
import dev.stackc.check.TargetFileLookup;
import dev.stackc.check.schema.rule.OutputSchema;
import dev.stackc.check.schema.rule.VarsSchema;
import dev.stackc.check.suite.Validators;
import dev.stackc.document.Document;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.document.rule.YamlDuplicateKey;
import dev.stackc.project.OutputFile;
import dev.stackc.project.Target;
import dev.stackc.source.Budget;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.source.FileEncoding;
import dev.stackc.source.Limit;
import dev.stackc.source.PastLimit;
import dev.stackc.source.Rule;
import dev.stackc.source.Severity;
import dev.stackc.source.SourceFile;
import dev.stackc.source.SourceMap;
import dev.stackc.source.Spelling;
import dev.stackc.source.rule.TemplateRefused;
import dev.stackc.stack.CloudTraits;
import dev.stackc.stack.Documents;
import dev.stackc.stack.StackInputs;
import dev.stackc.stack.heat.Heat;
import dev.stackc.template.Engine;
import dev.stackc.template.RenderContext;
import dev.stackc.template.Trace;
import dev.stackc.template.jinja.JinjaEngine;
import dev.stackc.value.Dict;
import dev.stackc.value.Str;
import dev.stackc.vars.Layer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One compilation of one target: variables, then renders, then checks. */
final class TargetCompiler {
    private final Compiler compiler;
    private final Target target;
    private final Request request;
    private final Budget budget;

    /** Pays for the outputs together, which all stay in memory. */
    private final Budget outputs;

    private final Trace trace = new Trace();
    private final TargetVariables variables;
    private final TargetFileLookup files;
    private final CheckContext checks;
    private final List<Diagnostic> found = new ArrayList<>();
    private final Map<String, Optional<Artifact>> rendered = new HashMap<>();
    private final Map<String, Fault> failures = new HashMap<>();
    private final List<String> rendering = new ArrayList<>();

    private final Map<String, Trace> traces = new HashMap<>();
    private final Variants.@Nullable Share share;
    private int firstRefused = -1;
    private boolean stoppedByVariables;

    TargetCompiler(Compiler compiler, Target target, Request request, Budget budget) {
        this(compiler, target, request, budget, null);
    }

    /** With a share, as one of many compilations of the target. */
    TargetCompiler(Compiler compiler, Target target, Request request, Budget budget, Variants.@Nullable Share share) {
        this.share = share;
        this.budget = budget;
        this.outputs = budget.stage();
        this.compiler = compiler;
        this.target = target;
        this.request = request;
        this.variables = new TargetVariables(compiler, target, request, trace);
        this.files = new TargetFileLookup(variables.sandbox());
        CloudTraits settings = compiler.options.checkSettings(
                target.stack().heatRelease(), target.stack().knownTypes());
        this.checks = new CheckContext(Validators::of, new Reporter(trace.branches()), files, settings, budget.stage());
        if (share != null) {
            checks.reuse(share.sound(), share.pieces());
        }
    }

    Variants.Result variant() {
        Compilation compilation = compile();
        Map<String, Kind> kinds = new HashMap<>();
        for (Artifact artifact : compilation.artifacts()) {
            kinds.put(artifact.path(), artifact.kind());
        }
        return new Variants.Result(
                compilation.diagnostics(), trace, kinds, files.named(), firstRefused, stoppedByVariables);
    }

    private List<OutputFile> ownFiles() {
        return share == null
                ? target.stack().files()
                : target.stack().files().stream().filter(share::covers).toList();
    }

    Compilation compile() {
        List<Artifact> artifacts = new ArrayList<>();
        variables.drawOn(budget);
        found.addAll(Guard.run(target.stack().key().span(), () -> found.addAll(variables.load())));
        if (!hasError() && request.validate() && (share == null || share.schema())) {
            found.addAll(Guard.run(target.stack().key().span(), this::checkVariables));
        }
        stoppedByVariables = hasError();
        TargetPlaybook playbook = variables.playbook();
        if (!stoppedByVariables && playbook == null) {
            variables.answerRenderedWith(this::renderedText);
            renderAll(artifacts);
        } else if (!stoppedByVariables && playbook != null && !checksOnlyVariables()) {
            found.addAll(PlaybookOutputs.diagnostics(
                    playbook.run(), Objects.requireNonNull(target.stack().ansible())));
            found.addAll(Guard.run(
                    target.stack().key().span(), () -> PlaybookOutputs.add(playbook.run(), files, outputs, artifacts)));
        }
        found.addAll(trace.warnings());
        // A play that stopped has written only some of the files that belong together.
        if (request.validate() && (!target.stack().hasPlaybook() || !(hasError() || checksOnlyVariables()))) {
            checkAll(artifacts);
        }
        variables.drawOn(null);
        Placement placement = new Placement(target.name(), target.stack().rules(), checks, artifacts);
        return new Compilation(
                target,
                List.copyOf(artifacts),
                placement.place(found),
                trace,
                stacks(List.copyOf(artifacts), variables, Documents.lenient()),
                variables);
    }

    private boolean checksOnlyVariables() {
        return share != null && share.files() != null && share.files().isEmpty();
    }

    private boolean hasError() {
        for (Diagnostic diagnostic : found) {
            Optional<Severity> setting =
                    target.stack().rules().getOrDefault(diagnostic.rule(), Optional.of(diagnostic.severity()));
            if (setting.orElse(null) == Severity.ERROR && !diagnostic.is(YamlDuplicateKey.RULE)) {
                return true;
            }
        }
        return false;
    }

    private void checkVariables() {
        ScalarNode schema = target.stack().varsSchema();
        if (schema != null) {
            Reporter reporter = new Reporter(Map.of());
            MapNode resolved = share == null
                    ? new ResolvedVariables(compiler, target).of(standInVariables(), Set.of())
                    : share.variables().of(standInVariables(), share.switches().keySet());
            checkSchema(schema, resolved, VarsSchema.RULE, reporter);
            found.addAll(reporter.diagnostics());
        }
    }

    private void checkSchema(ScalarNode written, Node instance, Rule rule, Reporter reporter) {
        compiler.schema(written, variables.sandbox()).check(instance, rule, reporter, checks.budget());
    }

    /** The same variables once more, where nothing counts as a read of a value or a secret. */
    private TargetVariables standInVariables() {
        return variables.withStandIns().loaded();
    }

    private void renderAll(List<Artifact> artifacts) {
        for (OutputFile file : ownFiles()) {
            List<Diagnostic> faults =
                    Guard.run(file.template().span(), () -> artifact(file).ifPresent(artifacts::add));
            if (!faults.isEmpty()) {
                files.addFailed(file.path());
                found.addAll(Refusals.merged(faults, variables.scope(List.of())));
                boolean refuses = faults.stream().anyMatch(fault -> fault.is(TemplateRefused.RULE));
                firstRefused =
                        firstRefused < 0 && refuses ? target.stack().files().indexOf(file) : firstRefused;
            }
            if (!faults.isEmpty() && faults.get(0).is(PastLimit.RULE) && outputs.passed() != null) {
                return;
            }
        }
    }

    /** A file's artifact, rendered once; empty where its {@code when} leaves it out. */
    private Optional<Artifact> artifact(OutputFile file) {
        Trace earlier = traces.get(file.path());
        if (earlier != null) {
            trace.addAll(earlier);
        }
        Fault failure = failures.get(file.path());
        if (failure != null) {
            throw failure;
        }
        Optional<Artifact> known = rendered.get(file.path());
        if (known != null) {
            return known;
        }
        rendering.add(file.path());
        try {
            known = share == null ? render(file) : renderOrReuse(file, share);
            rendered.put(file.path(), known);
            return known;
        } catch (Fault fault) {
            // A plain fault, so that no default() around rendered() can swallow another file's undefined variable.
            failure = new Fault(fault.orAt(file.template().span()).diagnostics());
            failures.put(file.path(), failure);
            throw failure;
        } finally {
            rendering.remove(file.path());
        }
    }

    private Optional<Artifact> renderOrReuse(OutputFile file, Variants.Share reuse) {
        ReadCache.Kept<Variants.Rendered> kept = reuse.renders().find(file.path(), reuse.switches());
        if (kept != null) {
            traces.put(file.path(), kept.trace());
            trace.addAll(kept.trace());
            Optional<Artifact> artifact = kept.result().get();
            artifact.ifPresent(same -> files.addOutput(
                    same.content(), compiler.path(file.template()).resolveSibling("")));
            return artifact;
        }
        List<Optional<Artifact>> result = new ArrayList<>();
        List<Diagnostic> faults = new ArrayList<>();
        Trace own =
                trace.during(() -> faults.addAll(Guard.run(file.template().span(), () -> result.add(render(file)))));
        traces.put(file.path(), own);
        Variants.Rendered outcome = new Variants.Rendered(faults.isEmpty() ? result.get(0) : Optional.empty(), faults);
        reuse.renders().add(file.path(), outcome.isRepeatable() ? outcome : null, own, reuse.switches());
        return outcome.get();
    }

    private Optional<Artifact> render(OutputFile file) {
        List<Layer> own = file.vars() == null ? List.of() : List.of(new Layer(file.vars(), Layer.Reading.TEMPLATED));
        for (ScalarNode condition : file.when()) {
            if (!variables.holds(condition, own)) {
                return Optional.empty();
            }
        }
        SourceFile template = compiler.read(file.template(), variables.sandbox());
        Path folder = compiler.path(file.template()).resolveSibling("");
        int secretsBefore = variables.secrets().reads();
        Str text = render(
                compiler.engine(file),
                variables.secrets().decrypted(template),
                variables.context(variables.scope(own), folder));
        SourceMap map =
                text.map() != null ? text.map() : SourceMap.whole(text.text().length(), template.firstLine());
        SourceFile content = SourceFile.derived(file.path(), text.text(), map);
        outputs.spendOnOutput(text.text().length());
        requireEncodable(content);
        files.addOutput(content, folder);
        Kind kind = file.kind() != null ? Kind.named(file.kind()) : KindDetection.detect(file.path(), text.text());
        return Optional.of(
                new Artifact(content, kind, file.mode(), variables.secrets().reads() > secretsBefore));
    }

    private Str render(Engine engine, SourceFile template, RenderContext context) {
        MapNode settings = target.stack().jinja();
        try {
            return settings != null && engine instanceof JinjaEngine jinja
                    ? jinja.render(template, context, settings.toValue(), new Dict())
                    : engine.render(template, context);
        } catch (Fault fault) {
            throw settings == null ? fault : fault.orAt(settings.span());
        }
    }

    /** Half a surrogate pair stands for a byte that is not UTF-8, and Java would write it as a question mark. */
    static void requireEncodable(SourceFile output) {
        String text = output.text();
        for (int at = 0; at < text.length(); at++) {
            if (Character.isSurrogate(text.charAt(at)) && !Character.isSupplementaryCodePoint(text.codePointAt(at++))) {
                throw new Fault(
                                FileEncoding.RULE,
                                output.span(at - 1, at),
                                "this prints binary data, and an output must be UTF-8 text")
                        .note("keep it in base64, and decode it where it is used");
            }
        }
    }

    private Str renderedText(String path) {
        List<OutputFile> all = target.stack().files();
        OutputFile file = all.stream()
                .filter(each -> each.path().equals(path))
                .findFirst()
                .orElse(null);
        if (file == null) {
            throw Fault.evaluation("\"" + path + "\" is not a file of this stack")
                    .note(Spelling.hint(path, all.stream().map(OutputFile::path).toList()));
        }
        if (rendering.contains(path)) {
            String chain = String.join(" -> ", rendering.subList(rendering.indexOf(path), rendering.size()));
            throw Fault.evaluation("a file is rendered into itself: " + chain + " -> " + path);
        }
        Limit.DEPTH.check(rendering.size());
        Artifact artifact =
                artifact(file).orElseThrow(() -> Fault.evaluation("\"" + path + "\" is left out by its \"when\""));
        if (artifact.secret()) {
            variables.secrets().markRead();
        }
        return Str.mapped(artifact.text(), artifact.content().map());
    }

    private void checkAll(List<Artifact> artifacts) {
        List<Diagnostic> stopped =
                new ArrayList<>(Guard.run(target.stack().key().span(), () -> describeTarget(artifacts)));
        for (OutputFile file : ownFiles()) {
            Artifact artifact =
                    rendered.getOrDefault(file.path(), Optional.empty()).orElse(null);
            if (artifact != null) {
                stopped.addAll(Guard.run(artifact.content().firstLine(), () -> check(artifact, file.schema())));
            }
        }
        boolean played = target.stack().hasPlaybook();
        for (Artifact artifact : played ? artifacts : List.<Artifact>of()) {
            stopped.addAll(Guard.run(artifact.content().firstLine(), () -> check(artifact, null)));
        }
        List<Diagnostic> findings = checks.reporter().diagnostics();
        found.addAll(played ? PlaybookOutputs.softened(findings, artifacts) : findings);
        found.addAll(stopped);
        if (compiler.policies != null) {
            found.addAll(compiler.policies.check(target, variables, artifacts, checks));
        }
    }

    private TargetStacks stacks(List<Artifact> artifacts, TargetVariables values, Documents documents) {
        return new TargetStacks(target, artifacts, files, variables.sandbox(), values, documents);
    }

    /** Tells the checks what goes to the cloud together with a template. */
    private void describeTarget(List<Artifact> artifacts) {
        for (Artifact artifact : artifacts) {
            checks.addOutput(artifact.content(), artifact.kind());
        }
        MapNode deploy = variables.deploy(target);
        // A secret that only a parameter reads is none of a build's business.
        boolean standIns = request.realSecrets() && deploy != null && !artifacts.isEmpty();
        TargetStacks stacks = stacks(artifacts, standIns ? standInVariables() : variables, this::parsedForStacks);
        for (StackInputs stack : stacks.inputs()) {
            // With none named, deploy may still be given them by --environment-file.
            boolean unnamed =
                    deploy != null && deploy.get("environment_files") == null && stack.platform() instanceof Heat;
            checks.addStack(unnamed ? stack.withEnvironments(stacks.environmentOutputs()) : stack);
        }
        for (Fault fault : stacks.faults()) {
            // Deploy may yet be given a missing file or variable, but a file that is no text stays so.
            if (fault.diagnostic().is(FileEncoding.RULE) || fault.diagnostic().is(PastLimit.RULE)) {
                found.addAll(fault.diagnostics());
            }
        }
        Diagnostic absent = hasError() ? null : stacks.absentTemplate();
        if (absent != null) {
            found.add(absent);
        }
    }

    /** CloudFormation's checks parse for themselves, since they are stricter about duplicate keys. */
    private @Nullable Document parsedForStacks(SourceFile file) {
        return checks.outputs(Kind.CLOUDFORMATION).isEmpty()
                ? checks.document(file)
                : Documents.lenient().document(file);
    }

    private void check(Artifact artifact, @Nullable ScalarNode schema) {
        checks.check(artifact.content(), artifact.kind());
        Document document = schema == null ? null : checks.document(artifact.content());
        if (schema != null && document != null) {
            checkSchema(schema, document.root(), OutputSchema.RULE, checks.reporter());
        }
    }
}
