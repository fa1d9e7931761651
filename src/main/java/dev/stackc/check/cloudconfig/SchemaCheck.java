package dev.stackc.check.cloudconfig;

import dev.stackc.check.cloudconfig.rule.CloudConfigCommand;
import dev.stackc.check.cloudconfig.rule.CloudConfigDeprecated;
import dev.stackc.check.cloudconfig.rule.CloudConfigPermissions;
import dev.stackc.check.cloudconfig.rule.CloudConfigSchema;
import dev.stackc.check.cloudconfig.rule.CloudConfigTolerated;
import dev.stackc.check.cloudconfig.rule.CloudConfigUnknownKey;
import dev.stackc.document.ListNode;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Placeholder;
import dev.stackc.source.Spelling;
import dev.stackc.value.Int;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Checks a value against the part of JSON Schema draft 4 that cloud-init uses, in the terms of cloud-config. */
final class SchemaCheck {
    private final List<Diagnostic> found = new ArrayList<>();

    private final boolean embedded;

    private SchemaCheck(boolean embedded) {
        this.embedded = embedded;
    }

    /** What is wrong with the value of a key. In {@code embedded} user data, what works all the same is a warning. */
    static List<Diagnostic> of(MapNode.Entry entry, Node schema, boolean embedded) {
        SchemaCheck check = new SchemaCheck(embedded);
        check.value(entry.value(), schema, new Subject(entry.key(), false));
        return check.found;
    }

    /** The key that a value stands under, directly or as an item of its list. */
    private record Subject(ScalarNode key, boolean isItem) {
        String name() {
            return isItem ? "an item of \"" + key.text() + "\"" : "\"" + key.text() + "\"";
        }
    }

    private void value(Node node, Node schema, Subject subject) {
        if (node.string() != null && Placeholder.isIn(node.string())) {
            return;
        }
        if (!JsonTypes.fits(node, schema)) {
            found.add(wrongType(node, JsonTypes.allowed(schema), subject));
            return;
        }
        for (MapNode.Entry keyword : schema.entries()) {
            Node argument = keyword.value();
            switch (keyword.name()) {
                case "allOf" -> argument.items().forEach(part -> value(node, part, subject));
                case "oneOf", "anyOf" ->
                    alternatives(node, argument.items(), keyword.name().equals("oneOf"), subject);
                case "deprecated_version" ->
                    found.add(Diagnostic.of(
                            CloudConfigDeprecated.RULE,
                            subject.isItem() ? node.span() : subject.key().span(),
                            subject.name() + (schema.get("enum") != null ? " with this value" : "")
                                    + " is deprecated since cloud-init " + argument.string()));
                default -> {
                    String problem = Constraints.problem(keyword.name(), argument, node);
                    if (problem != null) {
                        Diagnostic fault =
                                Diagnostic.of(CloudConfigSchema.RULE, node.span(), subject.name() + " " + problem);
                        found.add(
                                embedded
                                                && node instanceof ListNode
                                                && node.items().isEmpty()
                                        ? Tolerance.warning(fault)
                                        : fault);
                    }
                }
            }
        }
        items(node, schema, subject);
        if (node instanceof MapNode mapping) {
            entries(mapping, schema, subject);
        }
    }

    private void items(Node node, Node schema, Subject subject) {
        Node items = schema.get("items");
        for (int i = 0; items != null && i < node.items().size(); i++) {
            Node own = !(items instanceof ListNode)
                    ? items
                    : i < items.items().size() ? items.items().get(i) : schema.get("additionalItems");
            if (own instanceof MapNode) {
                value(node.items().get(i), own, new Subject(subject.key(), true));
            } else if (own != null && !own.toValue().truthy()) {
                found.add(Diagnostic.of(
                        CloudConfigSchema.RULE,
                        node.items().get(i).span(),
                        subject.name() + " takes at most " + i + " items"));
                return;
            }
        }
    }

    private void entries(MapNode mapping, Node schema, Subject subject) {
        List<String> known = schema.get("properties") instanceof MapNode properties ? properties.names() : List.of();
        Set<String> misspelt = new HashSet<>();
        for (MapNode.Entry entry : mapping.entries()) {
            List<Node> schemas = schemasOf(entry.name(), schema);
            Node others = schema.get("additionalProperties");
            if (schemas.isEmpty() && others instanceof MapNode) {
                schemas.add(others);
            } else if (schemas.isEmpty() && others != null && !others.toValue().truthy()) {
                found.add(Tolerance.unlessMisspelt(unknownKey(entry.key(), subject.name(), known), embedded));
                misspelt.add(String.valueOf(Spelling.nearest(entry.name(), known)));
            }
            for (Node own : schemas) {
                value(entry.value(), own, new Subject(entry.key(), false));
            }
        }
        Node required = schema.get("required");
        for (Node name : required == null ? List.<Node>of() : required.items()) {
            String key = name.toValue().str();
            if (mapping.get(key) == null && !misspelt.contains(key)) {
                found.add(Diagnostic.of(
                        CloudConfigSchema.RULE, mapping.span(), subject.name() + " needs \"" + key + "\""));
            }
        }
    }

