package dev.stackc.check.cloudformation.expression;

import dev.stackc.check.cloudformation.index.IndexedTemplate;
import dev.stackc.check.cloudformation.rule.expression.CloudFormationUnknownMapping;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.schema.Schema;
import dev.stackc.source.Wording;
import dev.stackc.stack.cloudformation.template.Section;
import dev.stackc.stack.cloudformation.template.WrittenValues;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Whether what {@code Fn::FindInMap} asks for is there, for at least one value of each key that is not written out. */
final class MapLookup {
    private MapLookup() {}

    static void check(List<Node> keys, Names names, IndexedTemplate template) {
        if (!(keys.get(0) instanceof ScalarNode name)
                || !names.declared(Section.MAPPINGS, CloudFormationUnknownMapping.RULE, name)) {
            return;
        }
        Node mapping = template.declaration(Section.MAPPINGS, name.text());
        List<Node> reached = mapping == null ? List.of() : List.of(mapping);
        for (int level = 1; level < 3 && !reached.isEmpty(); level++) {
            String where = (level == 1 ? "a top-level" : "a second-level") + " key of the mapping "
                    + Wording.quote(name.text());
            reached = descend(reached, keys.get(level), where, template);
        }
    }

    private static List<Node> descend(List<Node> mappings, Node key, String where, IndexedTemplate template) {
        Set<String> wanted = candidates(key, template);
        Set<String> known = new HashSet<>();
        List<Node> reached = new ArrayList<>();
        for (Node mapping : mappings) {
            if (mapping.entries().isEmpty() || WrittenValues.isOpen(mapping)) {
                return List.of();
            }
            for (MapNode.Entry entry : mapping.entries()) {
                known.add(entry.name());
                if (wanted.isEmpty() || wanted.contains(entry.name()) || WrittenValues.same(entry.key(), key)) {
                    reached.add(entry.value());
                }
            }
        }
        if (reached.isEmpty() && key instanceof ScalarNode written) {
            template.findings()
                    .reportMissing(
                            CloudFormationUnknownMapping.RULE,
                            written,
                            Wording.quote(written.text()) + " is not " + where,
                            known);
        } else if (reached.isEmpty()) {
            template.findings()
                    .report(
                            CloudFormationUnknownMapping.RULE,
                            key,
                            "none of this parameter's AllowedValues is " + where);
        }
        return reached;
    }

    /** The values that a key can have; none where it can have any. */
    private static Set<String> candidates(Node key, IndexedTemplate template) {
        String text = WrittenValues.text(key);
        if (text != null) {
            return Set.of(text);
        }
        Node parameter = template.declaration(Section.PARAMETERS, WrittenValues.text(key.get("Ref")));
        return parameter == null ? Set.of() : new HashSet<>(Schema.textsOf(parameter.get("AllowedValues")));
    }
}
