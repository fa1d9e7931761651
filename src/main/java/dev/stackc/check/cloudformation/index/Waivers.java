package dev.stackc.check.cloudformation.index;

import dev.stackc.check.CheckContext;
import dev.stackc.document.Document;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.schema.Schema;
import dev.stackc.source.Rule;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import dev.stackc.stack.Attachment;
import dev.stackc.stack.cloudformation.catalog.CloudFormationCatalog;
import dev.stackc.stack.cloudformation.template.ShortTags;
import dev.stackc.stack.cloudformation.template.WrittenValues;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The checks that are turned off for cfn-lint: by the nearest {@code .cfnlintrc}, or in the {@code Metadata} of a template
 * or of one resource. Their authors have found the schemas wrong there, and ours are much the same schemas.
 */
final class Waivers {
    private static final String PATH = "Metadata/cfn-lint/config/ignore_checks";
    private static final List<String> SETTINGS_FILES = List.of(".cfnlintrc", ".cfnlintrc.yaml", ".cfnlintrc.yml");
    private static final int MOST_FOLDERS = 12;

    private final List<Waiver> waivers = new ArrayList<>();

    private record Waiver(Span scope, Set<String> rules) {}

    Waivers(SourceFile file, Node root, CheckContext context) {
        Span whole = file.span(0, file.text().length());
        SourceFile settings = settings(file, context);
        Document document = settings == null ? null : context.document(settings);
        add(WrittenValues.at(document == null ? null : document.root(), "ignore_checks"), whole);
        add(WrittenValues.at(root, PATH), whole);
        for (MapNode.Entry resource : WrittenValues.entries(root.get("Resources"))) {
            List<Node> ignored = WrittenValues.at(resource.value(), PATH);
            add(ignored, resource.key().span());
            add(ignored, resource.value().span());
        }
    }

    private static @Nullable SourceFile settings(SourceFile template, CheckContext context) {
        for (int up = 0; up < MOST_FOLDERS; up++) {
            for (String name : SETTINGS_FILES) {
                SourceFile found = Attachment.find(
                                template,
                                ShortTags.string("../".repeat(up) + name, template.firstLine()),
                                false,
                                context.files())
                        .file();
                if (found != null) {
                    return found;
                }
            }
        }
        return null;
    }

    private void add(List<Node> lists, Span scope) {
        Set<String> rules = new HashSet<>();
        for (Node list : lists) {
            for (String line : CloudFormationCatalog.BUNDLED.lintIds()) {
                for (String ignored : Schema.textsOf(list)) {
                    // As in cfn-lint, the start of an id stands for all that start so.
                    if (!ignored.isEmpty() && line.contains(" " + ignored)) {
                        rules.add("cloudformation/" + line.substring(0, line.indexOf(' ')));
                    }
                }
            }
        }
        if (!rules.isEmpty()) {
            waivers.add(new Waiver(scope, rules));
        }
    }

    boolean cover(Rule rule, Span place) {
        for (Waiver waiver : waivers) {
            for (Span span = place; span != null && waiver.rules().contains(rule.id()); span = span.producer()) {
                if (waiver.scope().contains(span)) {
                    return true;
                }
            }
        }
        return false;
    }
}
