package dev.stackc.check.cloudformation.expression;

import dev.stackc.check.cloudformation.index.DeclaredResource;
import dev.stackc.check.cloudformation.index.IndexedTemplate;
import dev.stackc.check.cloudformation.index.Uses;
import dev.stackc.check.cloudformation.rule.expression.CloudFormationFunction;
import dev.stackc.check.cloudformation.rule.expression.CloudFormationUnknownAttribute;
import dev.stackc.check.cloudformation.rule.expression.CloudFormationUnknownCondition;
import dev.stackc.check.cloudformation.rule.expression.CloudFormationUnknownReference;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.schema.Schema;
import dev.stackc.source.Rule;
import dev.stackc.source.Wording;
import dev.stackc.stack.cloudformation.template.Section;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Resolves the names that one declaration mentions, and records each use. */
final class Names {
    private static final List<String> PSEUDO_PARAMETERS = List.of(
            "AWS::AccountId",
            "AWS::NoValue",
            "AWS::NotificationARNs",
            "AWS::Partition",
            "AWS::Region",
            "AWS::StackId",
            "AWS::StackName",
            "AWS::URLSuffix");

    private final IndexedTemplate template;
    private final Uses uses;
    private final Section section;
    private final String owner;
    private final List<Uses.Guard> guards = new ArrayList<>();

    /** What this place is called, where it is one that is evaluated before any resource exists. */
    private final @Nullable String early;

    Names(IndexedTemplate template, Uses uses, Section section, String owner, @Nullable String early) {
        this.template = template;
        this.uses = uses;
        this.section = section;
        this.owner = owner;
        this.early = early;
    }

    static boolean isReference(String name, IndexedTemplate template) {
        return PSEUDO_PARAMETERS.contains(name)
                || template.resource(name) != null
                || template.declared(Section.PARAMETERS).containsKey(name);
    }

    /** What is named until {@link #leave} counts only where the condition has this outcome. */
    void enter(@Nullable Node condition, boolean holds) {
        guards.add(new Uses.Guard(condition instanceof ScalarNode name ? name.text() : "", holds));
    }

    void leave() {
        guards.remove(guards.size() - 1);
    }

    /** The target of a {@code Ref}, or a plain variable of a {@code Fn::Sub}. */
    void reference(ScalarNode name) {
        if (template.declared(Section.PARAMETERS).containsKey(name.text())) {
            use(Section.PARAMETERS, name);
        } else if (template.resource(name.text()) != null) {
            resource(name);
        } else if (!PSEUDO_PARAMETERS.contains(name.text())) {
            Set<String> known = new HashSet<>(PSEUDO_PARAMETERS);
            known.addAll(template.declared(Section.PARAMETERS).keySet());
            known.addAll(template.declared(Section.RESOURCES).keySet());
            boolean hidden = template.isIncomplete(Section.PARAMETERS) || template.isIncomplete(Section.RESOURCES);
            missing(CloudFormationUnknownReference.RULE, name, "parameter or resource", known, hidden);
        }
    }

    @Nullable
    DeclaredResource resource(ScalarNode name) {
        if (!declared(Section.RESOURCES, CloudFormationUnknownReference.RULE, name)) {
            return null;
        }
        if (early != null) {
            template.findings()
                    .report(
                            CloudFormationFunction.RULE,
                            name,
                            early + " cannot depend on the resource " + Wording.quote(name.text()));
        }
        return template.resource(name.text());
    }

    void condition(@Nullable Node name) {
        if (name instanceof ScalarNode scalar && !scalar.isNull()) {
            declared(Section.CONDITIONS, CloudFormationUnknownCondition.RULE, scalar);
        }
    }

    /** Whether the section declares the name; it is reported if not. */
    boolean declared(Section in, Rule rule, ScalarNode name) {
        boolean declared = template.declared(in).containsKey(name.text());
        if (declared) {
            use(in, name);
        } else {
            missing(rule, name, in.noun, template.declared(in).keySet(), template.isIncomplete(in));
        }
        return declared;
    }

    /** The target of a {@code Fn::GetAtt}; the attribute is null where a function gives it. */
    void attribute(ScalarNode resourceName, @Nullable ScalarNode attribute) {
        DeclaredResource resource = resource(resourceName);
        Node type = resource == null || resource.isCustom()
                ? null
                : template.catalog().type(resource.type());
        if (resource == null || type == null || attribute == null) {
            return;
        }
        String name = attribute.text();
        boolean hasOutputs = resource.is("AWS::CloudFormation::Stack")
                || resource.is("AWS::ServiceCatalog::CloudFormationProvisionedProduct");
        Collection<String> known = hasOutputs && name.startsWith("Outputs.")
                ? template.nestedOutputs().get(resource.name())
                : Schema.of(type).keys("attributes");
        if (known != null && !known.contains(name)) {
            template.findings()
                    .reportMissing(
                            CloudFormationUnknownAttribute.RULE,
                            attribute,
                            Wording.quote(name) + " is not an attribute of "
                                    + (hasOutputs ? "the stack " + Wording.quote(resource.name()) : resource.type()),
                            known);
        }
    }

    private void use(Section to, ScalarNode name) {
        uses.add(new Uses.Use(section, owner, to, name.text(), name, List.copyOf(guards)));
    }

    private void missing(Rule rule, ScalarNode name, String noun, Collection<String> known, boolean hidden) {
        if (hidden || template.transforms().serverlessMayDeclare(name.text())) {
            return;
        }
        if (template.transforms().mayDeclare(name.text(), known)) {
            template.transforms().skip(name, "the name " + Wording.quote(name.text()));
        } else {
            template.findings()
                    .reportMissing(
                            rule, name, Wording.quote(name.text()) + " is not a " + noun + " of this stack", known);
        }
    }
}
