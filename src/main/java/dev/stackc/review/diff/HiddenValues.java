package dev.stackc.review.diff;

import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.source.SourceFile;
import dev.stackc.stack.Platform;
import dev.stackc.stack.ResolvedStack;
import dev.stackc.stack.Resource;
import dev.stackc.stack.Term;
import dev.stackc.stack.cloudformation.template.WrittenValues;
import dev.stackc.value.Bool;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The hidden and {@code NoEcho} parameters of stacks. A resolved value carries its own mark; this finds the same value
 * upstream of the mark, where a template, an environment or the project writes it.
 */
public final class HiddenValues {
    /** A shorter value turns up in other text by chance. */
    private static final int DISTINCTIVE = 4;

    private final Set<String> names = new HashSet<>();
    private final Set<String> values = new HashSet<>();

    /** Adds those of every template of a stack, used or not. */
    public void add(StackFiles stack) {
        Platform platform = stack.inputs().platform();
        for (SourceFile template : stack.templates().values()) {
            for (MapNode.Entry parameter :
                    WrittenValues.entries(stack.root(template).get(platform.key("parameters")))) {
                if (platform.hides(parameter.value())) {
                    names.add(parameter.name());
                    Node standard = parameter.value().get(platform.key("default"));
                    addScalars(standard == null ? List.of() : List.of(Term.data(standard)), true);
                }
            }
        }
        if (!names.isEmpty()) {
            addScalars(stack.resolved().parameters().values(), false);
            for (Resource resource : stack.resolved().all()) {
                ResolvedStack nested = resource.nested();
                addScalars(nested == null ? List.of() : nested.parameters().values(), false);
            }
        }
    }

    private void addScalars(Collection<Term> terms, boolean all) {
        for (Term term : terms) {
            if (term instanceof Term.Scalar scalar
                    && (all || scalar.hidden())
                    && term.known() != null
                    && scalar.value().str().length() >= DISTINCTIVE
                    && !(scalar.value() instanceof Bool || term.isNull())) {
                values.add(scalar.value().str());
            }
            addScalars(term.parts(), all);
        }
    }

    public boolean isEmpty() {
        return names.isEmpty();
    }

    /** The values that are long enough to be known by their look. */
    public Set<String> values() {
        return Set.copyOf(values);
    }

    public Set<String> names() {
        return Set.copyOf(names);
    }

    /** Whether some template hides a parameter of this name. */
    public boolean isName(String name) {
        return names.contains(name);
    }

    /** Whether a text holds a hidden value. */
    public boolean isIn(String text) {
        return values.stream().anyMatch(text::contains);
    }

    /** Whether a value that stands at a path may show a hidden one. */
    boolean isIn(@Nullable Term term, List<String> path) {
        return term != null && !isEmpty() && (path.stream().anyMatch(this::isName) || holds(term));
    }

    private boolean holds(Term term) {
        return (term instanceof Term.Scalar scalar
                        && (scalar.hidden() || isIn(scalar.value().str())))
                || term.fields().keySet().stream().anyMatch(this::isName)
                || term.parts().stream().anyMatch(this::holds);
    }
}
