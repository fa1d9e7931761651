package dev.stackc.playbook.scope;

import dev.stackc.document.Node;
import dev.stackc.document.Nodes;
import dev.stackc.document.ScalarNode;
import dev.stackc.filter.ansible.Switches;
import dev.stackc.playbook.rule.PlaybookFailed;
import dev.stackc.playbook.state.RunState;
import dev.stackc.playbook.state.TaskView;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.source.Sandbox;
import dev.stackc.template.RenderContext;
import dev.stackc.value.Bool;
import dev.stackc.value.Deferred;
import dev.stackc.value.None;
import dev.stackc.value.Omit;
import dev.stackc.value.Str;
import dev.stackc.value.Undefined;
import dev.stackc.value.Value;
import dev.stackc.vars.Scope;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Evaluates the parts of one task, for one host and one item. */
public final class TaskScope {
    private final RunState run;
    private final TaskView view;
    private final Scope scope;
    private final RenderContext context;

    /**
     * How a list of conditions came out.
     *
     * @param failed the first that is false, if one is
     * @param doubt where none is false, why one of them is not known
     */
    public record Decision(@Nullable Node failed, @Nullable Undefined doubt) {}

    TaskScope(RunState run, TaskView view) {
        this.run = run;
        this.view = view;
        this.scope = run.controller().scope(view.tiers());
        this.context = view.applyTo(run.controller().context(scope));
    }

    public TaskView view() {
        return view;
    }

    public Scope variables() {
        return scope;
    }

    public RenderContext context() {
        return context;
    }

    /** The project's files, under those that the run has written. */
    public Sandbox files() {
        return context.sandbox();
    }

    public Value lazy(Node node) {
        return scope.lazy(node, context);
    }

    /** Throws a fault where any part of it is unknown. */
    public Value value(Node node) {
        return scope.evaluate(node, context);
    }

    /** A value in which the unknown parts, or the whole, stay undefined. */
    public Value known(Node node) {
        try {
            Value value = run.unknowns().knownParts(new Deferred(() -> lazy(node)));
            return value instanceof Undefined unknown ? placed(unknown, node) : value;
        } catch (Fault fault) {
            throw fault.orAt(node.span());
        }
    }

    private static Undefined placed(Undefined unknown, Node node) {
        return ((Undefined.Used) unknown.fail().orAt(node.span())).value();
    }

    /** A keyword that is true or false, or a template for that. An unknown one counts as absent. */
    public boolean flag(@Nullable Node node, boolean otherwise) {
        Value value = node == null ? Omit.OMIT : known(node);
        return (value instanceof Omit || value instanceof Undefined) ? otherwise : Switches.isOn(value);
    }

    /** One false condition decides, even after one that is not known. */
    public Decision decide(List<Node> conditions) {
        Undefined doubt = null;
        for (Node condition : conditions) {
            try {
                if (!holds(condition)) {
                    return new Decision(condition, null);
                }
            } catch (Fault fault) {
                Undefined cause = run.unknowns().causeOf(fault.orAt(condition.span()));
                if (cause == null && doubt == null) {
                    throw fault.orAt(condition.span());
                }
                doubt = doubt != null ? doubt : cause;
            }
        }
        return new Decision(null, doubt);
    }

    private boolean holds(Node condition) {
        Value value = condition.toValue();
        if (condition instanceof ScalarNode written
                && value instanceof Str
                && !written.text().isBlank()) {
            String text = written.text().strip();
            boolean delimited =
                    (text.startsWith("{{") || text.startsWith("{%")) && (text.endsWith("}}") || text.endsWith("%}"));
            value = delimited
                    ? Undefined.require(lazy(written))
                    : run.controller().templates().condition(written, context);
            // What such a template gives is an expression in its turn.
            if (delimited
                    && value instanceof Str expression
                    && !expression.text().isBlank()) {
                value = run.controller()
                        .templates()
                        .condition(Nodes.scalar(Str.of(expression.text().strip()), written.span()), context);
            }
        } else if (value instanceof Str || value instanceof None) {
            value = Str.of("empty");
        }
        if (Undefined.require(value) instanceof Bool || run.allowsBrokenConditions()) {
            return value.truthy();
        }
        throw new BrokenCondition(condition, value);
    }

    /** A condition whose value is no boolean, which Ansible refuses since 2.19. */
    public static final class BrokenCondition extends Fault {
        BrokenCondition(Node condition, Value value) {
            super(Diagnostic.of(
                            PlaybookFailed.RULE,
                            condition.span(),
                            "a condition must be true or false, and this is " + value.describe())
                    .note("add | bool or a comparison, or set allow_broken_conditionals in ansible.cfg"));
        }
    }
}
