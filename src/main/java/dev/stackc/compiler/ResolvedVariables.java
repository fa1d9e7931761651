package dev.stackc.compiler;

import dev.stackc.document.ListNode;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.Nodes;
import dev.stackc.document.ScalarNode;
import dev.stackc.project.Target;
import dev.stackc.source.Fault;
import dev.stackc.source.PastLimit;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import dev.stackc.template.RenderContext;
import dev.stackc.template.Trace;
import dev.stackc.value.Dict;
import dev.stackc.value.Omit;
import dev.stackc.value.Results;
import dev.stackc.value.Sequence;
import dev.stackc.value.Value;
import dev.stackc.vars.Scope;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * All of a target's variables as one tree for {@code vars_schema}, each part placed where it was set. What no switch can
 * change is resolved once. Safe to share between threads.
 */
final class ResolvedVariables {
    private final Compiler compiler;
    private final Target target;
    private final Map<Set<String>, List<Part>> bySwitches = new ConcurrentHashMap<>();

    /** A variable, with its entry where that is always the same. */
    private record Part(ScalarNode key, String name, MapNode.@Nullable Entry constant) {}

    ResolvedVariables(Compiler compiler, Target target) {
        this.compiler = compiler;
        this.target = target;
    }

    /**
     * Secrets are stand-ins, and nothing here counts as a read. Left out are the names that stackc itself gives, and
     * variables that cannot be resolved: like Ansible, we fail on those only where a template reads them.
     */
    MapNode of(TargetVariables variables, Set<String> switched) {
        Scope scope = variables.stackScope(List.of());
        RenderContext context = variables.context(scope, compiler.root());
        List<MapNode.Entry> entries = new ArrayList<>();
        for (Part part : parts(variables, switched)) {
            MapNode.Entry entry = part.constant() != null ? part.constant() : resolved(part.name(), scope, context);
            if (entry != null) {
                entries.add(entry);
            }
        }
        return new MapNode(target.stack().key().span(), null, entries);
    }

    /** For each variable that is not constant, the names that were read on the way to its value, its own among them. */
    Map<String, Set<String>> sources(TargetVariables variables, Trace trace, Set<String> switched) {
        Set<String> byLoading = Set.copyOf(trace.reads().keySet());
        Map<String, Set<String>> sources = new HashMap<>();
        for (Part part : parts(variables, switched)) {
            if (part.constant() == null) {
                // A scope remembers what it has resolved, and would not read that again.
                Scope scope = variables.stackScope(List.of());
                Trace own = trace.during(() -> resolved(part.name(), scope, variables.context(scope, compiler.root())));
                Set<String> names = new HashSet<>(own.reads().keySet());
                names.add(part.name());
                names.addAll(byLoading);
                sources.put(part.name(), names);
            }
        }
        return sources;
    }

    private List<Part> parts(TargetVariables variables, Set<String> switched) {
        // A switch may choose the host or the inventory, and with it the variables themselves.
        return target.stack().ansible() != null
                ? findParts(variables, switched)
                : bySwitches.computeIfAbsent(switched, first -> findParts(variables, switched));
    }

    /** In order of precedence, so that of two clashing variables the one set last can be blamed. */
    private List<Part> findParts(TargetVariables variables, Set<String> switched) {
        Scope scope = variables.stackScope(List.of());
        RenderContext context = variables.context(scope, compiler.root());
        List<Part> parts = new ArrayList<>();
        for (String name : scope.names()) {
            Scope.Definition definition = scope.definitions(name).get(0);
            SourceFile file = definition.key().span().origin().file();
            if (definition.computed() == null
                    && !(file.equals(compiler.project().file()) && isGiven(name))) {
                boolean constant = !switched.contains(name) && scope.isConstant(definition);
                parts.add(new Part(definition.key(), name, constant ? resolved(name, scope, context) : null));
            }
        }
        parts.sort(Comparator.comparingInt(part -> scope.rank(part.key().span())));
        return parts;
    }

    private static MapNode.@Nullable Entry resolved(String name, Scope scope, RenderContext context) {
        Scope.Definition definition = scope.definitions(name).get(0);
        try {
            Value value = new Results().finish(Objects.requireNonNull(scope.read(name, context)));
            return value instanceof Omit
                    ? null
                    : new MapNode.Entry(definition.key(), placed(value, definition.value()));
        } catch (Fault unresolved) {
            if (unresolved.diagnostic().is(PastLimit.RULE)) {
                throw unresolved.orAt(definition.value().span());
            }
            return null;
        }
    }

    private boolean isGiven(String name) {
        return name.equals("stackc")
                || name.equals("ansible_managed")
                || target.stack().inputs().stream()
                        .anyMatch(input -> input.name().text().equals(name))
                || target.stack().secrets().stream()
                        .anyMatch(secret -> secret.name().text().equals(name));
    }

    /** A value as a tree, following the node that it was made from for as long as their shapes agree. */
    static Node placed(Value value, Node written) {
        if (value instanceof Dict dict) {
            List<MapNode.Entry> entries = new ArrayList<>();
            for (Map.Entry<Value, Value> entry : dict.entries()) {
                MapNode.Entry source = written instanceof MapNode mapping
                        ? mapping.entry(entry.getKey().str())
                        : null;
                entries.add(new MapNode.Entry(
                        source != null ? source.key() : Nodes.scalar(entry.getKey(), written.span()),
                        placed(entry.getValue(), source != null ? source.value() : written)));
            }
            return new MapNode(written.span(), null, entries);
        }
        if (value instanceof Sequence list) {
            List<Node> items = new ArrayList<>();
            for (int i = 0; i < list.size(); i++) {
                items.add(placed(
                        list.get(i),
                        written.items().size() == list.size() ? written.items().get(i) : written));
            }
            return new ListNode(written.span(), null, items);
        }
        Span origin = value.origin().span();
        return Nodes.scalar(value, origin != null ? origin : written.span());
    }
}
