package dev.stackc.check.cloudformation.value;

import dev.stackc.check.cloudformation.index.IndexedTemplate;
import dev.stackc.check.cloudformation.index.Terms;
import dev.stackc.check.cloudformation.rule.property.CloudFormationResolvedValue;
import dev.stackc.document.ListNode;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.schema.Schema;
import dev.stackc.schema.SchemaWalker;
import dev.stackc.schema.Subject;
import dev.stackc.schema.Violation;
import dev.stackc.schema.Violation.Breach;
import dev.stackc.source.Placeholder;
import dev.stackc.source.Span;
import dev.stackc.stack.Resource;
import dev.stackc.stack.Term;
import dev.stackc.stack.cloudformation.template.Section;
import dev.stackc.stack.cloudformation.template.ShortTags;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/**
 * Holds a resource's properties against its schemas once more, with the values that its functions give. Only what is
 * certain, and breaks the type's own schema, is an error.
 */
public final class ResolvedValues {
    private final IndexedTemplate template;
    private final Resource resource;

    /** Whether the parameters were given no values, and have their defaults. */
    private final boolean assumed;

    private final IdentityHashMap<Node, Span> origins = new IdentityHashMap<>();

    private ResolvedValues(IndexedTemplate template, Resource resource, boolean assumed) {
        this.template = template;
        this.resource = resource;
        this.assumed = assumed;
    }

    /** For a resource that has no fault as it is written. */
    public static void check(Resource resource, IndexedTemplate template, boolean assumed) {
        Node facts = template.catalog().type(resource.type());
        if (facts != null && (!assumed || resource.presence().isCreated())) {
            new ResolvedValues(template, resource, assumed).check(Schema.of(facts));
        }
    }

    private void check(Schema schema) {
        Node properties = node(resource.properties());
        if (origins.isEmpty()
                && (!template.hasValues()
                        || template.declared(Section.CONDITIONS).isEmpty())) {
            return;
        }
        SchemaWalker walker = ValueCheck.walker(template, true);
        Subject whole = new Subject(resource.type(), ScalarNode.verbatim(resource.span()));
        boolean certain = !assumed && (resource.presence().isCreated() || !template.hasValues());
        for (Violation each : walker.violations(properties, schema, whole)) {
            report(each, certain);
        }
        for (FurtherSchema further : FurtherSchema.of(schema, properties, whole, template)) {
            if (!further.isPolicy()) {
                for (Violation each : walker.violations(further.value(), further.schema(), further.subject())) {
                    report(each, false);
                }
            }
        }
    }

    private void report(Violation violation, boolean certain) {
        Span origin = origins.get(violation.value());
        if (violation.value().isNull()
                || violation.breach() == Breach.UNKNOWN_KEY
                || violation.breach() == Breach.SYNTAX
                || (origin == null && (assumed || !template.hasValues()))) {
            return;
        }
        // A template on its own often has a mapping of blanks for its user to fill in.
        boolean refused = certain
                && (origin != null || violation.breach() == Breach.MISSING_KEY)
                && violation.breach() != Breach.CONFLICT
                && (template.hasValues() || violation.node().span().equals(origin));
        String note = origin == null || origin.equals(violation.node().span())
                ? null
                : (assumed ? "unless the parameter is given, the value comes from " : "the value comes from ")
                        + origin.origin().location();
        template.findings()
                .report(
                        refused ? ValueCheck.ruleOf(violation) : CloudFormationResolvedValue.RULE,
                        violation.node(),
                        violation.message(),
                        note == null
                                ? violation.note()
                                : violation.note() == null ? note : violation.note() + "; " + note);
    }

    /** The value as a template would have it written out, with a placeholder for what is unknown. */
    private Node node(Term term) {
        Span span = term.span();
        if (term instanceof Term.Fields) {
            List<MapNode.Entry> entries = new ArrayList<>();
            for (Map.Entry<String, Term.Field> field : term.fields().entrySet()) {
                entries.add(new MapNode.Entry(
                        ShortTags.string(field.getKey(), field.getValue().key()),
                        node(field.getValue().value())));
            }
            return new MapNode(span, null, entries);
        }
        if (term instanceof Term.Items) {
            List<Node> items = new ArrayList<>();
            for (Term item : term.items()) {
                items.add(node(item));
            }
            return new ListNode(span, null, items);
        }
        return term instanceof Term.Scalar scalar && !scalar.hidden() ? scalar(scalar) : open(term);
    }

    private Node scalar(Term.Scalar scalar) {
        ScalarNode literal = scalar.literal();
        if (literal != null && scalar.span().equals(scalar.written())) {
            return literal;
        }
        // Most services read an empty string as no value, which is how templates make a parameter optional.
        if (scalar.isNull() || scalar.value().str().isEmpty()) {
            return choice(ShortTags.string(Placeholder.UNKNOWN, scalar.span()), noValue(scalar.span()));
        }
        String text = literal != null ? literal.text() : scalar.value().str();
        Node node = new ScalarNode(scalar.span(), null, text, scalar.value(), ScalarNode.Style.PLAIN);
        origins.put(node, scalar.written());
        return node;
    }

    private Node open(Term term) {
        Node unknown = ShortTags.string(Placeholder.UNKNOWN, term.span());
        List<Term> branches = Terms.branches(term);
        if (branches.isEmpty()) {
            return unknown;
        }
        // A parameter's value may be meant only for the branch that is taken.
        return assumed || template.hasValues()
                ? choice(unknown, noValue(term.span()))
                : choice(branch(branches.get(0)), branch(branches.get(1)));
    }

    private Node branch(Term branch) {
        return branch.isNull() ? noValue(branch.span()) : node(branch);
    }

    private static Node noValue(Span span) {
        return call("Ref", ShortTags.string("AWS::NoValue", span));
    }

    private static Node choice(Node first, Node second) {
        return call(
                "Fn::If",
                new ListNode(
                        first.span(),
                        null,
                        List.of(ShortTags.string(Placeholder.UNKNOWN, first.span()), first, second)));
    }

    private static Node call(String function, Node argument) {
        return new MapNode(
                argument.span(),
                null,
                List.of(new MapNode.Entry(ShortTags.string(function, argument.span()), argument)));
    }
}
