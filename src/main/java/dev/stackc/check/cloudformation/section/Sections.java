package dev.stackc.check.cloudformation.section;

import dev.stackc.check.cloudformation.index.CloudFormationFindings;
import dev.stackc.check.cloudformation.index.IndexedTemplate;
import dev.stackc.check.cloudformation.index.Transforms;
import dev.stackc.check.cloudformation.rule.section.CloudFormationAssertion;
import dev.stackc.check.cloudformation.rule.section.CloudFormationLimit;
import dev.stackc.check.cloudformation.rule.section.CloudFormationMapping;
import dev.stackc.check.cloudformation.rule.section.CloudFormationOutput;
import dev.stackc.check.cloudformation.rule.section.CloudFormationStructure;
import dev.stackc.check.cloudformation.value.ValueCheck;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.schema.Schema;
import dev.stackc.schema.Subject;
import dev.stackc.source.Rule;
import dev.stackc.source.Span;
import dev.stackc.source.Wording;
import dev.stackc.stack.cloudformation.sam.ServerlessTransform;
import dev.stackc.stack.cloudformation.template.Section;
import dev.stackc.stack.cloudformation.template.WrittenValues;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The top level of a template, the names that it declares, and the form of its mappings, rules and outputs. */
public final class Sections {
    private static final int MOST_BYTES = 1_000_000;
    private static final int LONGEST_NAME = 255;

    private Sections() {}

    public static void check(IndexedTemplate template) {
        topLevel(template);
        for (Section section : Section.values()) {
            names(section, template);
        }
        declarations(Section.MAPPINGS, CloudFormationMapping.RULE, template);
        declarations(Section.RULES, CloudFormationAssertion.RULE, template);
        declarations(Section.OUTPUTS, CloudFormationOutput.RULE, template);
        for (MapNode.Entry mapping : template.declared(Section.MAPPINGS).values()) {
            for (MapNode.Entry row : mapping.value().entries()) {
                stringKey(row.key(), template);
                for (MapNode.Entry cell : row.value().entries()) {
                    stringKey(cell.key(), template);
                }
            }
        }
        Schema text = template.catalog().grammar("string");
        for (MapNode.Entry output : template.declared(Section.OUTPUTS).values()) {
            for (String path : List.of("Value", "Export/Name")) {
                for (Node value : WrittenValues.at(output.value(), path)) {
                    String name = (path.equals("Value") ? "the value of " : "the export name of ")
                            + IndexedTemplate.subject(Section.OUTPUTS, output).name();
                    ValueCheck.check(value, text, new Subject(name, value), CloudFormationOutput.RULE, template);
                }
            }
        }
    }

    static void declarations(Section section, Rule rule, IndexedTemplate template) {
        Schema form = template.catalog().grammar(section.noun);
        for (MapNode.Entry entry : template.declared(section).values()) {
            ValueCheck.checkLiteral(entry.value(), form, IndexedTemplate.subject(section, entry), rule, template);
        }
    }

    private static void stringKey(ScalarNode key, IndexedTemplate template) {
        if (key.string() == null) {
            // With its colon, since the quotes are missing in the template even where a variable gives the key.
            Span place = key.span()
                    .file()
                    .span(
                            key.span().start(),
                            Math.min(
                                    key.span().end() + 1,
                                    key.span().file().text().length()));
            template.findings()
                    .report(
                            CloudFormationMapping.RULE,
                            place,
                            "a key of a mapping must be a string, but this is " + key.describe(),
                            "quote it");
        }
    }

    private static void topLevel(IndexedTemplate template) {
        MapNode root = (MapNode) template.written();
        CloudFormationFindings findings = template.findings();
        Node start = ScalarNode.verbatim(template.file().lineSpan(root.span().line()));
        Subject subject = new Subject("a template", start);
        ValueCheck.checkLiteral(
                root, template.catalog().grammar("template"), subject, CloudFormationStructure.RULE, template);
        needsTransform(root.entry("Globals"), ServerlessTransform.NAME, CloudFormationStructure.RULE, template);
        needsTransform(root.entry("Hooks"), Transforms.BLUE_GREEN, CloudFormationStructure.RULE, template);
        Node description = root.get("Description");
        if (description instanceof ScalarNode && !description.isNull() && description.string() == null) {
            findings.report(
                    CloudFormationStructure.RULE,
                    description,
                    "\"Description\" must be a string, but this is " + description.describe());
        }
        if (root.get("Resources") instanceof MapNode resources
                && resources.entries().isEmpty()) {
            findings.report(CloudFormationStructure.RULE, resources, "a template needs at least one resource");
        }
        int bytes = template.file().text().getBytes(StandardCharsets.UTF_8).length;
        if (bytes > MOST_BYTES) {
            findings.reportEach(
                    CloudFormationLimit.RULE,
                    start.span(),
                    "a template may have " + MOST_BYTES + " bytes, but this has " + bytes,
                    "move some resources into a nested stack");
        }
    }

    /** Reports a key that has no meaning without a transform, where the template lacks that transform. */
    public static void needsTransform(
            MapNode.@Nullable Entry entry, String transform, Rule rule, IndexedTemplate template) {
        if (entry != null
                && !template.transforms().has(transform)
                && !template.transforms().hasMacro()) {
            template.findings().report(rule, entry.key(), entry.name() + " needs the transform " + transform);
        }
    }

    private static void names(Section section, IndexedTemplate template) {
        CloudFormationFindings findings = template.findings();
        int count = 0;
        for (MapNode.Entry entry : template.declared(section).values()) {
            String name = entry.name();
            if (count++ == section.quota) {
                findings.report(
                        CloudFormationLimit.RULE,
                        entry.key(),
                        "a template may have " + section.quota + " " + section.noun + "s, but this has "
                                + template.declared(section).size());
            }
            if (name.length() > LONGEST_NAME) {
                findings.report(
                        CloudFormationLimit.RULE,
                        entry.key(),
                        "a name may have " + LONGEST_NAME + " characters, but this has " + name.length());
            } else if (!isName(name, section == Section.CONDITIONS ? "_&" : "")) {
                findings.report(
                        CloudFormationStructure.RULE,
                        entry.key(),
                        "the name of " + IndexedTemplate.subject(section, entry).name()
                                + " may hold only letters and digits");
            } else if (section == Section.RESOURCES
                    && template.declared(Section.PARAMETERS).containsKey(name)) {
                findings.report(
                        CloudFormationStructure.RULE,
                        entry.key(),
                        Wording.quote(name) + " names both a resource and a parameter");
            }
        }
    }

    private static boolean isName(String name, String alsoAllowed) {
        for (int i = 0; i < name.length(); i++) {
            char c = name.charAt(i);
            if ((c > 'z' || !Character.isLetterOrDigit(c)) && alsoAllowed.indexOf(c) < 0) {
                return false;
            }
        }
        return !name.isEmpty();
    }
}
