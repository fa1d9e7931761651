package dev.stackc.project;

import dev.stackc.document.ListNode;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.source.Spelling;
import dev.stackc.source.rule.ProjectInvalid;
import dev.stackc.source.rule.ProjectUnknownKey;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads nodes of the project file as the shapes that they must have, and collects what is wrong with them. */
final class Shapes {
    private final List<Diagnostic> errors = new ArrayList<>();

    void invalid(Node node, String message, @Nullable String note) {
        errors.add(Diagnostic.of(ProjectInvalid.RULE, node.span(), message).note(note));
    }

    void add(Diagnostic error) {
        errors.add(error);
    }

    /** Whether a name holds no control character and no half of a surrogate pair, so that a file can bear it. */
    static boolean isPrintable(String name) {
        for (int at = 0; at < name.length(); at = name.offsetByCodePoints(at, 1)) {
            int type = Character.getType(name.codePointAt(at));
            if (type == Character.CONTROL || type == Character.SURROGATE) {
                return false;
            }
        }
        return true;
    }

    int errorCount() {
        return errors.size();
    }

    void failOnErrors() {
        if (!errors.isEmpty()) {
            errors.sort(Comparator.comparingInt(
                    error -> error.span() == null ? 0 : error.span().start()));
            throw new Fault(errors);
        }
    }

    /** A mapping with keys of the author's choice; empty where it is absent or no mapping. */
    List<MapNode.Entry> entries(@Nullable Node node, String what) {
        if (node != null && !node.isNull() && !(node instanceof MapNode)) {
            invalid(node, what + " must be a mapping, not " + node.describe(), null);
        }
        return node == null ? List.of() : node.entries();
    }

    /** Checks that a node is a mapping with only the given keys, and that it has the first {@code required} of them. */
    void keys(Node node, String what, int required, List<String> known) {
        int before = errors.size();
        for (MapNode.Entry entry : entries(node, what)) {
            if (!known.contains(entry.name())) {
                String hint = Spelling.hint(entry.name(), known);
                errors.add(Diagnostic.of(
                                ProjectUnknownKey.RULE,
                                entry.key().span(),
                                "\"" + entry.name() + "\" is not a key of " + what)
                        .note(hint != null ? hint : "its keys are " + String.join(", ", known)));
            }
        }
        // A key that is missing because it is misspelt is one fault.
        for (String key : errors.size() == before ? known.subList(0, required) : List.<String>of()) {
            Node value = node.get(key);
            if (value == null || value.isNull()) {
                invalid(node, what + " needs \"" + key + "\"", null);
            }
        }
    }

    @Nullable
    ScalarNode scalar(@Nullable Node node, String what) {
        if (node == null || node.isNull()) {
            return null;
        }
        if (node instanceof ScalarNode scalar) {
            return scalar;
        }
        invalid(node, what + " must be a single value, not " + node.describe(), null);
        return null;
    }

    /** A list of scalars, or one alone. */
    List<ScalarNode> scalars(@Nullable Node node, String what) {
        List<ScalarNode> scalars = new ArrayList<>();
        for (Node item : node == null ? List.<Node>of() : node instanceof ListNode ? node.items() : List.of(node)) {
            ScalarNode scalar = scalar(item, "each entry of " + what);
            if (scalar != null) {
                scalars.add(scalar);
            }
        }
        return List.copyOf(scalars);
    }

    /** The index of a word among those allowed, or -1. */
    int choice(@Nullable Node node, String what, List<String> allowed) {
        ScalarNode scalar = scalar(node, what);
        int index = scalar == null ? -1 : allowed.indexOf(scalar.text());
        if (scalar != null && index < 0) {
            invalid(
                    scalar,
                    what + " must be one of " + String.join(", ", allowed),
                    Spelling.hint(scalar.text(), allowed));
        }
        return index;
    }
}
