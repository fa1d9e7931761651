package dev.stackc.compiler;

import dev.stackc.document.Document;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.Nodes;
import dev.stackc.document.ScalarNode;
import dev.stackc.playbook.state.TaskView;
import dev.stackc.project.AnsibleSource;
import dev.stackc.project.Input;
import dev.stackc.project.Stack;
import dev.stackc.project.Target;
import dev.stackc.source.Budget;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.source.FileUnreadable;
import dev.stackc.source.FilesRead;
import dev.stackc.source.Sandbox;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Sources;
import dev.stackc.source.WrongUsage;
import dev.stackc.source.rule.ProjectInvalid;
import dev.stackc.template.RenderContext;
import dev.stackc.template.Trace;
import dev.stackc.value.Dict;
import dev.stackc.value.None;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import dev.stackc.vars.Layer;
import dev.stackc.vars.Scope;
import dev.stackc.vars.Secrets;
import dev.stackc.vars.Tier;
import dev.stackc.vars.VariableFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The variables of one target, in the order of precedence, and the means to evaluate against them. Not shared. */
public final class TargetVariables {
    private final Compiler compiler;
    private final Target target;
    private final Request request;
    private final Trace trace;
    private final FilesRead filesRead;
    private final Sandbox sandbox;
    private final Secrets secrets;
    private @Nullable Budget compiling;
    private @Nullable TargetPlaybook playbook;
    private @Nullable TaskView view;
    private final List<Tier> belowFiles = new ArrayList<>();
    private final List<Layer> fileLayers = new ArrayList<>();
    private final List<Layer> environmentLayers = new ArrayList<>();
    private final List<SourceFile> filterFiles = new ArrayList<>();
    private final List<Path> searchPath = new ArrayList<>();
    private final List<Diagnostic> diagnostics = new ArrayList<>();
    private Function<String, Str> outputs = name -> {
        throw Fault.evaluation("rendered() can be used only where a file is rendered");
    };

    TargetVariables(Compiler compiler, Target target, Request request, Trace trace) {
        this(compiler, target, request, trace, new FilesRead());
    }

    private TargetVariables(Compiler compiler, Target target, Request request, Trace trace, FilesRead filesRead) {
        this.filesRead = filesRead;
        this.compiler = compiler;
        this.target = target;
        this.request = request;
        this.trace = trace;
        this.sandbox = compiler.sandbox().recordingIn(filesRead);
        this.secrets = new Secrets(request.realSecrets(), compiler.vault, compiler.secretSandbox(sandbox));
    }

    TargetVariables withStandIns() {
        TargetVariables twin = new TargetVariables(compiler, target, request.withStandIns(), new Trace(), filesRead);
        twin.compiling = compiling;
        return twin;
    }

    /** While a target compiles, all its work draws on one budget. Null ends that, since later work may be on any thread. */
    void drawOn(@Nullable Budget budget) {
        compiling = budget;
    }

    /** The budget for one more stage of the target's work. */
    public Budget budget() {
        return compiling == null ? new Budget(compiler.options.cancellation) : compiling.stage();
    }

    SecretMask mask() {
        return new SecretMask(secrets, target.stack().key().span());
    }

    /** Reads the files, and throws a fault where one is wrong. */
    TargetVariables loaded() {
        List<Diagnostic> errors = load().stream().filter(Diagnostic::isError).toList();
        if (!errors.isEmpty()) {
            throw new Fault(errors);
        }
        return this;
    }