    private static List<Node> schemasOf(String key, Node schema) {
        List<Node> schemas = new ArrayList<>();
        Node named = schema.get("properties") instanceof MapNode properties ? properties.get(key) : null;
        if (named != null) {
            schemas.add(named);
        }
        Node patterns = schema.get("patternProperties");
        for (MapNode.Entry pattern : patterns == null ? List.<MapNode.Entry>of() : patterns.entries()) {
            if (Constraints.matches(pattern.name(), key)) {
                schemas.add(pattern.value());
            }
        }
        return schemas;
    }

    /** Where no alternative fits, reports the one that came nearest, among those of the right type. */
    private void alternatives(Node node, List<Node> schemas, boolean exactlyOne, Subject subject) {
        List<List<Diagnostic>> passed = new ArrayList<>();
        List<Diagnostic> nearest = null;
        Set<String> types = new LinkedHashSet<>();
        for (Node schema : schemas) {
            types.addAll(JsonTypes.allowed(schema));
            SchemaCheck attempt = new SchemaCheck(embedded);
            attempt.value(node, schema, subject);
            if (errors(attempt.found) == 0) {
                passed.add(attempt.found);
            } else if (JsonTypes.fits(node, schema) && (nearest == null || errors(attempt.found) < errors(nearest))) {
                nearest = attempt.found;
            }
        }
        if (exactlyOne && passed.size() > 1 && !Placeholder.isIn(node.span().text())) {
            found.add(Diagnostic.of(
                    CloudConfigSchema.RULE, node.span(), subject.name() + " mixes forms that exclude each other"));
        } else if (!passed.isEmpty()) {
            found.addAll(passed.get(0));
        } else {
            found.addAll(nearest != null ? nearest : List.of(wrongType(node, types, subject)));
        }
    }

    private static long errors(List<Diagnostic> diagnostics) {
        return diagnostics.stream()
                .filter(each -> each.isError() || each.is(CloudConfigTolerated.RULE))
                .count();
    }

    static Diagnostic unknownKey(ScalarNode key, String owner, Collection<String> known) {
        return Diagnostic.of(CloudConfigUnknownKey.RULE, key.span(), "\"" + key.text() + "\" is not a key of " + owner)
                .note(Spelling.hint(key.text(), known));
    }

    private Diagnostic wrongType(Node node, Collection<String> types, Subject subject) {
        Diagnostic fault = describeWrongType(node, types, subject);
        boolean leftEmpty = node.isNull() && !subject.isItem() && types.contains("array");
        return embedded && (leftEmpty || Tolerance.readsAsMeant(subject.key().text(), node, types))
                ? Tolerance.warning(fault)
                : fault;
    }

    private static Diagnostic describeWrongType(Node node, Collection<String> types, Subject subject) {
        String key = subject.key().text();
        if (key.equals("permissions") && node instanceof ScalarNode mode && mode.toValue() instanceof Int number) {
            String digits = mode.text().startsWith("0") ? mode.text() : "0" + mode.text();
            return Diagnostic.of(
                            CloudConfigPermissions.RULE,
                            node.span(),
                            "permissions must be a quoted string; this number is mode 0"
                                    + number.toBigInteger().toString(8))
                    .note("write '" + digits + "'");
        }
        if (subject.isItem() && (key.equals("runcmd") || key.equals("bootcmd")) && node instanceof MapNode) {
            return Diagnostic.of(
                            CloudConfigCommand.RULE,
                            node.span(),
                            "this command became a mapping, because it holds \": \"")
                    .note("quote the whole command, or write it as a block after |");
        }
        boolean quotable = types.contains("string") && node instanceof ScalarNode && !node.isNull();
        return Diagnostic.of(
                        CloudConfigSchema.RULE,
                        node.isNull() && !subject.isItem() ? subject.key().span() : node.span(),
                        subject.name() + " must be " + JsonTypes.describe(types) + ", not " + node.describe())
                .note(quotable ? "quote it to make it a string" : null);
    }
}
