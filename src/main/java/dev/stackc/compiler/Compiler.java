package dev.stackc.compiler;

import dev.stackc.check.schema.UserSchema;
import dev.stackc.check.suite.CheckNames;
import dev.stackc.document.ScalarNode;
import dev.stackc.project.OutputFile;
import dev.stackc.project.Project;
import dev.stackc.project.ProjectReader;
import dev.stackc.project.Stack;
import dev.stackc.project.Target;
import dev.stackc.source.Budget;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.source.FileStore;
import dev.stackc.source.FilesRead;
import dev.stackc.source.OutsideConfinement;
import dev.stackc.source.Sandbox;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Sources;
import dev.stackc.source.Stable;
import dev.stackc.template.CopyEngine;
import dev.stackc.template.Engine;
import dev.stackc.template.EngineName;
import dev.stackc.template.Trace;
import dev.stackc.template.jinja.JinjaEngine;
import dev.stackc.template.jinjava.JinjavaEngine;
import dev.stackc.template.terraform.TerraformEngine;
import dev.stackc.value.Dict;
import dev.stackc.value.ListValue;
import dev.stackc.value.Str;
import dev.stackc.vars.ExtraVars;
import dev.stackc.vars.Layer;
import dev.stackc.vars.VariableFiles;
import dev.stackc.vars.VariableTemplates;
import dev.stackc.vars.Vault;
import dev.stackc.vars.VaultPasswords;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Compiles the targets of one project. Safe to share between threads; each file is read and parsed once. */
@Stable
public final class Compiler {
    final Options options;
    final Vault vault;
    final VariableFiles variableFiles;
    final JinjaEngine jinja = new JinjaEngine();
    final VariableTemplates variableTemplates = new VariableTemplates(jinja);
    final List<Layer> extraVars = new ArrayList<>();

    /** What is read once for all targets: the project file, {@code -e @FILE} and vault passwords. */
    final FilesRead sharedReads = new FilesRead();

    /** Null where there are none. */
    final @Nullable RunPolicies policies;

    private final Project project;
    private final Sandbox sandbox;
    private final Map<SourceFile, UserSchema> schemas = new ConcurrentHashMap<>();
    private final Map<EngineName, Engine> engines = new ConcurrentHashMap<>();

    private Compiler(Project project, Sandbox sandbox, Options options) {
        this.project = project;
        this.sandbox = sandbox;
        this.options = options;
        List<String> vaultIds = new ArrayList<>(options.vaultIds);
        String passwordFile = options.environment.get("ANSIBLE_VAULT_PASSWORD_FILE");
        boolean inEnvironment = passwordFile != null && !passwordFile.isEmpty();
        if (inEnvironment) {
            vaultIds.add("@" + passwordFile);
        }
        FileStore named = options.files.workingCopy();
        Sources shared = (named.equals(options.files)
                        ? sandbox.sources()
                        : new Sources(sandbox.sources().root(), named))
                .recordingIn(sharedReads);
        VaultPasswords given = new VaultPasswords(vaultIds, options.workingDirectory, shared);
        // As in Ansible, the environment variable takes the place of the setting.
        this.vault = new Vault(
                inEnvironment
                        ? given
                        : new ConfiguredPasswords(given, project, sandbox.over(shared), options.untrusted));
        this.variableFiles = new VariableFiles(vault);
        for (String argument : options.extraVars) {
            if (argument.startsWith("@")) {
                Path unused = readable(Sources.resolve(options.workingDirectory, argument.substring(1)));
            }
            extraVars.add(ExtraVars.parse(argument, options.workingDirectory, shared, variableFiles));
        }
        boolean anyPolicy = !options.policies.isEmpty();
        for (Stack stack : project.stacks()) {
            anyPolicy |= !stack.policies().isEmpty();
        }
        this.policies = anyPolicy ? new RunPolicies(options, sandbox, jinja, sharedReads) : null;
        Path projectFile = project.file().path();
        if (projectFile != null) {
            FileStore.Entry unused = shared.entry(projectFile);
        }
    }

