package dev.stackc.check.cloudformation.section;

import dev.stackc.check.cloudformation.index.DeclaredResource;
import dev.stackc.check.cloudformation.index.IndexedTemplate;
import dev.stackc.check.cloudformation.index.Uses;
import dev.stackc.check.cloudformation.rule.section.CloudFormationUnusedCondition;
import dev.stackc.check.cloudformation.rule.section.CloudFormationUnusedParameter;
import dev.stackc.check.cloudformation.rule.service.CloudFormationUnusedSecurityGroup;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.source.Rule;
import dev.stackc.source.Wording;
import dev.stackc.stack.cloudformation.template.Section;
import dev.stackc.stack.cloudformation.template.WrittenValues;
import java.util.HashSet;
import java.util.Set;

/** Parameters, conditions and security groups that nothing uses. */
public final class UnusedDeclarations {
    private UnusedDeclarations() {}

    public static void check(IndexedTemplate template, Uses uses) {
        // A faulty or unexpanded part may hold the use.
        if (template.findings().errors() > 0
                || template.transforms().skippedAnything()
                || template.transforms().hasMacro()) {
            return;
        }
        // Elsewhere a parameter may be there because a pipeline passes it to every stack.
        if (template.stack().inputs().complete()) {
            report(Section.PARAMETERS, CloudFormationUnusedParameter.RULE, template, uses);
        }
        report(Section.CONDITIONS, CloudFormationUnusedCondition.RULE, template, uses);
        securityGroups(template, uses);
    }

    private static void report(Section section, Rule rule, IndexedTemplate template, Uses uses) {
        Set<String> used = new HashSet<>();
        for (Uses.Use use : uses.of(section)) {
            used.add(use.name());
        }
        for (MapNode.Entry entry : template.declared(section).values()) {
            // A transform consumes some uses, such as that of a loop's list.
            String text = template.file().text();
            boolean consumed = !template.written().equals(template.root()) || template.hasLoops();
            if (!used.contains(entry.name())
                    && !(consumed && text.indexOf(entry.name()) != text.lastIndexOf(entry.name()))) {
                template.findings()
                        .report(
                                rule,
                                entry.key(),
                                "nothing uses the "
                                        + IndexedTemplate.subject(section, entry)
                                                .name());
            }
        }
    }

    private static void securityGroups(IndexedTemplate template, Uses uses) {
        Set<String> used = new HashSet<>();
        for (Uses.Use use : uses.of(Section.RESOURCES)) {
            DeclaredResource user = use.from() == Section.RESOURCES ? template.resource(use.owner()) : null;
            if (user == null || !definesRules(user)) {
                used.add(use.name());
            }
        }
        Set<String> groupNames = new HashSet<>();
        for (DeclaredResource resource : template.resources()) {
            if (!definesRules(resource)) {
                collectGroups(resource.properties(), groupNames);
            }
        }
        for (DeclaredResource group : template.resources()) {
            Node name = group.property("GroupName");
            if (group.is("AWS::EC2::SecurityGroup")
                    && !used.contains(group.name())
                    && (name == null || !groupNames.contains(name.toValue().repr()))) {
                template.findings()
                        .report(
                                CloudFormationUnusedSecurityGroup.RULE,
                                group.key(),
                                "nothing uses the security group " + Wording.quote(group.name()),
                                "a group for another stack counts as used once an output names it");
            }
        }
    }

    /** A rule that names a group puts nothing in it. */
    private static boolean definesRules(DeclaredResource resource) {
        return resource.type().startsWith("AWS::EC2::SecurityGroup");
    }

    /** Gathers the values that may be a group's own name. */
    private static void collectGroups(Node node, Set<String> names) {
        for (Node name : WrittenValues.at(node.get("SecurityGroups"), "*")) {
            names.add(name.toValue().repr());
        }
        for (Node child : WrittenValues.children(node)) {
            collectGroups(child, names);
        }
    }
}
