package dev.stackc.stack.cloudformation.sam;

import dev.stackc.document.Node;
import dev.stackc.schema.SchemaDialect;
import dev.stackc.stack.cloudformation.template.Intrinsic;
import dev.stackc.stack.cloudformation.template.WrittenValues;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The roles that SAM makes. */
final class RoleExpansion {
    private RoleExpansion() {}

    /** The ARN of the role that is given, or else of one that is made from {@code Policies}. */
    static Node roleOf(ServerlessResource source, Untranslated given, String service, GeneratedResources resources) {
        Draft role = trusting(service, source.draft());
        given.move("AssumeRolePolicyDocument RolePath>Path PermissionsBoundary", role);
        Node policies = given.take("Policies");
        Node written = given.take("Role");
        Node own = written == null || "".equals(written.string()) ? null : written;
        Intrinsic choice = Intrinsic.of(own);
        if (own != null
                && (choice == null
                        || !choice.is("Fn::If")
                        || WrittenValues.presence(own) == SchemaDialect.Occurrence.PRESENT)) {
            return own;
        }
        String name = source.name() + "Role";
        Map<String, Node> managed = new LinkedHashMap<>();
        List<Node> inline = new ArrayList<>();
        List<Node> templates = new ArrayList<>();
        int index = 0;
        for (Node policy : WrittenValues.oneOrMany(policies)) {
            Intrinsic call = Intrinsic.of(policy);
            if (policy.get("Statement") != null) {
                inline.add(role.another()
                        .put("PolicyName", name + "Policy" + index)
                        .put("PolicyDocument", policy)
                        .node());
            } else if (policy.string() != null || (call != null && !call.is("Fn::If"))) {
                managed.putIfAbsent(policy.toValue().repr(), arn(policy));
            } else {
                templates.add(policy);
            }
            index++;
        }
        role.put("ManagedPolicyArns", managed.isEmpty() ? null : role.list(List.copyOf(managed.values())))
                .put("Policies", inline.isEmpty() ? null : role.list(inline));
        Draft rest = role.another().put("Policies", templates.isEmpty() ? null : role.list(templates));
        resources.add(source, name, "AWS::IAM::Role", role, new Untranslated(rest.node()));
        return own != null ? own : role.arn(name);
    }

    /** SAM looks a name up among AWS's own policies. The path, such as {@code service-role/}, is left out here. */
    private static Node arn(Node policy) {
        String name = WrittenValues.text(policy);
        return name == null || name.startsWith("arn:")
                ? policy
                : new Draft(policy.span())
                        .put("Fn::Sub", "arn:${AWS::Partition}:iam::aws:policy/" + name)
                        .node();
    }

    /** The properties of a role that a service may assume. */
    static Draft trusting(String service, Draft place) {
        Draft statement = place.another()
                .put("Effect", "Allow")
                .put("Action", "sts:AssumeRole")
                .put("Principal", place.another().put("Service", service + ".amazonaws.com"));
        return place.another()
                .put(
                        "AssumeRolePolicyDocument",
                        place.another()
                                .put("Version", "2012-10-17")
                                .put("Statement", place.list(List.of(statement.node()))));
    }
}
