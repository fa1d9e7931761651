package dev.stackc.review.diff;

import dev.stackc.document.ListNode;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.source.Budget;
import dev.stackc.source.Limit;
import dev.stackc.source.SourceFile;
import dev.stackc.value.Bool;
import dev.stackc.value.Int;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Fills in what is known before deployment, so that a changed parameter shows in the resources that it reaches. */
final class Bindings {
    private static final Pattern SUBSTITUTION = Pattern.compile("\\$\\{([^!${}][^${}]*+)}");

    private final Dialect dialect;
    private final Node root;
    private final Map<String, Node> given;
    private final Function<String, @Nullable SourceFile> files;
    private final Budget budget;
    private final Conditions conditions;

    Bindings(
            Dialect dialect,
            Node root,
            Map<String, Node> given,
            Function<String, @Nullable SourceFile> files,
            Budget budget) {
        this.dialect = dialect;
        this.root = root;
        this.given = given;
        this.files = files;
        this.budget = budget;
        this.conditions = new Conditions(dialect, root.get(dialect.conditions));
    }

    Optional<Boolean> truth(Node condition) {
        return conditions.truth(condition, operand -> resolve(operand, name -> false));
    }

    /** A parameter's value in its declared type, or null where it has none yet. */
    @Nullable
    Node parameter(String name) {
        Node declaration = Trees.at(root, dialect.parameters, name);
        Node value = given.get(name);
        if (declaration == null) {
            return null;
        }
        value = value == null || value.isNull() ? declaration.get(dialect.fallback) : value;
        if (value instanceof ScalarNode scalar && scalar.tag() == null && !scalar.isNull()) {
            value = typed(scalar, String.valueOf(Trees.text(declaration.get(dialect.type))));
        }
        return value != null && dialect.hides(declaration) ? Trees.tagged(value, Trees.HIDDEN) : value;
    }

    /** Clouds give parameters back as strings, which must equal the numbers and booleans that were sent. */
    private Node typed(ScalarNode scalar, String type) {
        Value value = Str.of(
                scalar.toValue() instanceof Bool && dialect != Dialect.HEAT
                        ? Boolean.toString(scalar.toValue().truthy())
                        : scalar.toValue().str());
        if (type.equals("boolean")) {
            value = Bool.of(Trees.isTrue(scalar));
        } else if (type.equalsIgnoreCase("number") && value.str().matches("-?\\d{1,18}")) {
            value = Int.of(Long.parseLong(value.str()));
        }
        return new ScalarNode(scalar.span(), null, value.str(), value, scalar.style());
    }

    /** A copy in which references to the resources that {@code renewed} accepts are tagged. */
    Node resolve(Node node, Predicate<String> renewed) {
        budget.spend(10);
        if (node instanceof ScalarNode) {
            return node;
        }
        if (node instanceof ListNode) {
            List<Node> items = new ArrayList<>();
            for (Node item : node.items()) {
                items.add(resolve(item, renewed));
            }

            return new ListNode(node.span(), null, items);
        }
        Node known = Trees.function(node).isEmpty() ? null : call(node.entries().get(0), renewed);
        if (known != null) {
            return known;
        }
        List<MapNode.Entry> entries = new ArrayList<>();
        for (MapNode.Entry entry : node.entries()) {
            entries.add(new MapNode.Entry(entry.key(), resolve(entry.value(), renewed)));
        }
        entries.removeIf(entry -> isNoValue(entry.value()) && !entry.name().startsWith("Fn::"));
        String tag = null;
        for (String name : named(node)) {
            tag = renewed.test(name) ? Trees.RENEWED + name : tag;
        }
        if (Trees.function(node).equals("Fn::Sub")) {
            entries.set(
                    0,
                    new MapNode.Entry(
                            entries.get(0).key(), substituted(entries.get(0).value())));
        }
        return new MapNode(node.span(), tag, entries);
    }

    private static boolean isNoValue(Node node) {
        return "AWS::NoValue".equals(Trees.text(node.get("Ref")));
    }

