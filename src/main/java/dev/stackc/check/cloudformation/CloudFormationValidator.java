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
import dev.stackc.check.cloudformation.resource.ResourceAttributes;
import dev.stackc.check.cloudformation.resource.ResourceProperties;
import dev.stackc.check.cloudformation.rule.section.CloudFormationDuplicateKey;
import dev.stackc.check.cloudformation.rule.section.CloudFormationStructure;
import dev.stackc.check.cloudformation.section.GivenParameters;
import dev.stackc.check.cloudformation.section.ParameterDeclarations;
import dev.stackc.check.cloudformation.section.Sections;
import dev.stackc.check.cloudformation.section.UnusedDeclarations;
import dev.stackc.check.cloudformation.service.Networks;
import dev.stackc.check.userdata.UserDataCheck;
import dev.stackc.document.Document;
import dev.stackc.document.MapNode;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.SourceFile;
import dev.stackc.stack.ResolvedStack;
import dev.stackc.stack.StackInputs;
import dev.stackc.stack.cloudformation.CloudFormation;
import dev.stackc.stack.cloudformation.template.ShortTags;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks a CloudFormation template. */
public final class CloudFormationValidator implements Validator {
    @Override
    public void validate(SourceFile file, CheckContext context) {
        MapNode root = read(file, context);
        if (root == null) {
            return;
        }
        IndexedTemplate template = new IndexedTemplate(file, root, context);
        Sections.check(template);
        ParameterDeclarations.check(template);
        NestedStacks.check(template);
        for (DeclaredResource resource : template.resources()) {
            ResourceAttributes.check(resource, template);
            ResourceProperties.check(resource, template);
        }
        Uses uses = Expressions.check(template);
        Dependencies.check(template, uses);
        DuplicateIdentifiers.check(template);
        Networks.check(template);
        UnusedDeclarations.check(template, uses);
        template.transforms().reportSkipped(template.findings());
        StackInputs deployment = StackInputs.of(new CloudFormation(), file, context.files());
        for (StackInputs inputs : context.stacks()) {
            if (inputs.template().equals(file)) {
                checkDeployment(inputs, template);
                deployment = inputs;
            }
        }
        new UserDataCheck(context).check(deployment.platform().resolve(deployment, context.resolveOptions()));
    }

    private static void checkDeployment(StackInputs inputs, IndexedTemplate template) {
        GivenParameters.check(inputs.parameters(), template);
        if (template.findings().errors() == 0) {
            ResolvedStack stack =
                    inputs.platform().resolve(inputs, template.context().resolveOptions());
            for (StackCheck check : CloudFormationRules.checks()) {
                check.check(stack, template.context());
            }
        }
    }

    /** The template in its long form, or null where the fault that prevents it has been reported. */
    static @Nullable MapNode read(SourceFile file, CheckContext context) {
        context.document(file, text -> refusingDuplicates(Document.parse(text), context));
        MapNode root = context.mapping(file, CloudFormationStructure.RULE, "a CloudFormation template");
        return root == null ? null : (MapNode) ShortTags.expand(root);
    }

    private static Document refusingDuplicates(Document document, CheckContext context) {
        for (Diagnostic duplicate : document.duplicateWarnings(CloudFormationDuplicateKey.RULE)) {
            context.reporter().report(duplicate);
        }
        return new Document(document.root(), List.of(), document.tagged());
    }
}
