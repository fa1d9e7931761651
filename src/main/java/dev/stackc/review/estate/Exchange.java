package dev.stackc.review.estate;

import dev.stackc.source.Placeholder;
import dev.stackc.source.Span;
import dev.stackc.stack.ResolvedStack;
import dev.stackc.stack.Resource;
import dev.stackc.stack.StackInputs;
import dev.stackc.stack.Term;
import dev.stackc.stack.cloudformation.CloudFormation;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The exports and imports of a target's CloudFormation stacks, nested ones included, by name. A name that only the cloud can
 * work out is left out.
 *
 * @param whole whether every export is among them
 */
record Exchange(Map<String, Export> exports, Map<String, Span> imports, boolean whole) {
    static final Exchange NOT_KNOWN = new Exchange(Map.of(), Map.of(), false);

    /** An export: its value in words that are equal where it is, and the resources that the value names. */
    record Export(Span place, String value, Set<String> identified) {}

    static Exchange of(Collection<StackInputs> stacks) {
        Search search = new Search();
        for (StackInputs stack : stacks) {
            if (stack.platform() instanceof CloudFormation) {
                ResolvedStack resolved = stack.resolve();
                search.outputs(resolved);
                for (Resource resource : resolved.all()) {
                    search.imports(resource.properties());
                    search.imports(resource.settings());
                    ResolvedStack nested = resource.nested();
                    if (nested != null) {
                        search.outputs(nested);
                    }
                }
                search.whole &= resolved.notExpanded().isEmpty();
            }
        }
        return new Exchange(search.exports, search.imports, search.whole);
    }

    private static final class Search {
        final Map<String, Export> exports = new LinkedHashMap<>();
        final Map<String, Span> imports = new LinkedHashMap<>();
        boolean whole = true;

        void outputs(ResolvedStack stack) {
            for (ResolvedStack.Output output : stack.outputs().values()) {
                Term export = output.presence().mayBeCreated() ? output.export() : null;
                String name = export == null || !output.presence().isCreated() ? null : name(export);
                whole &= export == null || name != null;
                if (export != null && name != null) {
                    Term value = output.value();
                    exports.put(
                            name,
                            new Export(
                                    export.span().origin(),
                                    words(value),
                                    value instanceof Term.Reference id
                                            ? Set.of(id.target().address())
                                            : Set.of()));
                }
                if (output.presence().mayBeCreated()) {
                    imports(output.value());
                }
            }
        }

        void imports(Term term) {
            if (term instanceof Term.Unknown call && call.function().equals("Fn::ImportValue")) {
                String name = name(call.arguments().get(0));
                if (name != null) {
                    imports.putIfAbsent(name, call.span().origin());
                }
            }
            term.parts().forEach(this::imports);
        }
    }

    /** The region and the account are the same for an export and its import, so they may stay unknown. */
    private static @Nullable String name(Term term) {
        if (term instanceof Term.Unknown call && call.function().equals("Ref")) {
            String pseudo = call.arguments().get(0).text();
            return pseudo != null && pseudo.matches("AWS::(Region|AccountId|Partition)") ? "${" + pseudo + "}" : null;
        }
        if (!(term instanceof Term.Scalar scalar) || scalar.hidden()) {
            return null;
        }
        StringBuilder name = new StringBuilder(scalar.value().str());
        for (int i = scalar.gaps().size() - 1; i >= 0; i--) {
            Term.Gap gap = scalar.gaps().get(i);
            String part = name(gap.value());
            if (part == null) {
                return null;
            }
            name.replace(gap.offset(), gap.end(), part);
        }
        return Placeholder.isIn(name.toString()) ? null : name.toString();
    }

    private static String words(Term term) {
        String own = term instanceof Term.Reference id
                ? id.target().address()
                : term instanceof Term.Unknown call
                        ? call.function()
                        : term instanceof Term.Scalar text ? text.value().str() : "";
        return own + term.parts().stream().map(Exchange::words).toList();
    }
}