    private @Nullable Node call(MapNode.Entry call, Predicate<String> renewed) {
        Node argument = call.value();
        List<Node> items = argument.items();
        String text = Trees.text(argument);
        switch (dialect == Dialect.HEAT ? call.name() : "aws " + call.name()) {
            case "get_param", "aws Ref" -> {
                return charged(text != null ? parameter(text) : dialect == Dialect.HEAT ? part(items) : null);
            }
            case "get_file" -> {
                SourceFile file = text == null ? null : files.apply(text);
                return file == null ? null : Trees.string(argument.span(), Trees.FILE, file.text());
            }
            case "if", "aws Fn::If" -> {
                Optional<Boolean> truth = items.size() == 3 ? truth(items.get(0)) : Optional.empty();
                return truth.isEmpty() ? null : resolve(items.get(truth.get() ? 1 : 2), renewed);
            }
            case "aws Fn::FindInMap" -> {
                Node found = items.size() == 3 ? root.get("Mappings") : null;
                for (Node key : items) {
                    Node resolved = resolve(key, renewed);
                    found = found == null || resolved.tag() != null ? null : step(found, resolved);
                }
                return charged(found);
            }
            default -> {
                return null;
            }
        }
    }

    /** A value that is put in many places is compared in each, so each counts in full. */
    private @Nullable Node charged(@Nullable Node value) {
        if (value != null) {
            budget.spend(1);
            value.items().forEach(this::charged);
            value.entries().forEach(entry -> charged(entry.value()));
        }
        return value;
    }

    private @Nullable Node part(List<Node> path) {
        String name = path.isEmpty() ? null : Trees.text(path.get(0));
        Node whole = name == null ? null : parameter(name);
        Node found = whole;
        for (int i = 1; found != null && i < path.size(); i++) {
            found = step(found, resolve(path.get(i), other -> false));
        }
        return found != null && whole != null && Trees.HIDDEN.equals(whole.tag())
                ? Trees.tagged(found, Trees.HIDDEN)
                : found;
    }

    private static @Nullable Node step(Node container, Node key) {
        String text = Trees.text(key);
        if (text != null && container instanceof ListNode && text.matches("\\d{1,9}")) {
            int index = Integer.parseInt(text);
            return index < container.items().size() ? container.items().get(index) : null;
        }
        return text == null ? null : container.get(text);
    }

    private Node substituted(Node argument) {
        Node template = argument.items().isEmpty() ? argument : argument.items().get(0);
        Node own = argument.items().size() > 1 ? argument.items().get(1) : null;
        String text = template.string();
        if (text == null) {
            return argument;
        }
        String tag = null;
        StringBuilder filled = new StringBuilder();
        Matcher matcher = SUBSTITUTION.matcher(text);
        while (matcher.find()) {
            Node value = Trees.at(own, matcher.group(1)) != null ? null : parameter(matcher.group(1));
            String piece = Trees.text(value);
            tag = Trees.findTag(value, Trees.HIDDEN) != null ? Trees.HIDDEN : tag;
            matcher.appendReplacement(filled, Matcher.quoteReplacement(piece != null ? piece : matcher.group()));
            Limit.STRING.check(filled.length());
        }
        Node result =
                Trees.string(template.span(), tag, matcher.appendTail(filled).toString());
        return own == null ? result : new ListNode(argument.span(), null, List.of(result, own));
    }

    /** Visits the resources that a written tree refers to. */
    void references(Node node, Consumer<String> visitor) {
        named(node).forEach(visitor);
        node.items().forEach(item -> references(item, visitor));
        node.entries().forEach(entry -> references(entry.value(), visitor));
    }

    /** The resources that this very node names, if it is a function. */
    private List<String> named(Node node) {
        String function = Trees.function(node);
        if (function.isEmpty()) {
            return List.of();
        }
        Node argument = node.entries().get(0).value();
        String text = Trees.text(
                argument.items().isEmpty() ? argument : argument.items().get(0));
        List<String> names = new ArrayList<>();
        if (text != null && function.equals("Fn::Sub")) {
            Node own = argument.items().size() > 1 ? argument.items().get(1) : null;
            Matcher matcher = SUBSTITUTION.matcher(text);
            while (matcher.find()) {
                if (Trees.at(own, matcher.group(1)) == null) {
                    names.add(matcher.group(1).split("\\.", -1)[0]);
                }
            }
        } else if (text != null && function.equals("Fn::GetAtt")) {
            names.add(text.split("\\.", -1)[0]);
        } else if (text != null && List.of("get_resource", "get_attr", "Ref").contains(function)) {
            names.add(text);
        }
        names.removeIf(name -> Trees.at(root, dialect.resources, name) == null);
        return names;
    }
}
