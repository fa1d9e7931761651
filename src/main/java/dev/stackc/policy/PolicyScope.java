package dev.stackc.policy;

import dev.stackc.filter.library.Library;
import dev.stackc.source.Fault;
import dev.stackc.template.RenderContext;
import dev.stackc.template.Trace;
import dev.stackc.template.Variables;
import dev.stackc.template.jinja.Formula;
import dev.stackc.template.jinja.Undecidable;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The names that a policy's expressions can read: its own, and then the target's variables.
 *
 * @param target the context in which the target's variables are worked out, so that none sees {@code resource}
 * @param resources gives {@code resources}
 */
record PolicyScope(
        Policy policy,
        PolicyContext context,
        RenderContext target,
        Value resource,
        Supplier<Value> resources,
        @Nullable Value item)
        implements Variables {
    static final List<String> OWN_NAMES = List.of("resource", "resources", "item", "stackc");

    PolicyScope with(@Nullable Value replaced) {
        return new PolicyScope(policy, context, target, resource, resources, replaced);
    }

    /** With a trace of its own, since no template has read what a policy reads. */
    RenderContext render() {
        return new RenderContext(
                this,
                target.sandbox(),
                target.searchPath(),
                isForeign() ? List.of() : target.filterFiles(),
                target.outputs(),
                target.vault(),
                new Trace(),
                target.budget());
    }

    /** Whether all the conditions hold; one that fails decides even beside one that is open. */
    boolean allHold(List<Formula> conditions) {
        Undecidable open = null;
        for (Formula condition : conditions) {
            try {
                if (!condition.holds(render(), policy.definitions())) {
                    return false;
                }
            } catch (Undecidable unknown) {
                open = open == null ? unknown : open;
            } catch (Fault fault) {
                // An open condition may be what guards this one.
                throw open == null ? fault : open;
            }
        }
        if (open != null) {
            throw open;
        }
        return true;
    }

    /** A project's macros and variables do not replace the filters and functions of a policy that it did not write. */
    private boolean isForeign() {
        return context.enforced() || policy.bundled();
    }

    @Override
    public @Nullable Value read(String name, RenderContext reader) {
        return switch (name) {
            case "resource" -> resource;
            case "resources" -> resources.get();
            case "stackc" -> context.identity();
            default -> name.equals("item") && item != null ? item : definitionOrVariable(name, reader);
        };
    }

    private @Nullable Value definitionOrVariable(String name, RenderContext reader) {
        Formula definition = policy.definitions().get(name);
        if (definition != null) {
            reader.budget().enter();
            try {
                return definition.value(reader);
            } finally {
                reader.budget().leave();
            }
        }
        if (isForeign() && Library.FUNCTIONS.find(name) != null) {
            return null;
        }
        Value value = target.variables().read(name, target);
        if (value != null) {
            target.trace().read(name, policy.place());
        }
        return value;
    }

    @Override
    public Collection<String> names() {
        List<String> names = new ArrayList<>(target.variables().names());
        names.addAll(policy.definitions().keySet());
        names.addAll(List.of("resource", "resources"));
        return names;
    }
}
