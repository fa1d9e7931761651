package dev.stackc.check.cloudformation.index;

import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.source.Rule;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import dev.stackc.stack.cloudformation.catalog.CloudFormationCatalog;
import dev.stackc.stack.cloudformation.template.WrittenValues;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The checks that a template, or one resource, turns off for cfn-lint in its {@code Metadata}. Their authors have
 * found the schemas wrong there, and ours are the same schemas.
 */
final class Waivers {
    private static final String PATH = "Metadata/cfn-lint/config/ignore_checks/*";

    private final List<Waiver> waivers = new ArrayList<>();

    private record Waiver(Span scope, Set<String> rules) {}

    Waivers(SourceFile file, MapNode root, CloudFormationCatalog catalog) {
        add(root, file.span(0, file.text().length()), catalog);
        for (MapNode.Entry resource : WrittenValues.entries(root.get("Resources"))) {
            add(resource.value(), resource.key().span().to(resource.value().span()), catalog);
        }
    }

    private void add(Node holder, Span scope, CloudFormationCatalog catalog) {
        Set<String> rules = new HashSet<>();
        for (Node ignored : WrittenValues.at(holder, PATH)) {
            for (String line : catalog.lintIds()) {
                // As in cfn-lint, the start of an id stands for all that start so.
                if (line.contains(" " + ignored.string())) {
                    rules.add("cloudformation/" + line.substring(0, line.indexOf(' ')));
                }
            }
        }
        if (!rules.isEmpty()) {
            waivers.add(new Waiver(scope, rules));
        }
    }

    boolean cover(Rule rule, Node node) {
        for (Waiver waiver : waivers) {
            for (Span span = node.span(); span != null && waiver.rules().contains(rule.id()); span = span.producer()) {
                if (waiver.scope().contains(span)) {
                    return true;
                }
            }
        }
        return false;
    }
}
