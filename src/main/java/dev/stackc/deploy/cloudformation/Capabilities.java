package dev.stackc.deploy.cloudformation;

import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Works out what CloudFormation will want acknowledged for a template. */
final class Capabilities {
    static final String IAM = "CAPABILITY_IAM";
    static final String NAMED_IAM = "CAPABILITY_NAMED_IAM";
    static final String AUTO_EXPAND = "CAPABILITY_AUTO_EXPAND";
    static final List<String> ALL = List.of(IAM, NAMED_IAM, AUTO_EXPAND);

    /** The property that gives a resource of each IAM type a name of the author's choosing. */
    private static final Map<String, String> NAMES = Map.of(
            "AWS::IAM::Group", "GroupName",
            "AWS::IAM::GroupPolicy", "PolicyName",
            "AWS::IAM::InstanceProfile", "InstanceProfileName",
            "AWS::IAM::ManagedPolicy", "ManagedPolicyName",
            "AWS::IAM::Role", "RoleName",
            "AWS::IAM::RolePolicy", "PolicyName",
            "AWS::IAM::User", "UserName",
            "AWS::IAM::UserPolicy", "PolicyName");

    private Capabilities() {}

    static Set<String> neededBy(Node root) {
        Set<String> needed = new TreeSet<>();
        if (root.get("Transform") != null) {
            needed.add(AUTO_EXPAND);
        }
        collect(root, needed);
        return needed;
    }

    /** Looks at every mapping, so that resources inside {@code Fn::ForEach} count too. */
    private static void collect(Node node, Set<String> needed) {
        String type = node.get("Type") instanceof ScalarNode scalar ? scalar.text() : "";
        Node properties = node.get("Properties");
        if (NAMES.containsKey(type) && properties != null && properties.get(NAMES.get(type)) != null) {
            needed.add(NAMED_IAM);
        } else if (type.startsWith("AWS::IAM::")
                || type.matches("AWS::Serverless::(Function|StateMachine|Connector)")) {
            needed.add(IAM);
        }
        if (node.get("Fn::Transform") != null) {
            needed.add(AUTO_EXPAND);
        }
        node.entries().forEach(entry -> collect(entry.value(), needed));
        node.items().forEach(item -> collect(item, needed));
    }
}
