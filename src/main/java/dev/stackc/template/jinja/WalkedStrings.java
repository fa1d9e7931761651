package dev.stackc.template.jinja;

import dev.stackc.source.Diagnostic;
import dev.stackc.source.Placeholder;
import dev.stackc.source.Span;
import dev.stackc.template.Trace;
import dev.stackc.value.Str;
import dev.stackc.value.rule.ValueStringAsList;
import java.util.Set;

/** Warns where a string is taken apart into its characters by something that is made for lists. */
final class WalkedStrings {
    /** These have their uses on a string too, so it must look like a list. */
    private static final Set<String> FOR_SEQUENCES = Set.of(
            "list",
            "map",
            "select",
            "reject",
            "selectattr",
            "rejectattr",
            "sort",
            "unique",
            "first",
            "last",
            "join",
            "union",
            "intersect",
            "difference",
            "zip",
            "product",
            "random",
            "shuffle",
            "batch",
            "slice",
            "min",
            "max");

    private WalkedStrings() {}

    static void inLoop(Str walked, Expr items, Trace trace) {
        if (items instanceof Expr.Name
                || items instanceof Expr.Attribute
                || items instanceof Expr.Item
                || spellsList(walked)) {
            warn(walked, items.span(), "the loop", trace);
        }
    }

    static void inFilter(Str walked, Expr.Applied filter, Trace trace) {
        String name = filter.name().substring(filter.name().lastIndexOf('.') + 1);
        boolean parts = name.equals("join")
                && !filter.arguments().isEmpty()
                && !(filter.arguments().get(0).value() instanceof Expr.Literal separator
                        && !separator.value().truthy());
        if (parts || (FOR_SEQUENCES.contains(name) && spellsList(walked))) {
            warn(walked, filter.span(), name, trace);
        }
    }

    private static boolean spellsList(Str walked) {
        String text = walked.text().strip();
        return text.startsWith("[") && text.endsWith("]");
    }

    private static void warn(Str walked, Span place, String walker, Trace trace) {
        if (walked.text().length() > 1 && !Placeholder.isIn(walked.text())) {
            Span written = walked.origin().span();
            trace.warn(Diagnostic.of(
                            ValueStringAsList.RULE,
                            place,
                            "this is a string, so " + walker + " takes its characters one by one")
                    .note(written == null ? null : "the value is at " + written.location())
                    .note(
                            spellsList(walked)
                                    ? "text that spells out a list stays a string since Ansible 2.19; build it in one expression, or add | from_yaml"
                                    : "write the value as a list, or split it"));
        }
    }
}
