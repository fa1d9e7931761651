package dev.stackc.template.terraform;

import dev.stackc.source.Budget;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.source.MappedText;
import dev.stackc.source.PastLimit;
import dev.stackc.source.Provenance;
import dev.stackc.source.Span;
import dev.stackc.source.Trail;
import dev.stackc.template.Trace;
import dev.stackc.template.terraform.data.Hcl;
import dev.stackc.template.terraform.data.HclConversion;
import dev.stackc.template.terraform.syntax.HclExpr;
import dev.stackc.template.terraform.syntax.HclPart;
import dev.stackc.value.Origin;
import dev.stackc.value.Str;
import dev.stackc.value.rule.ValueFailedAddress;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Turns the parts of a template into text with a source map, and records what it met on the way. */
final class TemplateWriter {
    private static final int MOST_FAULTS = 100;

    private final Evaluation evaluation;
    private final Budget budget;
    private final Trace trace;
    private final Set<String> reads = new LinkedHashSet<>();
    private final Map<String, Diagnostic> faults = new LinkedHashMap<>();
    private @Nullable Trail trail;
    private boolean silent;

    /** Where text goes. A file's own text goes on after a fault; a string inside an expression does not. */
    private static final class Sink {
        final MappedText text = new MappedText();
        final boolean isFile;

        @Nullable
        Diagnostic caveat;

        Sink(boolean isFile) {
            this.isFile = isFile;
        }
    }

    TemplateWriter(Evaluation evaluation, Budget budget, Trace trace, @Nullable Trail trail) {
        this.evaluation = evaluation;
        this.budget = budget;
        this.trace = trace;
        this.trail = trail;
    }

    @Nullable
    Trail trail() {
        return trail;
    }

    /** The text of a whole file, or a fault with all that was wrong. */
    Str file(HclExpr.Interpolated template) {
        Sink sink = new Sink(true);
        write(template.parts(), null, sink);
        if (!faults.isEmpty()) {
            throw new Fault(List.copyOf(faults.values()));
        }
        Str text = Hcl.Text.of(Str.mapped(sink.text)).string();
        if (text.map() != null) {
            return text;
        }
        // An accent joined a letter across the edge of a tag, so the offsets no longer hold.
        MappedText composed = new MappedText();
        composed.append(text.text(), Provenance.madeBy(template.span()));
        return Str.mapped(composed);
    }

    /** The value of a template inside an expression. Its warnings wait until it is printed. */
    Hcl value(HclExpr.Interpolated template, @Nullable HclBindings bindings) {
        List<HclPart> parts = template.parts();
        if (parts.size() == 1 && parts.get(0) instanceof HclPart.Print sole) {
            return evaluation.evaluate(sole.expression(), bindings);
        }
        if (parts.size() == 1
                && parts.get(0) instanceof HclPart.Literal sole
                && !sole.text().contains("\n")) {
            return Hcl.of(sole.text());
        }
        Sink sink = new Sink(false);
        write(parts, bindings, sink);
        budget.spend(sink.text.length() / 32);
        return Hcl.Text.of(Str.mapped(sink.text).withOrigin(new Origin(null, sink.caveat)));
    }

    /** Stops or resumes the recording, and returns the earlier setting. */
    boolean silence(boolean wanted) {
        boolean before = silent;
        silent = wanted;
        return before;
    }

    void read(String variable) {
        if (!silent) {
            reads.add(variable);
        }
    }

    /** Testing an address filter's {@code False} is its proper use. */
    void decidedBy(Hcl value) {
        Diagnostic caveat = value.origin().caveat();
        if (caveat != null && !silent && !caveat.is(ValueFailedAddress.RULE)) {
            trace.warn(caveat);
        }
    }

    private void write(List<HclPart> parts, @Nullable HclBindings bindings, Sink sink) {
        for (HclPart part : parts) {
            if (sink.isFile) {
                reads.clear();
            }
            try {
                write(part, bindings, sink);
            } catch (Fault fault) {
                recover(fault.orAt(part.span()), sink);
            }
        }
    }

    private void recover(Fault fault, Sink sink) {
        if (!sink.isFile) {
            throw fault;
        }
        for (Diagnostic diagnostic : fault.diagnostics()) {
            faults.putIfAbsent(diagnostic.identity(), diagnostic);
        }
        if (fault.diagnostic().is(PastLimit.RULE)) {
            throw fault;
        }
        if (faults.size() >= MOST_FAULTS) {
            throw new Fault(List.copyOf(faults.values()));
        }
        budget.spend(100);
    }

    private void write(HclPart part, @Nullable HclBindings bindings, Sink sink) {
        budget.spend(1);
        if (part instanceof HclPart.Literal literal) {
            sink.text.append(
                    literal.text(), new Provenance(literal.span(), literal.verbatim(), trail, List.of(), null));
        } else if (part instanceof HclPart.Print print) {
            print(print.span(), evaluation.evaluate(print.expression(), bindings), sink);
        } else if (part instanceof HclPart.Choice choice) {
            boolean holds = evaluation.holds(choice.condition(), bindings);
            HclPart.Body otherwise = choice.otherwise();
            met(choice.then(), holds);
            if (otherwise != null) {
                met(otherwise, !holds);
            }
            HclPart.Body chosen = holds ? choice.then() : otherwise;
            if (chosen != null) {
                enter(chosen, Trail.Step.BRANCH, bindings, sink);
            }
        } else if (part instanceof HclPart.Repeat loop) {
            List<HclBindings> passes = evaluation.passes(loop.iteration(), bindings);
            met(loop.body(), !passes.isEmpty());
            for (HclBindings pass : passes) {
                enter(loop.body(), Trail.Step.LOOP, pass, sink);
            }
        }
    }

    private void print(Span tag, Hcl value, Sink sink) {
        if (value instanceof Hcl.Null) {
            throw Fault.evaluation("null cannot be printed").note("give it a default with coalesce, or test it first");
        }
        if (value instanceof Hcl.Items || value instanceof Hcl.Attributes) {
            throw Fault.evaluation(value.describe() + " cannot be printed")
                    .note("make a string of it with join, jsonencode or yamlencode");
        }
        budget.spend(value.weight());
        Origin origin = value.origin();
        HclConversion.toStr(value)
                .appendTo(sink.text, new Provenance(tag, false, trail, List.copyOf(reads), origin.span()));
        if (origin.caveat() != null && sink.isFile) {
            trace.warn(origin.caveat());
        } else if (sink.caveat == null) {
            sink.caveat = origin.caveat();
        }
    }

    private void met(HclPart.Body body, boolean taken) {
        if (!silent) {
            trace.branch(body.branch(), taken);
        }
    }

    private void enter(HclPart.Body body, Trail.Step step, @Nullable HclBindings bindings, Sink sink) {
        Trail outer = trail;
        trail = new Trail(step, body.branch().tag(), outer);
        try {
            write(body.parts(), bindings, sink);
        } finally {
            trail = outer;
        }
    }
}
