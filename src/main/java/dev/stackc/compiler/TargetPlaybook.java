package dev.stackc.compiler;

import dev.stackc.document.ListNode;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.playbook.PlaybookRun;
import dev.stackc.playbook.rule.PlaybookFailed;
import dev.stackc.playbook.state.Controller;
import dev.stackc.playbook.state.SubmittedStack;
import dev.stackc.playbook.state.TaskView;
import dev.stackc.playbook.state.WantedPart;
import dev.stackc.project.AnsibleSource;
import dev.stackc.project.Target;
import dev.stackc.source.Budget;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.source.OutsideConfinement;
import dev.stackc.source.Sandbox;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Sources;
import dev.stackc.source.Span;
import dev.stackc.source.WrongUsage;
import dev.stackc.template.RenderContext;
import dev.stackc.template.Trace;
import dev.stackc.template.jinja.JinjaEngine;
import dev.stackc.value.Dict;
import dev.stackc.vars.Layer;
import dev.stackc.vars.LiteralNodes;
import dev.stackc.vars.Scope;
import dev.stackc.vars.Secrets;
import dev.stackc.vars.Tier;
import dev.stackc.vars.VariableFiles;
import dev.stackc.vars.VariableTemplates;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A target's playbook, run once when it is first needed. It lends the run the target's files, secrets and variables. */
public final class TargetPlaybook implements Controller {
    private final Compiler compiler;
    private final TargetVariables variables;
    private final Target target;
    private final AnsibleSource source;
    private final Trace trace;
    private @Nullable PlaybookRun run;

    TargetPlaybook(Compiler compiler, TargetVariables variables, Target target, AnsibleSource source, Trace trace) {
        this.compiler = compiler;
        this.variables = variables;
        this.target = target;
        this.source = source;
        this.trace = trace;
    }

    public PlaybookRun run() {
        if (run == null) {
            ScalarNode written = Objects.requireNonNull(source.playbook());
            List<PlaybookRun> finished = new ArrayList<>();
            List<Diagnostic> faults = Guard.run(written.span(), () -> {
                Path playbook = Sources.resolve(compiler.root(), text(written)).normalize();
                SourceFile unused = sandbox().read(playbook);
                WantedPart part = new WantedPart(
                        tags(source.tags()), tags(source.skipTags()), texts(source.limit()), texts(source.only()));
                finished.add(PlaybookRun.of(this, playbook, inventory(), part));
            });
            run = faults.isEmpty() ? finished.get(0) : new PlaybookRun(List.of(), List.of(), faults, null, new Dict());
        }
        return run;
    }

    /** For a stack of plain files, the variables of its {@code host}. */
    List<Tier> hostVariables() {
        ScalarNode host = Objects.requireNonNull(source.host());
        return PlaybookRun.variablesOf(this, inventory(), text(host), host.span());
    }

    private List<PlaybookRun.InventorySource> inventory() {
        List<PlaybookRun.InventorySource> sources = new ArrayList<>();
        for (ScalarNode written : source.inventory()) {
            sources.add(new PlaybookRun.InventorySource(text(written), written.span()));
        }
        return sources;
    }

    private String text(ScalarNode written) {
        Scope scope = variables.stackScope(List.of());
        return scope.evaluate(written, context(scope)).str();
    }

    private List<String> texts(List<ScalarNode> written) {
        List<String> texts = new ArrayList<>();
        for (ScalarNode each : written) {
            texts.add(text(each));
        }
        return texts;
    }

    private List<String> tags(List<ScalarNode> written) {
        return written.isEmpty()
                ? List.of()
                : List.of(String.join(",", texts(written)).strip().split("\\s*,\\s*", -1));
    }

    /** The task whose stack is the target's: the one that {@code deploy.template} names, or the only one. */
    @Nullable
    SubmittedStack submitted(@Nullable MapNode written) {
        Node named = written == null ? null : written.get("template");
        Map<List<String>, SubmittedStack> stacks = new HashMap<>();
        for (SubmittedStack stack : run().stacks()) {
            if (!(named instanceof ScalarNode template)
                    || JinjaEngine.isTemplate(template.text())
                    || template.text().equals(stack.template())) {
                stacks.put(List.of(stack.name(), stack.template()), stack);
            }
        }
        return stacks.size() == 1 ? stacks.values().iterator().next() : null;
    }