    /** Reads the files, and returns what is wrong with them. */
    List<Diagnostic> load() {
        Stack stack = target.stack();
        Dict standard = new Dict();
        standard.put("ansible_managed", Str.of("Ansible managed"));
        belowFiles.add(Layer.of(standard, stack.key().span()));
        fileLayers.addAll(layers(stack.vars()));
        environmentLayers.addAll(layers(
                target.environment() == null ? List.of() : target.environment().vars()));
        fileLayers.addAll(environmentLayers);
        fileLayers.addAll(layers(stack.overrides()));
        fileLayers.add(Layer.of(identity(), stack.key().span()));
        fileLayers.add(Scope.layerOf(stack.secrets(), stack.key().span()));
        for (ScalarNode file : compiler.project().filters()) {
            attempt(file, () -> filterFiles.add(compiler.read(file, sandbox)));
        }
        for (ScalarNode folder : stack.searchPath()) {
            attempt(folder, () -> searchPath.add(existingFolder(folder)));
        }
        if (diagnostics.stream().noneMatch(Diagnostic::isError)) {
            for (Input input : stack.inputs()) {
                attempt(input.name(), () -> fileLayers.add(inputLayer(input)));
            }
        }
        AnsibleSource ansible = stack.ansible();
        if (ansible != null && diagnostics.stream().noneMatch(Diagnostic::isError)) {
            TargetPlaybook source = new TargetPlaybook(compiler, this, target, ansible, trace);
            if (stack.hasPlaybook()) {
                playbook = source;
            } else {
                attempt(stack.key(), () -> belowFiles.addAll(source.hostVariables()));
            }
        }
        return diagnostics;
    }

    private void attempt(Node blamed, Runnable step) {
        try {
            step.run();
        } catch (Fault fault) {
            diagnostics.addAll(fault.orAt(blamed.span()).diagnostics());
        }
    }

    private List<Layer> layers(List<ScalarNode> paths) {
        List<Layer> layers = new ArrayList<>();
        for (ScalarNode written : paths) {
            List<Path> files = new ArrayList<>();
            attempt(written, () -> files.addAll(VariableFiles.expand(compiler.path(written), sandbox)));
            for (Path file : files) {
                attempt(written, () -> {
                    VariableFiles.Loaded loaded = compiler.variableFiles.load(sandbox.read(file));
                    layers.add(loaded.layer());
                    diagnostics.addAll(loaded.warnings());
                });
            }
        }
        return layers;
    }

    private Path existingFolder(ScalarNode written) {
        Path folder = compiler.path(written);
        if (!sandbox.isFolder(folder)) {
            throw new Fault(
                    FileUnreadable.RULE, written.span(), "cannot search " + written.text() + ": no such folder");
        }
        return folder;
    }

    private Dict identity() {
        Dict names = new Dict();
        names.put("stack", Str.of(target.stack().name()));
        names.put(
                "environment",
                target.environment() == null
                        ? None.NONE
                        : Str.of(target.environment().name()));
        Dict variables = new Dict();
        variables.put("stackc", names);
        return variables;
    }

    private Layer inputLayer(Input input) {
        Value given = request.inputs().get(input.name().text());
        Node value = given != null ? Nodes.of(given, input.name().span()) : savedOutputs(input);
        return new Layer(
                new MapNode(input.name().span(), null, List.of(new MapNode.Entry(input.name(), value))),
                Layer.Reading.LITERAL);
    }

    private Node savedOutputs(Input input) {
        String from =
                input.source() == Input.Source.TARGET ? evaluate(input.from()).str() : target.name();
        ScalarNode file = input.file();
        if (file == null) {
            throw new Fault(
                    ProjectInvalid.RULE,
                    input.name().span(),
                    "this input has no \"file\", so only plan and deploy can read it");
        }
        try {
            Path path = Sources.resolve(compiler.root(), evaluate(file).str());
            SourceFile saved = sandbox.read(path);
            // One parameter is a single value, and no mapping of variables.
            return input.source() == Input.Source.SSM
                    ? Document.parse(saved).root()
                    : compiler.variableFiles.load(saved).layer().variables();
        } catch (Fault fault) {
            boolean missing = fault.diagnostic().is(FileUnreadable.RULE);
            throw fault.orAt(file.span()).note(missing ? "stackc outputs " + from + " --save writes it" : null);
        }
    }

    void answerRenderedWith(Function<String, Str> renderer) {
        outputs = renderer;
    }

    /** The way to the files for all of this target's work, so that {@link #filesRead} is whole. */
    public Sandbox sandbox() {
        return sandbox;
    }

    FilesRead filesRead() {
        filesRead.addAll(compiler.sharedReads);
        return filesRead;
    }

    public Secrets secrets() {
        return secrets;
    }

