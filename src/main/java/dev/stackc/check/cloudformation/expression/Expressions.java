package dev.stackc.check.cloudformation.expression;

import dev.stackc.check.cloudformation.index.IndexedTemplate;
import dev.stackc.check.cloudformation.index.Uses;
import dev.stackc.check.cloudformation.rule.section.CloudFormationMetadata;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.source.Wording;
import dev.stackc.stack.cloudformation.sam.ServerlessTransform;
import dev.stackc.stack.cloudformation.template.Intrinsic;
import dev.stackc.stack.cloudformation.template.Section;
import dev.stackc.stack.cloudformation.template.WrittenValues;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds every place of a template that may hold functions or names, and has it checked. */
public final class Expressions {
    private final IndexedTemplate template;
    private final Uses uses = new Uses();

    private Expressions(IndexedTemplate template) {
        this.template = template;
    }

    public static Uses check(IndexedTemplate template) {
        Expressions expressions = new Expressions(template);
        expressions.generators(template.root());
        for (Section section : Section.values()) {
            expressions.generators(template.root().get(section.key));
            for (MapNode.Entry entry : template.declared(section).values()) {
                expressions.declaration(section, entry);
            }
        }
        expressions.metadata(template.root().get("Metadata"));
        DynamicReferences.check(template);
        return expressions.uses;
    }

    private Functions functions(Section section, String owner, @Nullable String early) {
        return new Functions(template, new Names(template, uses, section, owner, early), section == Section.RULES);
    }

    private void generators(@Nullable Node mapping) {
        for (MapNode.Entry entry : WrittenValues.entries(mapping)) {
            if (Intrinsic.generatesEntries(entry.name())) {
                functions(Section.OUTPUTS, "", null).generator(entry);
            }
        }
    }

    private void declaration(Section section, MapNode.Entry entry) {
        Node body = entry.value();
        generators(body);
        switch (section) {
            case CONDITIONS -> new Truths(functions(section, entry.name(), "a condition"), false).check(body);
            case RULES -> {
                Truths truths = new Truths(functions(section, entry.name(), "a rule"), true);
                for (String path : List.of("RuleCondition", "Assertions/*/Assert")) {
                    for (Node truth : WrittenValues.at(body, path)) {
                        truths.check(truth);
                    }
                }
            }
            case RESOURCES -> resource(body, functions(section, entry.name(), null));
            case OUTPUTS -> {
                Functions functions = functions(section, entry.name(), null);
                functions.names().condition(body.get("Condition"));
                functions.value(body.get("Value"));
                functions(section, entry.name(), "an export name").value(body.get("Export"));
            }
            case MAPPINGS -> {
                for (Node row : WrittenValues.children(body)) {
                    generators(row);
                }
            }
            case PARAMETERS -> {}
        }
    }

    private void resource(Node body, Functions functions) {
        functions.names().condition(body.get("Condition"));
        for (Node name : WrittenValues.oneOrMany(body.get("DependsOn"))) {
            if (name instanceof ScalarNode scalar && !scalar.isNull()) {
                functions.names().resource(scalar);
            }
        }
        metadata(body.get("Metadata"));
        for (String key : List.of(
                "Properties", "Metadata", "CreationPolicy", "UpdatePolicy", "DeletionPolicy", "UpdateReplacePolicy")) {
            functions.value(body.get(key));
        }
    }

    /** Metadata is free in form, but for nulls. */
    private void metadata(@Nullable Node node) {
        if (node == null) {
            return;
        }
        for (MapNode.Entry entry : node.entries()) {
            if (entry.value().isNull()) {
                template.findings()
                        .report(
                                CloudFormationMetadata.RULE,
                                entry.key(),
                                Wording.quote(entry.name()) + " has no value");
            } else if (!entry.name().equals(ServerlessTransform.UNTRANSLATED)) {
                metadata(entry.value());
            }
        }
        for (Node item : node.items()) {
            metadata(item);
        }
    }
}
