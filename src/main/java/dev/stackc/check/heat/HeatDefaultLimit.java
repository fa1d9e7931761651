package dev.stackc.check.heat;

import dev.stackc.check.CheckContext;
import dev.stackc.check.StackCheck;
import dev.stackc.source.Rule;
import dev.stackc.source.Span;
import dev.stackc.stack.ResolvedStack;
import dev.stackc.stack.Resource;
import dev.stackc.stack.Term;
import dev.stackc.stack.heat.HeatResource;
import dev.stackc.stack.heat.Position;
import java.util.List;

final class HeatDefaultLimit implements StackCheck {
    static final Rule RULE = Rule.warning(
                    "heat/default-limit",
                    "More than a cloud takes unless its operator says otherwise, once groups are counted: 1,000 resources in all,"
                            + " or a group at the sixth level of nesting; or more than five name servers or 20 routes in a subnet.")
            .wrong("stack.yaml", """
                    heat_template_version: 2018-08-31
                    resources:
                      nets:
                        type: OS::Heat::ResourceGroup
                        properties: {count: 1200, resource_def: {type: OS::Neutron::Net}}
                    """)
            .right("stack.yaml", """
                    heat_template_version: 2018-08-31
                    resources:
                      nets:
                        type: OS::Heat::ResourceGroup
                        properties: {count: 120, resource_def: {type: OS::Neutron::Net}}
                    """);

    @Override
    public Rule rule() {
        return RULE;
    }

    private static final int RESOURCES = 1000;
    private static final int DEPTH = 5;

    @Override
    public void check(ResolvedStack stack, CheckContext context) {
        long total = 0;
        for (Resource resource : stack.resources()) {
            total += size(resource);
            // A template that is too long by itself has a rule of its own.
            if (total > RESOURCES && stack.resources().size() <= RESOURCES) {
                report(
                        resource,
                        resource.span(),
                        "this brings the stack past " + RESOURCES
                                + " resources, those of groups and nested templates counted",
                        "max_resources_per_stack");
                break;
            }
        }
        for (Resource resource : stack.representatives()) {
            if (isGroup(resource) && depth(resource) == DEPTH + 1 && !holdsTemplates(resource)) {
                report(
                        resource,
                        resource.span(),
                        "a group is a level of nesting too, and this one is past the " + DEPTH + " that Heat takes",
                        "max_nested_stack_depth");
            }
            if (resource.is("OS::Neutron::Subnet")) {
                checkLength(resource, "dns_nameservers", 5, "max_dns_nameservers");
                checkLength(resource, "host_routes", 20, "max_subnet_host_routes");
            }
        }
    }

    /** Like Heat, it takes the first member of a group for all; it stops counting past the limit. */
    private static long size(Resource resource) {
        if (!resource.presence().isCreated()) {
            return 0;
        }
        List<? extends Resource> children = resource.children();
        if (resource.role() == Resource.Role.GROUP && !resource.is("OS::Heat::ResourceChain") && !children.isEmpty()) {
            return Math.min(RESOURCES + 1, 1 + children.size() * size(children.get(0)));
        }
        long size = 1;
        for (Resource child : children) {
            size += size(child);
        }
        return size;
    }

    private static boolean isGroup(Resource resource) {
        return resource.role() == Resource.Role.GROUP
                || resource.type().endsWith("DeploymentGroup")
                || resource.is("OS::Heat::InstanceGroup");
    }

    private static int depth(Resource resource) {
        Resource parent = resource.parent();
        return parent == null ? 1 : 1 + depth(parent);
    }

    /** A template that lies too deep is reported where it is read. */
    private static boolean holdsTemplates(Resource group) {
        return !group.children().isEmpty() && group.children().get(0).nested() != null;
    }

    private static void checkLength(Resource subnet, String key, int most, String setting) {
        Term.Field list = subnet.properties().fields().get(key);
        if (list != null && list.value().items().size() > most) {
            report(subnet, list.key(), "by default Neutron takes " + most + " of these", setting);
        }
    }

    private static void report(Resource resource, Span place, String message, String setting) {
        ((HeatResource) resource)
                .position()
                .report(Position.Reach.RESOLVED, RULE, place, message, "the cloud's setting is " + setting);
    }
}