    /**
     * Opens the project in a folder.
     *
     * @throws Fault where there is no {@code stackc.yaml}, or it or an option is wrong
     */
    public static Compiler open(Path folder, Options options) {
        Sources sources = new Sources(options.workingDirectory.resolve(folder), options.files, options.cancellation);
        Path file = sources.root().resolve(Project.FILE_NAME);
        if (sources.entry(file) == FileStore.Entry.ABSENT) {
            throw Fault.usage("there is no " + Project.FILE_NAME + " in " + sources.root())
                    .note("name the project's folder with -C DIR, or start a project with stackc init");
        }
        List<Path> paths = new ArrayList<>();
        for (String path : options.allowedPaths) {
            paths.add(Sources.resolve(options.workingDirectory, path));
        }
        Set<String> variables = new HashSet<>(options.allowedEnv);
        Sandbox bare = Sandbox.confined(sources, options.environment, paths, variables);
        Project project =
                ProjectReader.read(options.untrusted ? bare.read(file) : sources.read(file), new CheckNames(), bare);
        if (options.untrusted) {
            return new Compiler(project, bare, options);
        }
        for (ScalarNode path : project.allowedPaths()) {
            try {
                paths.add(Sources.resolve(sources.root(), path.text()));
            } catch (Fault fault) {
                throw fault.orAt(path.span());
            }
        }
        for (ScalarNode variable : project.allowedEnv()) {
            variables.add(variable.text());
        }
        return new Compiler(project, Sandbox.confined(sources, options.environment, paths, variables), options);
    }

    /** A project of one target with one file, made from a template. It is confined only where the options are untrusted. */
    public static Compiler ofTemplate(String template, Options options) {
        Path name = Sources.resolve(options.workingDirectory, template).getFileName();
        String output = String.valueOf(name)
                .replaceFirst("(?<=.)\\.(j2|jinja2?|tpl|tftpl)$", "")
                .replaceAll("[\\\\:]", "_");
        return ofStack("template", Dict.of("files", Dict.of(output, Str.of(template))), template, options);
    }

    /** A project of one target that runs a playbook, with what {@code -i} would name. It is confined as a template is. */
    public static Compiler ofPlaybook(String playbook, List<String> inventory, List<String> only, Options options) {
        Dict stack = Dict.of("playbook", Str.of(playbook))
                .with("inventory", ListValue.ofStrings(inventory))
                .with("only", ListValue.ofStrings(only));
        return ofStack("playbook", stack, playbook, options);
    }

    private static Compiler ofStack(String name, Dict stack, String typed, Options options) {
        Sandbox sandbox = looseSandbox(options);
        return new Compiler(ProjectReader.ofStack(name, stack, typed, new CheckNames(), sandbox), sandbox, options);
    }

    /** The sandbox of commands that have no project. */
    static Sandbox looseSandbox(Options options) {
        Sources sources = new Sources(options.workingDirectory, options.files, options.cancellation);
        if (!options.untrusted) {
            return Sandbox.open(sources, options.environment);
        }
        List<Path> paths = options.allowedPaths.stream()
                .map(path -> Sources.resolve(sources.root(), path))
                .toList();
        return Sandbox.confined(sources, options.environment, paths, Set.copyOf(options.allowedEnv));
    }

    public Project project() {
        return project;
    }

    /** The project's folder. */
    public Path root() {
        return sandbox.sources().root();
    }

    public Sandbox sandbox() {
        return sandbox;
    }

    /** The absolute path of something to write. An untrusted project may not send it elsewhere by a link of its own. */
    public Path writable(Path path) {
        Path link = options.untrusted ? sandbox.ownLinkIn(path) : null;
        if (link != null) {
            throw new Fault(OutsideConfinement.RULE, null, sandbox.sources().nameOf(link) + " is a link")
                    .note("with --untrusted, nothing is written through a link");
        }
        return root().resolve(path);
    }

    /** The absolute path of a file that the command line names for reading. An untrusted project may not redirect it. */
    public Path readable(Path path) {
        return options.untrusted ? sandbox.requireNamed(path) : root().resolve(path);
    }

