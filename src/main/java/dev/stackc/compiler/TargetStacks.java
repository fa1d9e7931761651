package dev.stackc.compiler;

import dev.stackc.check.Kind;
import dev.stackc.check.suite.Platforms;
import dev.stackc.document.MapNode;
import dev.stackc.project.OutputFile;
import dev.stackc.project.Target;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.source.Sandbox;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Sources;
import dev.stackc.source.Spelling;
import dev.stackc.source.rule.ProjectInvalid;
import dev.stackc.stack.Attachment;
import dev.stackc.stack.Documents;
import dev.stackc.stack.FileLookup;
import dev.stackc.stack.Platform;
import dev.stackc.stack.StackInputs;
import dev.stackc.stack.heat.Heat;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The whole stacks among a target's outputs, each with all that its {@code deploy:} sends along. For one thread at a time. */
public final class TargetStacks {
    private final Target target;
    private final List<Artifact> artifacts;
    private final FileLookup files;
    private final Sandbox sandbox;
    private final TargetVariables variables;
    private final Documents documents;
    private final List<Fault> faults = new ArrayList<>();
    private @Nullable List<StackInputs> inputs;

    TargetStacks(
            Target target,
            List<Artifact> artifacts,
            FileLookup files,
            Sandbox sandbox,
            TargetVariables variables,
            Documents documents) {
        this.documents = documents;
        this.target = target;
        this.artifacts = artifacts;
        this.files = files;
        this.sandbox = sandbox;
        this.variables = variables;
    }

    /** Finds what the outputs name. */
    public FileLookup files() {
        return files;
    }

    /**
     * One for each template that no other output nests, in the order of the outputs. A setting that cannot be worked out is
     * {@link Placeholder#UNKNOWN}, since {@code deploy} may yet be given what it lacks.
     */
    public List<StackInputs> inputs() {
        if (inputs == null) {
            inputs = gather();
        }
        return inputs;
    }

    /** What kept a setting or an environment file out of {@link #inputs}. Nothing may be sent while there is any. */
    public List<Fault> faults() {
        return inputs().isEmpty() ? List.of() : List.copyOf(faults);
    }

    /** The error of a {@code deploy.template} that is no file of the stack, in any of its targets. */
    @Nullable
    Diagnostic absentTemplate() {
        MapNode deploy = variables.deploy(target);
        DeploySettings settings =
                deploy == null ? null : new DeploySettings(target, deploy, variables, new ArrayList<>());
        String chosen = settings == null ? null : settings.text("template");
        if (settings == null || chosen == null) {
            return null;
        }
        List<String> paths = new ArrayList<>();
        for (Artifact artifact : artifacts) {
            paths.add(artifact.path());
        }
        for (OutputFile file : target.stack().files()) {
            paths.add(file.path());
        }
        return paths.contains(chosen)
                ? null
                : Diagnostic.of(
                                ProjectInvalid.RULE,
                                settings.place("template"),
                                "deploy.template names " + chosen + ", which is no output of this stack")
                        .note(Spelling.hint(chosen, paths));
    }

    private List<StackInputs> gather() {
        List<StackInputs> templates = new ArrayList<>();
        for (Artifact artifact : artifacts) {
            Platform platform = Platforms.of(artifact.kind());
            if (platform != null) {
                templates.add(StackInputs.of(platform, artifact.content(), files));
            }
        }
        if (templates.isEmpty()) {
            return templates;
        }
        MapNode deploy = variables.deploy(target);
        DeploySettings settings = deploy == null ? null : new DeploySettings(target, deploy, variables, faults);
        String chosen = settings == null ? null : settings.text("template");
        List<SourceFile> environments = settings == null ? environmentOutputs() : environments(settings);
        for (int i = 0; i < templates.size(); i++) {
            StackInputs template = templates.get(i);
            boolean deployed =
                    chosen == null || chosen.equals(template.template().name());
            template = template.platform() instanceof Heat
                    ? template.withEnvironments(deployed ? environments : environmentOutputs())
                    : template;
            templates.set(
                    i,
                    settings != null && deployed
                            ? template.deployedWith(settings.parameters(), settings.stackSettings())
                            : template);
        }
        return withoutNested(templates, chosen);
    }

    /** The outputs that are Heat environments. Without {@code deploy:}, they are taken to be sent. */
    List<SourceFile> environmentOutputs() {
        List<SourceFile> environments = new ArrayList<>();
        for (Artifact artifact : artifacts) {
            if (artifact.kind() == Kind.HEAT_ENVIRONMENT) {
                environments.add(artifact.content());
            }
        }
        return environments;
    }

    /** Each is one of the target's own files, or else a file of the project. */
    private List<SourceFile> environments(DeploySettings settings) {
        List<SourceFile> environments = new ArrayList<>();
        for (String name : settings.names("environment_files")) {
            try {
                environments.add(outputOrFile(name));
            } catch (Fault fault) {
                faults.add(fault.orAt(settings.place("environment_files")));
            }
        }
        return environments;
    }

    /** The file that a setting names. Throws a fault without a place where there is none. */
    public SourceFile outputOrFile(String name) {
        for (Artifact artifact : artifacts) {
            if (artifact.path().equals(name)) {
                return artifact.content();
            }
        }
        return sandbox.read(Sources.resolve(sandbox.sources().root(), name));
    }

    private List<StackInputs> withoutNested(List<StackInputs> templates, @Nullable String chosen) {
        if (templates.size() == 1) {
            return templates;
        }
        List<SourceFile> nested = new ArrayList<>();
        List<StackInputs> roots = new ArrayList<>();
        for (StackInputs template : templates) {
            if (!nested.contains(template.template())
                    || template.template().name().equals(chosen)) {
                for (Attachment attachment : template.platform().attachments(template, documents)) {
                    nested.add(attachment.file());
                }
                roots.removeIf(root -> nested.contains(root.template())
                        && !root.template().name().equals(chosen));
                roots.add(template);
            }
        }
        return roots;
    }
}
