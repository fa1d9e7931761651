package dev.stackc.policy;

import dev.stackc.document.Document;
import dev.stackc.document.ListNode;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.policy.rule.PolicyInvalid;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.source.Severity;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import dev.stackc.source.Spelling;
import dev.stackc.source.Wording;
import dev.stackc.template.jinja.Formula;
import dev.stackc.template.jinja.JinjaEngine;
import dev.stackc.value.Bool;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads one policy file, and reports all that is wrong with it at once. */
final class PolicyReader {
    private static final List<String> KEYS =
            List.of("id", "for", "require", "when", "message", "severity", "each", "let");

    private final JinjaEngine engine;
    private final boolean bundled;
    private final List<Diagnostic> errors = new ArrayList<>();

    private PolicyReader(JinjaEngine engine, boolean bundled) {
        this.engine = engine;
        this.bundled = bundled;
    }

    static List<Policy> read(SourceFile file, JinjaEngine engine, boolean bundled) {
        PolicyReader reader = new PolicyReader(engine, bundled);
        Document document = Document.parse(file);
        reader.errors.addAll(document.duplicateWarnings(PolicyInvalid.RULE));
        Node root = document.root();
        if (!(root instanceof ListNode) && !root.isNull()) {
            reader.invalid(
                    root,
                    "a policy file must be a list, but this is " + root.describe(),
                    "start each policy with \"- id:\"");
        }
        List<Policy> policies = new ArrayList<>();
        for (Node entry : root.items()) {
            Policy policy = reader.policy(entry);
            if (policy != null) {
                policies.add(policy);
            }
        }
        if (!reader.errors.isEmpty()) {
            throw new Fault(reader.errors);
        }
        return List.copyOf(policies);
    }

    private @Nullable Policy policy(Node entry) {
        if (!hasItsKeys(entry) || !(entry.get("id") instanceof ScalarNode id)) {
            return null;
        }
        if (!id.text().matches("[A-Za-z0-9][\\w.-]*")) {
            invalid(
                    id,
                    "an id is made of letters, digits, dots, hyphens and underscores",
                    "\"policy/\" is put before it");
        } else if (List.of("invalid", "undecided").contains(id.text())) {
            invalid(id, "policy/" + id.text() + " is a rule of stackc's own", null);
        }
        List<TypePattern> types = new ArrayList<>();
        for (ScalarNode type : scalars(entry, "for")) {
            types.add(new TypePattern(type.text(), type.span()));
        }
        return new Policy(
                "policy/" + id.text(),
                id.span(),
                List.copyOf(types),
                definitions(entry.get("let")),
                formulas(entry, "when"),
                formulas(entry, "each"),
                formulas(entry, "require"),
                message(entry.get("message")),
                severity(entry.get("severity")),
                bundled);
    }

    private boolean hasItsKeys(Node entry) {
        if (!(entry instanceof MapNode)) {
            invalid(entry, "a policy must be a mapping, but this is " + entry.describe(), null);
            return false;
        }
        int before = errors.size();
        for (MapNode.Entry each : entry.entries()) {
            Node value = each.value();
            if (!KEYS.contains(each.name())) {
                String hint = Spelling.hint(each.name(), KEYS);
                invalid(
                        each.key(),
                        Wording.quote(each.name()) + " is not a key of a policy",
                        hint != null ? hint : "its keys are " + String.join(", ", KEYS));
            } else if (value.isNull()
                    || (value instanceof ListNode && value.items().isEmpty())) {
                invalid(each.key(), Wording.quote(each.name()) + " is empty", null);
            } else if (List.of("id", "message", "severity").contains(each.name()) && !(value instanceof ScalarNode)) {
                notSingle(value, each.name());
            }
        }
        // A key that is missing because it is misspelt is one fault.
        for (String key : errors.size() == before ? KEYS.subList(0, 3) : List.<String>of()) {
            if (entry.get(key) == null) {
                invalid(entry, "a policy needs " + Wording.quote(key), null);
            }
        }
        return errors.size() == before;
    }

    /** A list of scalars, or one alone. */
    private List<ScalarNode> scalars(Node policy, String key) {
        Node value = policy.get(key);
        List<ScalarNode> scalars = new ArrayList<>();
        for (Node item : value == null ? List.<Node>of() : value instanceof ListNode ? value.items() : List.of(value)) {
            if (item instanceof ScalarNode scalar) {
                scalars.add(scalar);
            } else {
                notSingle(item, key);
            }
        }
        return scalars;
    }

    private List<Formula> formulas(Node policy, String key) {
        List<Formula> formulas = new ArrayList<>();
        for (ScalarNode written : scalars(policy, key)) {
            parse(written, () -> formulas.add(formula(written)));
        }
        return List.copyOf(formulas);
    }

    private Map<String, Formula> definitions(@Nullable Node let) {
        Map<String, Formula> definitions = new HashMap<>();
        if (let != null && !(let instanceof MapNode)) {
            invalid(let, "\"let\" must be a mapping of names to expressions, but is " + let.describe(), null);
        }
        for (MapNode.Entry entry : let == null ? List.<MapNode.Entry>of() : let.entries()) {
            if (PolicyScope.OWN_NAMES.contains(entry.name())) {
                invalid(entry.key(), Wording.quote(entry.name()) + " has a meaning already", null);
            } else if (entry.value() instanceof ScalarNode written) {
                parse(written, () -> definitions.put(entry.name(), formula(written)));
            } else {
                notSingle(entry.value(), entry.name());
            }
        }
        return Map.copyOf(definitions);
    }

    private Formula formula(ScalarNode written) {
        if (written.toValue() instanceof Bool flag) {
            return new Formula(engine, SourceFile.of("policy", flag.repr()).firstLine());
        }
        SourceFile file = written.asFile(written.span().file().name());
        Span text = file.span(0, file.text().length()).stripped();
        boolean delimited = text.text().startsWith("{{") && text.text().endsWith("}}");
        return new Formula(engine, delimited ? file.span(text.start() + 2, text.end() - 2) : text);
    }

    private @Nullable SourceFile message(@Nullable Node node) {
        if (!(node instanceof ScalarNode written)) {
            return null;
        }
        SourceFile template = written.asFile(written.span().file().name());
        if (!bundled) {
            parse(written, () -> engine.prepare(template));
        }
        return template;
    }

    private Severity severity(@Nullable Node node) {
        if (node != null && !"error".equals(node.string()) && !"warning".equals(node.string())) {
            invalid(node, "\"severity\" must be error or warning", null);
        }
        return node != null && "warning".equals(node.string()) ? Severity.WARNING : Severity.ERROR;
    }

    private void parse(ScalarNode written, Runnable step) {
        try {
            step.run();
        } catch (Fault fault) {
            Diagnostic cause = fault.orAt(written.span()).diagnostic();
            errors.add(Diagnostic.of(PolicyInvalid.RULE, cause.span(), cause.message())
                    .withNotes(cause.notes()));
        }
    }

    private void notSingle(Node node, String key) {
        invalid(
                node,
                Wording.quote(key) + " must be a single value, but is " + node.describe(),
                "put it in quotes if it starts with a bracket or a brace, or holds a colon");
    }

    private void invalid(Node node, String message, @Nullable String note) {
        errors.add(Diagnostic.of(PolicyInvalid.RULE, node.span(), message).note(note));
    }
}
