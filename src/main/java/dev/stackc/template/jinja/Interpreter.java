package dev.stackc.template.jinja;

import dev.stackc.filter.jinja.Namespace;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.source.Limit;
import dev.stackc.source.Provenance;
import dev.stackc.source.Span;
import dev.stackc.source.Trail;
import dev.stackc.value.Arguments;
import dev.stackc.value.None;
import dev.stackc.value.Str;
import dev.stackc.value.Undefined;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Runs statements, and records the branches taken and the trail of each piece of output. */
final class Interpreter {
    private final Render render;

    Interpreter(Render render) {
        this.render = render;
    }

    void run(List<Stmt> body, Frame frame, Output output) {
        for (int i = 0, count = body.size(); i < count; i++) {
            Stmt statement = body.get(i);
            try {
                render.budget().spend(1);
                execute(statement, frame, output);
            } catch (Fault fault) {
                // Going on after a failed assignment would only report its name as undefined.
                if (assigns(statement)) {
                    throw fault.orAt(statement.span());
                }
                output.recover(fault.orAt(statement.span()));
            } catch (StackOverflowError | OutOfMemoryError exhausted) {
                throw Limit.exhausted(exhausted).orAt(statement.span());
            }
        }
    }

    /** Runs a body one step further along the trail. */
    void run(List<Stmt> body, Frame frame, Output output, Trail.Step step, Span at) {
        Trail outer = render.trail;
        render.trail = new Trail(step, at, outer);
        try {
            run(body, frame, output);
        } finally {
            render.trail = outer;
        }
    }

    /** What a piece of work writes, as a value; undefined where it printed an undefined value. */
    Value capture(Consumer<Output> work) {
        List<String> reads = render.reads;
        Set<Diagnostic> pending = render.pending;
        render.reads = new ArrayList<>();
        render.pending = new LinkedHashSet<>();
        render.budget().enter();
        try {
            Output output = Output.captured();
            work.accept(output);
            Value value = output.value(render.context.trace());
            render.budget().spend(Costs.ofCopy(value));
            return value;
        } finally {
            render.budget().leave();
            render.reads = reads;
            render.pending = pending;
        }
    }

    private static boolean assigns(Stmt statement) {
        if (statement instanceof Stmt.If choice) {
            return choice.arms().stream().flatMap(arm -> arm.body().stream()).anyMatch(Interpreter::assigns);
        }
        return statement instanceof Stmt.Assign
                || statement instanceof Stmt.Import
                || statement instanceof Stmt.Macro
                || statement instanceof Stmt.Extends
                || (statement instanceof Stmt.Capture capture && capture.target() != null);
    }

    private void execute(Stmt statement, Frame frame, Output output) {
        if (statement instanceof Stmt.Text text) {
            if (!isSilenced(frame, output)) {
                output.add(text.text(), new Provenance(text.span(), text.verbatim(), render.trail, List.of(), null));
            }
            return;
        }
        render.reads.clear();
        render.pending.clear();
        if (statement instanceof Stmt.Print print) {
            if (!isSilenced(frame, output)) {
                Value value = render.evaluator.evaluate(print.value(), frame);
                render.budget().spend(value instanceof Str ? 0 : Costs.ofWalk(value));
                print(Handover.of(value), print.span(), output);
            }
        } else if (statement instanceof Stmt.If choice) {
            choose(choice, frame, output);
        } else if (statement instanceof Stmt.For loop) {
            loop(loop, render.evaluator.evaluate(loop.items(), frame), 1, frame, output);
        } else if (statement instanceof Stmt.Assign assign) {
            assign(assign.target(), render.evaluator.evaluate(assign.value(), frame), frame);
        } else if (statement instanceof Stmt.Capture capture) {
            captureBlock(capture, frame, output);
        } else if (statement instanceof Stmt.With with) {
            Frame inner = frame.inner();
            for (Stmt.Assign assign : with.assignments()) {
                assign(assign.target(), render.evaluator.evaluate(assign.value(), frame), inner);
            }
            run(with.body(), inner, output);
        } else if (statement instanceof Stmt.Macro macro) {
            frame.set(macro.name(), new Macro(macro, frame, render));
        } else if (statement instanceof Stmt.CallBlock block) {
            callBlock(block, frame, output);
        } else if (statement instanceof Stmt.Autoescape autoescape) {
            autoescape(autoescape, frame, output);
        } else {
            render.composition.execute(statement, frame, output);
        }
    }

    /** After {@code extends}, a template's own top level writes nothing. */
    private static boolean isSilenced(Frame frame, Output output) {
        return frame.unit.parent != null && output.equals(frame.unit.output);
    }

    void print(Value value, Span span, Output output) {
        render.reportPending();
        Diagnostic caveat = value.origin().caveat();
        if (caveat != null && value instanceof None) {
            render.context.trace().warn(caveat);
        }
        output.add(
                value,
                new Provenance(
                        span,
                        false,
                        render.trail,
                        List.copyOf(render.reads),
                        value.origin().span()));
    }

