package dev.stackc.compiler;

import dev.stackc.check.CheckContext;
import dev.stackc.check.Kind;
import dev.stackc.check.KindDetection;
import dev.stackc.check.suite.Platforms;
import dev.stackc.document.ScalarNode;
import dev.stackc.policy.Policy;
import dev.stackc.policy.PolicyContext;
import dev.stackc.policy.PolicyFiles;
import dev.stackc.policy.PolicySet;
import dev.stackc.project.Stack;
import dev.stackc.project.Target;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.source.FilesRead;
import dev.stackc.source.Sandbox;
import dev.stackc.source.Sources;
import dev.stackc.source.Span;
import dev.stackc.stack.Platform;
import dev.stackc.stack.ResolveOptions;
import dev.stackc.stack.StackInputs;
import dev.stackc.template.RenderContext;
import dev.stackc.template.Trace;
import dev.stackc.template.Variables;
import dev.stackc.template.jinja.JinjaEngine;
import dev.stackc.value.Value;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The policies of a run: those that a project names, and those of {@code --policies}. Safe to share between threads. */
final class RunPolicies {
    private final Sandbox sandbox;
    private final JinjaEngine engine;
    private final PolicyFiles projectFiles;
    private final @Nullable PolicySet enforced;
    private final Map<ScalarNode, PolicySet> byStack = new ConcurrentHashMap<>();

    /** Throws a fault where a policy of the options is wrong. */
    RunPolicies(Options options, Sandbox sandbox, JinjaEngine engine, @Nullable FilesRead reads) {
        this.sandbox = sandbox;
        this.engine = engine;
        this.projectFiles = new PolicyFiles(sandbox.recordingIn(reads), engine);
        // They belong to the run, so they come from the disk even where the project comes from a git revision.
        PolicyFiles files = new PolicyFiles(named(options, sandbox).recordingIn(reads), engine);
        List<Policy> policies = new ArrayList<>();
        for (String path : options.policies) {
            policies.addAll(files.named(path, options.workingDirectory));
        }
        this.enforced = policies.isEmpty() ? null : new PolicySet(policies);
    }

    /** A folder of policies may lie in an untrusted project, whose links must not lead out of it. */
    private static Sandbox named(Options options, Sandbox project) {
        Sources disk = new Sources(project.sources().root());
        if (!options.untrusted) {
            return Sandbox.open(disk, Map.of());
        }
        List<Path> paths = new ArrayList<>();
        for (String path : options.policies) {
            paths.add(project.requireNamed(Sources.resolve(options.workingDirectory, path)));
        }
        return Sandbox.confined(disk, Map.of(), paths, Set.of());
    }

    /** What they find in the stacks of a target, which its checks have gathered. */
    List<Diagnostic> check(Target target, TargetVariables variables, List<Artifact> artifacts, CheckContext checks) {
        Stack stack = target.stack();
        String environment =
                target.environment() == null ? null : target.environment().name();
        Supplier<RenderContext> renders = () ->
                variables.context(variables.scope(List.of()), sandbox.sources().root());
        Set<String> secrets = variables.secrets().given();
        List<Diagnostic> found = enforce(
                withUndeclared(checks, artifacts),
                checks,
                new PolicyContext(engine, stack.name(), environment, renders, secrets, true));
        if (!stack.policies().isEmpty()) {
            found.addAll(Guard.run(
                    stack.key().span(),
                    () -> found.addAll(ofProject(stack)
                            .check(
                                    checks.stacks(),
                                    resolveOptions(checks),
                                    new PolicyContext(engine, stack.name(), environment, renders, secrets, false),
                                    rule -> Optional.empty()
                                            .equals(stack.rules().get(rule))))));
        }
        return found;
    }

    /** The same for files of no project, which have no variables. */
    List<Diagnostic> check(CheckContext checks) {
        Supplier<RenderContext> renders = () -> new RenderContext(
                new NoVariables(),
                sandbox,
                List.of(sandbox.sources().root()),
                List.of(),
                name -> {
                    throw Fault.evaluation("rendered() needs a project");
                },
                text -> {
                    throw Fault.evaluation("a vault needs a project");
                },
                new Trace(),
                checks.budget());
        return enforce(checks.stacks(), checks, new PolicyContext(engine, null, null, renders, Set.of(), true));
    }

    private List<Diagnostic> enforce(List<StackInputs> stacks, CheckContext checks, PolicyContext context) {
        List<Diagnostic> found = new ArrayList<>();
        PolicySet policies = enforced;
        if (policies != null) {
            Span near = stacks.isEmpty() ? null : stacks.get(0).template().firstLine();
            found.addAll(Guard.run(
                    near, () -> found.addAll(policies.check(stacks, resolveOptions(checks), context, rule -> false))));
            found.replaceAll(finding -> finding.note(Policy.ENFORCED));
        }
        return found;
    }

    /** A {@code kind:} that calls a template plain text would otherwise switch the policies off. */
    private List<StackInputs> withUndeclared(CheckContext checks, List<Artifact> artifacts) {
        List<StackInputs> stacks = new ArrayList<>(checks.stacks());
        for (Artifact artifact : enforced == null ? List.<Artifact>of() : artifacts) {
            Kind detected = KindDetection.detect(artifact.path(), artifact.text());
            Platform platform = detected == artifact.kind() ? null : Platforms.of(detected);
            if (platform != null) {
                stacks.add(StackInputs.of(platform, artifact.content(), checks.files()));
            }
        }
        return stacks;
    }

    private PolicySet ofProject(Stack stack) {
        return byStack.computeIfAbsent(stack.key(), unread -> {
            List<Policy> policies = new ArrayList<>();
            for (ScalarNode written : stack.policies()) {
                try {
                    policies.addAll(
                            projectFiles.named(written.text(), sandbox.sources().root()));
                } catch (Fault fault) {
                    throw fault.orAt(written.span());
                }
            }
            return new PolicySet(policies);
        });
    }

    /** Unlike the checks, policies judge what a deployment without further parameters would be. */
    private static ResolveOptions resolveOptions(CheckContext checks) {
        return checks.resolveOptions().takingDefaults();
    }

    private record NoVariables() implements Variables {
        @Override
        public @Nullable Value read(String name, RenderContext context) {
            return null;
        }

        @Override
        public Collection<String> names() {
            return List.of();
        }
    }
}
