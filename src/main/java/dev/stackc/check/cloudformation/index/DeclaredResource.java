package dev.stackc.check.cloudformation.index;

import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.stack.cloudformation.sam.ServerlessResource;
import dev.stackc.stack.cloudformation.template.WrittenValues;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One entry of the Resources section. */
public record DeclaredResource(ScalarNode key, Node body) {
    public String name() {
        return key.text();
    }

    /** Empty where it is missing or no string. */
    public String type() {
        String type = WrittenValues.text(body.get("Type"));
        return type == null ? "" : type;
    }

    public boolean is(String type) {
        return type().equals(type);
    }

    /** Whether it is of one of the SAM types that are not written out, such as a connector. */
    public boolean isServerless() {
        return type().startsWith(ServerlessResource.PREFIX);
    }

    public boolean isCustom() {
        return type().startsWith("Custom::") || is("AWS::CloudFormation::CustomResource");
    }

    @Nullable
    public String condition() {
        return WrittenValues.text(body.get("Condition"));
    }

    public Node properties() {
        Node properties = body.get("Properties");
        return properties == null ? new MapNode(key.span(), null, List.of()) : properties;
    }

    @Nullable
    public Node property(String name) {
        return properties().get(name);
    }

    /** Whether the two are certain to be created together at some time. */
    public boolean coexistsWith(DeclaredResource other) {
        String condition = condition();
        return condition == null || other.condition() == null || condition.equals(other.condition());
    }
}