    /** The stack task's settings, under those of {@code stackc.yaml} and the command line; null where there are none. */
    @Nullable
    MapNode deploy(@Nullable MapNode written) {
        SubmittedStack task = submitted(written);
        if (task == null || written == null) {
            return task != null
                    ? task.deploy()
                    : written == null || written.entries().isEmpty() ? null : written;
        }
        List<MapNode.Entry> entries = new ArrayList<>(task.deploy().entries());
        for (MapNode.Entry entry : written.entries()) {
            entries.add(new MapNode.Entry(
                    entry.key(), joined(entry.name(), task.deploy().get(entry.name()), entry.value())));
        }
        return new MapNode(task.deploy().span(), null, entries);
    }

    /** Parameters, tags and environment files add to the task's; any other key replaces. */
    private Node joined(String key, @Nullable Node ofTask, Node own) {
        if (key.equals("environment_files") && ofTask != null) {
            return new ListNode(own.span(), null, List.of(ofTask, own));
        }
        if (ofTask == null || !(own instanceof MapNode) || !(key.equals("parameters") || key.equals("tags"))) {
            return own;
        }
        Node given = ofTask instanceof MapNode ? ofTask : LiteralNodes.of(variables.evaluate(ofTask), ofTask.span());
        List<MapNode.Entry> entries = new ArrayList<>(given.entries());
        entries.addAll(
                own.tag() == null
                        ? own.entries()
                        : LiteralNodes.of(own.toValue(), own.span()).entries());
        return new MapNode(own.span(), null, entries);
    }

    /** Why there is nothing to deploy. The run's own errors are not quoted, since nothing here masks their secrets. */
    Fault nothingToDeploy() {
        Span place = Objects.requireNonNull(source.playbook()).span();
        if (!run().errors().isEmpty()) {
            return new Fault(PlaybookFailed.RULE, place, "the playbook does not reach a task that submits a stack")
                    .note("stackc check " + target.name() + " shows why");
        }
        List<String> templates =
                run().stacks().stream().map(SubmittedStack::template).distinct().toList();
        return templates.isEmpty()
                ? new Fault(WrongUsage.RULE, place, "no task of the playbook submits a stack")
                        .note("add deploy: with the output to send and the stack's name")
                : new Fault(WrongUsage.RULE, place, "the playbook submits several stacks, and a target is one")
                        .note("choose one with \"only\", \"limit\", \"tags\" or deploy.template; their templates are "
                                + String.join(", ", templates));
    }

    /** The task whose variables stand for the target's: the stack task, or else that of the first output. */
    @Nullable
    TaskView view() {
        SubmittedStack task = submitted(target.stack().deploy());
        return task != null
                ? task.view()
                : run().files().isEmpty() ? run().view() : run().files().get(0).view();
    }

    @Override
    public Sandbox sandbox() {
        return variables.sandbox();
    }

    @Override
    public VariableFiles variableFiles() {
        return compiler.variableFiles;
    }

    @Override
    public VariableTemplates templates() {
        return compiler.variableTemplates;
    }

    @Override
    public Secrets secrets() {
        return variables.secrets();
    }

    @Override
    public Trace trace() {
        return trace;
    }

    @Override
    public Budget budget() {
        return variables.budget();
    }

    @Override
    public List<Layer> extraVars() {
        return variables.stackLayers(List.of());
    }

    @Override
    public Scope scope(List<Tier> tiers) {
        return new Scope(tiers, target.stack().secrets(), secrets(), templates());
    }

    @Override
    public RenderContext context(Scope scope) {
        return variables.context(scope, List.of());
    }

    @Override
    public String keepPassword(Path file, String text) {
        if (OutputFolder.isInside(compiler.root().resolve(file), compiler.root().resolve("golden"))) {
            throw OutsideConfinement.RULE.fault("a password cannot be kept in golden/, which is committed");
        }
        return PasswordFiles.keep(compiler.writable(file), text);
    }
}
