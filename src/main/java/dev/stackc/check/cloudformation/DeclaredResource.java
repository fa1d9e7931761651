package dev.stackc.check.cloudformation;

import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.stack.cloudformation.template.WrittenValues;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One entry of the Resources section. */
record DeclaredResource(ScalarNode key, Node body) {
    String name() {
        return key.text();
    }

    /** Empty where it is missing or no string. */
    String type() {
        String type = WrittenValues.text(body.get("Type"));
        return type == null ? "" : type;
    }

    boolean is(String type) {
        return type().equals(type);
    }

    boolean isCustom() {
        return type().startsWith("Custom::") || is("AWS::CloudFormation::CustomResource");
    }

    @Nullable
    String condition() {
        return WrittenValues.text(body.get("Condition"));
    }

    Node properties() {
        Node properties = body.get("Properties");
        return properties == null ? new MapNode(key.span(), null, List.of()) : properties;
    }

    @Nullable
    Node property(String name) {
        return properties().get(name);
    }

    /** Whether the two are certain to be created together at some time. */
    boolean coexistsWith(DeclaredResource other) {
        String condition = condition();
        return condition == null || other.condition() == null || condition.equals(other.condition());
    }
}
