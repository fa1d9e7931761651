package dev.stackc.check.heat;

import dev.stackc.check.CheckContext;
import dev.stackc.check.StackCheck;
import dev.stackc.document.Document;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.source.Rule;
import dev.stackc.source.Span;
import dev.stackc.source.Wording;
import dev.stackc.stack.ResolvedStack;
import dev.stackc.stack.Resource;
import dev.stackc.stack.heat.HeatStack;
import java.util.List;
import org.jspecify.annotations.Nullable;

final class HeatMisplacedSection implements StackCheck {
    static final Rule RULE = Rule.warning(
                    "heat/misplaced-section",
                    "A section that is indented under `description`. Heat takes it as part of that, and creates nothing of it.")
            .wrong("stack.yaml", """
                    heat_template_version: 2018-08-31
                    description:
                      resources:
                        net: {type: OS::Neutron::Net}
                    """)
            .right("stack.yaml", """
                    heat_template_version: 2018-08-31
                    description: A network
                    resources:
                      net: {type: OS::Neutron::Net}
                    """);

    @Override
    public Rule rule() {
        return RULE;
    }

    @Override
    public void check(ResolvedStack stack, CheckContext context) {
        check((HeatStack) stack, context);
        for (Resource resource : stack.representatives()) {
            if (resource.nested() instanceof HeatStack nested) {
                check(nested, context);
            }
        }
    }

    private static void check(HeatStack stack, CheckContext context) {
        Document document = context.parsed(stack.file());
        Node description = document == null ? null : document.root().get("description");
        if (document == null || description == null) {
            return;
        }
        for (String section : List.of("parameters", "conditions", "resources", "outputs")) {
            Span place = document.root().get(section) == null ? find(section, description) : null;
            if (place != null) {
                stack.position()
                        .report(
                                RULE,
                                place,
                                Wording.quote(section) + " is indented, so it is only a part of \"description\"");
            }
        }
    }

    /** Prose may well list parameters or outputs, but hardly with a type or a value below them. */
    private static @Nullable Span find(String section, Node description) {
        if (description instanceof MapNode mapping) {
            MapNode.Entry entry = mapping.entry(section);
            return entry != null && entry.value() instanceof MapNode
                    ? entry.key().span()
                    : null;
        }
        String text = description.span().text();
        int key = text.indexOf(" " + section + ":");
        if (key < 0 || section.equals("parameters") || section.equals("conditions")) {
            return null;
        }
        Span place = description
                .span()
                .file()
                .span(description.span().start() + key + 1, description.span().start() + key + 1 + section.length());
        boolean ownLine = place.file().lineSpan(place.line()).stripped().text().equals(section + ":");
        return ownLine && text.indexOf(section.equals("outputs") ? "value: " : "type: ", key) > 0 ? place : null;
    }
}