    /** The layers of the environment's own files. */
    public List<Layer> environmentLayers() {
        return Collections.unmodifiableList(environmentLayers);
    }

    /** A fresh scope, with further layers such as a file's own {@code vars}. They lose only to the request's and {@code -e}. */
    public Scope scope(List<Layer> own) {
        TaskView task = view();
        if (task == null) {
            return stackScope(own);
        }
        // In a play, the stack's files count as -e too.
        List<Layer> outer = stackLayers(List.of());
        List<Tier> tiers = new ArrayList<>(task.tiers());
        if (!own.isEmpty()) {
            tiers.addAll(own);
            tiers.addAll(outer.subList(fileLayers.size(), outer.size()));
        }
        return new Scope(tiers, target.stack().secrets(), secrets, compiler.variableTemplates);
    }

    /** The same without what a playbook sets, so that none is run. */
    Scope stackScope(List<Layer> own) {
        List<Tier> tiers = new ArrayList<>(belowFiles);
        tiers.addAll(stackLayers(own));
        return new Scope(tiers, target.stack().secrets(), secrets, compiler.variableTemplates);
    }

    List<Layer> stackLayers(List<Layer> own) {
        List<Layer> layers = new ArrayList<>(fileLayers);
        layers.addAll(own);
        layers.addAll(request.layers());
        layers.addAll(compiler.extraVars);
        return layers;
    }

    /** Null for a stack of {@code files}. */
    public @Nullable TargetPlaybook playbook() {
        return playbook;
    }

    /** From now on, the variables are those of one task of the playbook. */
    public void lookFrom(TaskView task) {
        view = task;
    }

    private @Nullable TaskView view() {
        if (view == null && playbook != null) {
            view = playbook.view();
        }
        return view;
    }

    /** The {@code deploy:} of this target, or of the same with more settings. A play's stack task gives what it leaves out. */
    public @Nullable MapNode deploy(Target given) {
        MapNode written = given.stack().deploy();
        return playbook != null ? playbook.deploy(written) : given.stack().hasPlaybook() ? null : written;
    }

    /** The same for a command that cannot go on without it. */
    public MapNode requireDeploy(Target given) {
        MapNode deploy = deploy(given);
        if (playbook != null
                && (deploy == null
                        || (deploy.get("template") == null
                                && playbook.run().stacks().size() > 1))) {
            throw playbook.nothingToDeploy();
        }
        if (deploy == null) {
            throw new Fault(
                            WrongUsage.RULE,
                            given.stack().key().span(),
                            "the stack \"" + given.stack().name() + "\" has no \"deploy\"")
                    .note("add deploy: with the template to send and the stack's name");
        }
        return deploy;
    }

    /** What a render over a scope may see. Files are looked for in {@code folder} first. */
    public RenderContext context(Scope scope, Path folder) {
        RenderContext context = context(scope, List.of(folder));
        return view == null ? context : view.applyTo(context);
    }

    RenderContext context(Scope scope, List<Path> first) {
        List<Path> folders = new ArrayList<>(first);
        folders.addAll(searchPath);
        return new RenderContext(scope, sandbox, folders, filterFiles, outputs, secrets::decrypt, trace, budget());
    }

    /** The value of a node whose strings are templates. Throws a fault where one of them fails. */
    public Value evaluate(Node node) {
        return evaluate(node, List.of());
    }

    public Value evaluate(Node node, List<Layer> own) {
        int secretsBefore = secrets.reads();
        try {
            Scope scope = scope(own);
            return scope.evaluate(node, context(scope, compiler.root()));
        } catch (Fault fault) {
            // A compilation masks all its faults at its end; what is evaluated later has no such step.
            if (compiling != null || !request.realSecrets() || secrets.reads() == secretsBefore) {
                throw fault;
            }
            List<Diagnostic> twins =
                    Guard.run(node.span(), () -> withStandIns().loaded().evaluate(node, own));
            throw new Fault(mask().apply(fault.diagnostics(), twins));
        }
    }

    /** The truth of a condition such as {@code when:}. */
    public boolean holds(ScalarNode condition, List<Layer> own) {
        return compiler.variableTemplates.holds(condition, context(scope(own), compiler.root()));
    }
}