    /** In Ansible it escapes nothing that is printed, only text that is joined to markup. */
    private void autoescape(Stmt.Autoescape block, Frame frame, Output output) {
        Frame inner = frame.inner();
        inner.escapes = render.evaluator.condition(block.enabled(), frame);
        boolean outer = render.escapes;
        render.escapes = inner.escapes;
        try {
            run(block.body(), inner, output);
        } finally {
            render.escapes = outer;
        }
    }

    private void choose(Stmt.If choice, Frame frame, Output output) {
        Stmt.Arm chosen = null;
        for (Stmt.Arm arm : choice.arms()) {
            boolean taken =
                    chosen == null && (arm.condition() == null || render.evaluator.condition(arm.condition(), frame));
            render.context.trace().branch(arm.branch(), taken);
            chosen = taken ? arm : chosen;
        }
        if (chosen != null) {
            run(chosen.body(), frame, output, Trail.Step.BRANCH, chosen.branch().tag());
        }
    }

    void loop(Stmt.For loop, Value source, int depth, Frame frame, Output output) {
        if (source instanceof Str walked) {
            WalkedStrings.inLoop(walked, loop.items(), render.context.trace());
        }
        Loop state = start(loop, source, depth, frame);
        render.reportPending();
        boolean any = state.hasNext();
        render.context.trace().branch(loop.body().branch(), any);
        while (state.hasNext()) {
            render.budget().spend(3);
            Frame inner = frame.inner();
            assign(loop.target(), state.next(), inner);
            if (loop.usesLoop()) {
                inner.set("loop", state);
            }
            run(loop.body().body(), inner, output, Trail.Step.LOOP, loop.span());
        }
        Stmt.Arm otherwise = loop.otherwise();
        if (otherwise != null) {
            render.context.trace().branch(otherwise.branch(), !any);
            if (!any) {
                run(
                        otherwise.body(),
                        frame.inner(),
                        output,
                        Trail.Step.BRANCH,
                        otherwise.branch().tag());
            }
        }
    }

    private Loop start(Stmt.For loop, Value source, int depth, Frame frame) {
        Expr condition = loop.filter();
        Predicate<Value> filter = condition == null
                ? null
                : item -> {
                    Frame inner = frame.inner();
                    assign(loop.target(), item, inner);
                    return render.evaluator.condition(condition, inner);
                };
        try {
            return new Loop(
                    source,
                    filter,
                    depth,
                    loop.recursive() ? next -> capture(inner -> loop(loop, next, depth + 1, frame, inner)) : null);
        } catch (Fault fault) {
            Span written = source.origin().span();
            throw written == null
                    ? fault.orAt(loop.items().span())
                    : fault.orAt(loop.items().span()).note("the value is set at " + written.location());
        }
    }

    private void assign(Expr target, Value value, Frame frame) {
        if (target instanceof Expr.Name name) {
            frame.set(name.name(), value);
            frame.taint(name.name(), render.pending);
        } else if (target instanceof Expr.TupleOf tuple) {
            List<Value> items = value.iterate();
            if (items.size() != tuple.items().size()) {
                throw Fault.evaluation("cannot unpack " + items.size() + " values into "
                                + tuple.items().size() + " names")
                        .orAt(target.span())
                        .note(value instanceof Str ? "to loop over a dict's keys and values, add .items()" : null);
            }
            for (int i = 0; i < items.size(); i++) {
                assign(tuple.items().get(i), items.get(i), frame);
            }
        } else if (target instanceof Expr.Attribute attribute
                && Undefined.require(render.evaluator.evaluate(attribute.owner(), frame))
                        instanceof Namespace namespace) {
            namespace.set(attribute.name(), value);
        } else {
            throw Fault.evaluation("set can assign an attribute only of a namespace()")
                    .orAt(target.span());
        }
    }

    private void captureBlock(Stmt.Capture block, Frame frame, Output output) {
        Frame inner = frame.inner();
        Value value = capture(captured -> run(block.body(), inner, captured));
        if (frame.escapes && !(value instanceof Undefined)) {
            value = Str.from(value).asMarkup();
        }
        for (Expr.Applied filter : block.filters()) {
            value = render.evaluator.apply(filter, value, inner);
        }
        if (block.target() != null) {
            assign(block.target(), value, frame);
        } else {
            print(value, block.span(), output);
        }
    }

    private void callBlock(Stmt.CallBlock block, Frame frame, Output output) {
        Value callee = render.evaluator.evaluate(block.call().callee(), frame);
        Arguments written = render.calls.arguments(block.call().arguments(), frame);
        Map<String, Value> named = new LinkedHashMap<>(written.named());
        named.put("caller", new Macro(block.caller(), frame, render));
        print(
                render.calls.call(
                        callee,
                        new Arguments(written.positional(), named),
                        block.call().span()),
                block.span(),
                output);
    }
}