    /** Never throws for bad input: that is in the result's diagnostics. */
    public Compilation compile(Target target, Request request) {
        Budget budget = new Budget(options.cancellation);
        Compilation result = new TargetCompiler(this, target, request, budget).compile();
        // A library may have wrapped the cancellation in a failure of its own.
        options.cancellation.check();
        if (!request.realSecrets()
                || result.diagnostics().isEmpty()
                || result.variables().secrets().reads() == 0) {
            return result;
        }
        Compilation safe = new TargetCompiler(this, target, request.withStandIns(), budget).compile();
        options.cancellation.check();
        return result.withDiagnostics(result.variables().mask().apply(result.diagnostics(), safe.diagnostics()));
    }

    /** Compiles in parallel, and hands over the results on the calling thread in the order of the targets. */
    public void compileAll(List<Target> targets, Request request, Consumer<Compilation> consumer) {
        if (targets.size() == 1) {
            Parallel.thread(() -> parseAhead(targets.get(0), request)).start();
        }
        Parallel.inOrder(
                targets,
                target -> compile(target, request),
                consumer,
                target -> target.stack().key().span());
    }

    /** One target leaves a core idle while its variables are read. The render meets any fault again, and reports it. */
    private void parseAhead(Target target, Request request) {
        List<SourceFile> templates = new ArrayList<>();
        try {
            for (OutputFile file : target.stack().files()) {
                List<Diagnostic> unused = Guard.run(null, () -> {
                    if (engineName(file) == EngineName.JINJA) {
                        templates.add(read(file.template(), sandbox));
                        jinja.prepare(templates.get(templates.size() - 1));
                    }
                });
            }
        } catch (CancellationException cancelled) {
            return;
        }
        for (SourceFile template : templates) {
            if (request.validate() && template.text().contains("heat_template_version")) {
                List<Diagnostic> unused =
                        Guard.run(null, () -> WarmUp.heat(sandbox, options.checkSettings(null, List.of())));
                return;
            }
        }
    }

    /** A target's variables, without rendering anything. Throws a fault where a variable file is wrong. */
    public TargetVariables variables(Target target, Request request) {
        return variables(target, request, new Trace());
    }

    /** The same, with a trace that hears what is read. */
    public TargetVariables variables(Target target, Request request, Trace trace) {
        return new TargetVariables(this, target, request, trace).loaded();
    }

    /** The sandbox for {@code secrets:} sources: naming one is the project's own permission to read it. */
    Sandbox secretSandbox(Sandbox own) {
        return options.untrusted ? own : Sandbox.open(own.sources(), options.environment);
    }

    /** A path of the project file, checked against the confinement. */
    Path path(ScalarNode written) {
        try {
            return sandbox.require(Sources.resolve(root(), written.text()));
        } catch (Fault fault) {
            throw fault.orAt(written.span());
        }
    }

    /** A file that the project file names; a failure is placed at that name. */
    SourceFile read(ScalarNode written, Sandbox own) {
        try {
            return own.read(path(written));
        } catch (Fault fault) {
            throw fault.orAt(written.span());
        }
    }

    /** The files that a schema refers to are read once, and so count for every target. */
    UserSchema schema(ScalarNode written, Sandbox own) {
        return schemas.computeIfAbsent(
                read(written, own), file -> new UserSchema(file, sandbox.recordingIn(sharedReads)));
    }

    private EngineName engineName(OutputFile file) {
        EngineName name = file.engine() != null
                ? file.engine()
                : EngineName.defaultFor(file.template().text());
        boolean isJinja = name == EngineName.JINJA || name == EngineName.JINJAVA;
        return isJinja && options.engine != null ? options.engine : name;
    }

    Engine engine(OutputFile file) {
        EngineName chosen = engineName(file);
        return chosen == EngineName.JINJA ? jinja : engines.computeIfAbsent(chosen, this::load);
    }

    private Engine load(EngineName name) {
        return switch (name) {
            case JINJA -> jinja;
            case JINJAVA -> JinjavaEngine.create(jinja);
            case TERRAFORM -> new TerraformEngine();
            case COPY -> new CopyEngine();
        };
    }
}
