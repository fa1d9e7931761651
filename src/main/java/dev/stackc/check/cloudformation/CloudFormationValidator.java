package dev.stackc.check.cloudformation;

import dev.stackc.check.CheckContext;
import dev.stackc.check.StackCheck;
import dev.stackc.check.Validator;
import dev.stackc.check.cloudformation.expression.Expressions;
import dev.stackc.check.cloudformation.index.DeclaredResource;
import dev.stackc.check.cloudformation.index.IndexedTemplate;
import dev.stackc.check.cloudformation.index.Uses;
import dev.stackc.check.cloudformation.resource.Dependencies;
import dev.stackc.check.cloudformation.resource.DuplicateIdentifiers;
import dev.stackc.check.cloudformation.resource.NestedStacks;
import dev.stackc.check.cloudformation.resource.ServerlessForms;
import dev.stackc.check.cloudformation.resource.WrittenResources;
import dev.stackc.check.cloudformation.rule.section.CloudFormationDuplicateKey;
import dev.stackc.check.cloudformation.rule.section.CloudFormationStructure;
import dev.stackc.check.cloudformation.section.GivenParameters;
import dev.stackc.check.cloudformation.section.Notation;
import dev.stackc.check.cloudformation.section.ParameterDeclarations;
import dev.stackc.check.cloudformation.section.Sections;
import dev.stackc.check.cloudformation.section.UnusedDeclarations;
import dev.stackc.check.cloudformation.service.ServiceRules;
import dev.stackc.check.cloudformation.value.ResolvedValues;
import dev.stackc.check.userdata.UserDataCheck;
import dev.stackc.document.Document;
import dev.stackc.document.MapNode;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import dev.stackc.stack.Resource;
import dev.stackc.stack.cloudformation.CloudFormationStack;
import dev.stackc.stack.cloudformation.sam.ServerlessTransform;
import dev.stackc.stack.cloudformation.template.Section;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Checks a CloudFormation template. */
public final class CloudFormationValidator implements Validator {
    @Override
    public void validate(SourceFile file, CheckContext context) {
        context.document(file, text -> refusingDuplicates(context.read(text), context));
        MapNode parsed = context.mapping(file, CloudFormationStructure.RULE, "a CloudFormation template");
        if (parsed == null) {
            return;
        }
        IndexedTemplate template = IndexedTemplate.of(file, context);
        Notation.check(parsed, template);
        Sections.check(template);
        ParameterDeclarations.check(template);
        GivenParameters.check(template.stack().inputs().parameters(), template);
        NestedStacks.check(template);
        Set<String> faulty = resources(template);
        Uses uses = Expressions.check(template);
        Dependencies.check(template, uses);
        DuplicateIdentifiers.check(template);
        resolved(template, faulty);
        UnusedDeclarations.check(template, uses);
        template.transforms().reportSkipped(template.findings());
        if (context.stacks().contains(template.stack().inputs())
                && template.findings().errors() == 0) {
            wholeStack(template, context);
            for (StackCheck check : CloudFormationRules.checks()) {
                check.check(template.stack(), context);
            }
        }
        new UserDataCheck(context).check(template.stack());
    }

    /** Checks each resource as it is written, and gives the names of the faulty ones. */
    private static Set<String> resources(IndexedTemplate template) {
        Set<String> faulty = new HashSet<>();
        Set<Span> faultySources = new HashSet<>();
        if (template.transforms().has(ServerlessTransform.NAME)) {
            faultySources = ServerlessForms.check(template);
        }
        WrittenResources written = new WrittenResources(template);
        for (DeclaredResource resource : template.resources()) {
            int before = template.findings().errors();
            boolean reported = faultySources.contains(resource.key().span());
            if (!reported) {
                written.check(resource);
            }
            if (reported || template.findings().errors() > before) {
                faulty.add(resource.name());
            }
        }
        return faulty;
    }

    private static void resolved(IndexedTemplate template, Set<String> faulty) {
        // Such a template is refused already, and some services' checks compare each resource with every other.
        if (template.resources().size() > Section.RESOURCES.quota) {
            return;
        }
        for (Resource resource : template.stack().resources()) {
            if (!faulty.contains(resource.name()) && resource.presence().mayBeCreated()) {
                // A macro may rewrite any value.
                if (!template.transforms().hasMacro()) {
                    ResolvedValues.check(resource, template, false);
                }
                ServiceRules.check(resource, template);
            }
        }
    }

    /** What hangs on the values that a stack's parameters get: their defaults, or those of the stack around it. */
    private static void wholeStack(IndexedTemplate template, CheckContext context) {
        if (!template.hasValues()
                && !template.declared(Section.PARAMETERS).isEmpty()
                && !template.transforms().hasMacro()) {
            for (Resource resource : template.withDefaults().resources()) {
                ResolvedValues.check(resource, template, true);
            }
        }
        for (Diagnostic earlier : context.reporter().diagnostics()) {
            if (earlier.isError() && earlier.rule().startsWith("cloudformation/")) {
                return;
            }
        }
        for (Resource resource : template.stack().all()) {
            if (resource.nested() instanceof CloudFormationStack nested) {
                resolved(new IndexedTemplate(nested, context), Set.of());
            }
        }
    }

    private static Document refusingDuplicates(Document document, CheckContext context) {
        for (Diagnostic duplicate : document.duplicateWarnings(CloudFormationDuplicateKey.RULE)) {
            context.reporter().report(duplicate);
        }
        return new Document(document.root(), List.of(), document.tagged());
    }
}
