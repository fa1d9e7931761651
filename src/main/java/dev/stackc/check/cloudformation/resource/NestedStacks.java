package dev.stackc.check.cloudformation.resource;

import dev.stackc.check.CheckContext;
import dev.stackc.check.Kind;
import dev.stackc.check.cloudformation.index.CloudFormationFindings;
import dev.stackc.check.cloudformation.index.DeclaredResource;
import dev.stackc.check.cloudformation.index.IndexedTemplate;
import dev.stackc.check.cloudformation.rule.resource.CloudFormationCycle;
import dev.stackc.check.cloudformation.rule.resource.CloudFormationNestedParameter;
import dev.stackc.check.cloudformation.rule.resource.CloudFormationNestedTemplate;
import dev.stackc.check.cloudformation.section.ParameterDeclarations;
import dev.stackc.document.Document;
import dev.stackc.document.ListNode;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.source.Fault;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Spelling;
import dev.stackc.source.Wording;
import dev.stackc.stack.cloudformation.template.Section;
import dev.stackc.stack.cloudformation.template.WrittenValues;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Checks a nested stack whose template is a relative path: the child itself, and the parameters that it is given. */
public final class NestedStacks {
    private NestedStacks() {}

    public static void check(IndexedTemplate template) {
        for (DeclaredResource resource : template.resources()) {
            Node url = resource.is("AWS::CloudFormation::Stack") ? resource.property("TemplateURL") : null;
            String path = WrittenValues.text(url);
            IndexedTemplate child =
                    url == null || path == null || path.contains("://") ? null : child(url, path, template);
            if (child == null || child.transforms().hasMacro()) {
                continue;
            }
            if (!child.isIncomplete(Section.PARAMETERS)) {
                parameters(resource, child, template.findings());
            }
            if (!child.isIncomplete(Section.OUTPUTS)) {
                Set<String> attributes = new HashSet<>();
                for (String output : child.declared(Section.OUTPUTS).keySet()) {
                    attributes.add("Outputs." + output);
                }
                template.nestedOutputs().put(resource.name(), attributes);
            }
        }
    }

    private static @Nullable IndexedTemplate child(Node url, String path, IndexedTemplate template) {
        CheckContext context = template.context();
        SourceFile file;
        try {
            file = context.files().find(template.file(), path);
        } catch (Fault unreadable) {
            // A build step may put it there later.
            List<String> notes = unreadable.diagnostic().notes();
            template.findings()
                    .report(
                            CloudFormationNestedTemplate.RULE,
                            url,
                            "the nested stack is not checked: " + unreadable.getMessage(),
                            notes.isEmpty() ? null : notes.get(0));
            return null;
        }
        if (file == null) {
            return null;
        }
        if (file.equals(template.file())
                && template.declared(Section.CONDITIONS).isEmpty()) {
            template.findings().report(CloudFormationCycle.RULE, url, "this template nests itself");
        }
        context.check(file, Kind.CLOUDFORMATION);
        Document document = context.parsed(file);
        return document != null && document.root() instanceof MapNode ? IndexedTemplate.of(file, context) : null;
    }

    private static void parameters(DeclaredResource resource, IndexedTemplate child, CloudFormationFindings findings) {
        Node given = resource.property("Parameters");
        if (given != null && (!(given instanceof MapNode) || WrittenValues.isOpen(given))) {
            return;
        }
        Map<String, MapNode.Entry> declared = child.declared(Section.PARAMETERS);
        String childName = Wording.quote(child.file().name());
        Set<String> meant = new HashSet<>();
        for (MapNode.Entry entry : WrittenValues.entries(given)) {
            MapNode.Entry parameter = declared.get(entry.name());
            String unmet = parameter != null && entry.value() instanceof ScalarNode value
                    ? ParameterDeclarations.refusal(value, parameter.value(), child.patterns())
                    : null;
            if (parameter == null) {
                meant.add(Spelling.nearest(entry.name(), declared.keySet()));
                findings.reportMissing(
                        CloudFormationNestedParameter.RULE,
                        entry.key(),
                        Wording.quote(entry.name()) + " is not a parameter of " + childName,
                        declared.keySet());
            } else if (unmet != null) {
                findings.report(
                        CloudFormationNestedParameter.RULE,
                        entry.value(),
                        "the value of " + Wording.quote(entry.name()) + " " + unmet,
                        "the parameter is declared at " + parameter.key().span().location());
            } else if (entry.value() instanceof ListNode) {
                findings.report(
                        CloudFormationNestedParameter.RULE,
                        entry.value(),
                        "a nested stack's parameter must be a string, but this is a list",
                        "join the items with commas");
            }
        }
        for (MapNode.Entry parameter : declared.values()) {
            boolean absent = given == null || WrittenValues.lacks(given, parameter.name());
            if (absent && WrittenValues.lacks(parameter.value(), "Default") && !meant.contains(parameter.name())) {
                findings.reportEach(
                        CloudFormationNestedParameter.RULE,
                        resource.key().span(),
                        childName + " needs the parameter " + Wording.quote(parameter.name()),
                        "it is declared without a default at "
                                + parameter.key().span().location());
            }
        }
    }
}
