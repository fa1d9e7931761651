package dev.stackc.template.terraform;

import dev.stackc.document.ListNode;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.source.Budget;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.source.PastLimit;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import dev.stackc.source.rule.VarsInvalid;
import dev.stackc.template.Trace;
import dev.stackc.template.terraform.data.Hcl;
import dev.stackc.template.terraform.data.HclBridge;
import dev.stackc.template.terraform.data.HclConversion;
import dev.stackc.template.terraform.syntax.HclExpr;
import dev.stackc.template.terraform.syntax.HclTemplate;
import dev.stackc.template.terraform.syntax.ShellCollision;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads a {@code .tfvars} file into the same tree as a YAML variable file. */
public final class TfvarsReader {
    private final Evaluation evaluation = new Evaluation(new Isolation(), new Budget(), new Trace(), null);

    /** As in Terraform, values may use operators, but no variables and no functions. */
    private static final class Isolation implements Surroundings {
        @Override
        public Hcl variable(HclExpr.Reference reference) {
            String hint = ShellCollision.hint(reference.span());
            throw Fault.evaluation("a .tfvars file cannot refer to variables")
                    .note(hint == null ? "a string needs double quotes" : hint);
        }

        @Override
        public Hcl call(String function, List<Hcl> arguments, Span site) {
            throw Fault.evaluation("a .tfvars file cannot call functions");
        }
    }

    private TfvarsReader() {}

    public static MapNode read(SourceFile file) {
        try {
            refuseBareCarriageReturns(file);
            List<HclExpr.Pair> attributes = HclTemplate.parseAttributes(file);
            refuseRepeats(attributes);
            return new TfvarsReader().mapping(file.span(0, file.text().length()), attributes);
        } catch (Fault fault) {
            Diagnostic found = fault.orAt(file.firstLine()).diagnostic();
            throw new Fault(
                    found.is(PastLimit.RULE)
                            ? found
                            : Diagnostic.of(VarsInvalid.RULE, found.span(), found.message())
                                    .withNotes(found.notes()));
        }
    }

    /** Terraform ends no line there, so a comment would swallow the rest of the file. */
    private static void refuseBareCarriageReturns(SourceFile file) {
        String text = file.text();
        for (int at = text.indexOf('\r'); at >= 0; at = text.indexOf('\r', at + 1)) {
            if (!text.startsWith("\n", at + 1)) {
                throw new Fault(
                                VarsInvalid.RULE,
                                file.span(at, at + 1),
                                "this line ends with CR alone, which Terraform does not take for a line end")
                        .note("save the file with LF or CRLF line ends");
            }
        }
    }

    private static void refuseRepeats(List<HclExpr.Pair> attributes) {
        Map<String, Span> seen = new HashMap<>();
        for (HclExpr.Pair attribute : attributes) {
            Span name = attribute.key().span();
            Span first = seen.putIfAbsent(name.text(), name);
            if (first != null) {
                throw new Fault(
                        VarsInvalid.RULE, name, "\"" + name.text() + "\" is already set at line " + first.line());
            }
        }
    }

    private MapNode mapping(Span span, List<HclExpr.Pair> pairs) {
        List<MapNode.Entry> entries = new ArrayList<>();
        for (HclExpr.Pair pair : pairs) {
            entries.add(new MapNode.Entry(
                    scalar(pair.key().span(), Hcl.of(evaluation.key(pair.key(), null))), node(pair.value())));
        }
        return new MapNode(span, null, entries);
    }

    /** Lists and maps that are written out keep the place of every item. */
    private Node node(HclExpr expression) {
        if (expression instanceof HclExpr.ObjectOf object) {
            return mapping(object.span(), object.pairs());
        }
        if (expression instanceof HclExpr.TupleOf tuple) {
            List<Node> items = new ArrayList<>();
            for (HclExpr item : tuple.items()) {
                items.add(node(item));
            }
            return new ListNode(tuple.span(), null, items);
        }
        return computed(expression.span(), evaluation.evaluate(expression, null));
    }

    private static Node computed(Span span, Hcl value) {
        if (value instanceof Hcl.Attributes attributes) {
            List<MapNode.Entry> entries = new ArrayList<>();
            for (Map.Entry<String, Hcl> entry : attributes.entries().entrySet()) {
                entries.add(new MapNode.Entry(scalar(span, Hcl.of(entry.getKey())), computed(span, entry.getValue())));
            }
            return new MapNode(span, null, entries);
        }
        if (value instanceof Hcl.Items) {
            List<Node> items = new ArrayList<>();
            for (Hcl item : value.parts()) {
                items.add(computed(span, item));
            }
            return new ListNode(span, null, items);
        }
        return scalar(span, value);
    }

    private static ScalarNode scalar(Span span, Hcl value) {
        String source = span.file().text();
        ScalarNode.Style style = source.startsWith("\"", span.start())
                ? ScalarNode.Style.DOUBLE_QUOTED
                : source.startsWith("<<", span.start()) ? ScalarNode.Style.LITERAL : ScalarNode.Style.PLAIN;
        String text = value instanceof Hcl.Null ? "null" : HclConversion.toText(value);
        return new ScalarNode(span, null, text, HclBridge.toVariable(value), style);
    }
}
