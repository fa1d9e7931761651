package dev.stackc.review.diff;

import dev.stackc.check.Kind;
import dev.stackc.document.Document;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.source.SourceFile;
import dev.stackc.stack.cloudformation.template.ShortTags;
import org.jspecify.annotations.Nullable;

/** The keys in which Heat and CloudFormation say the same things. */
public enum Dialect {
    HEAT("resources", "parameters", "conditions", "type", "properties", "condition", "depends_on", "default"),
    CLOUDFORMATION("Resources", "Parameters", "Conditions", "Type", "Properties", "Condition", "DependsOn", "Default");

    final String resources;
    final String parameters;
    final String conditions;
    final String type;
    final String properties;
    final String condition;
    final String dependsOn;
    final String fallback;

    Dialect(
            String resources,
            String parameters,
            String conditions,
            String type,
            String properties,
            String condition,
            String dependsOn,
            String fallback) {
        this.resources = resources;
        this.parameters = parameters;
        this.conditions = conditions;
        this.type = type;
        this.properties = properties;
        this.condition = condition;
        this.dependsOn = dependsOn;
        this.fallback = fallback;
    }

    public static Dialect of(Kind kind) {
        return kind == Kind.CLOUDFORMATION ? CLOUDFORMATION : HEAT;
    }

    /** A template's tree, with CloudFormation's short tags in their long form. */
    Node parse(SourceFile file) {
        Node root = Document.parse(file).root();
        return this == HEAT ? root : ShortTags.expand(root);
    }

    /** Whether the cloud masks the value of a parameter that is declared so. */
    boolean hides(@Nullable Node declaration) {
        Node flag = declaration == null ? null : declaration.get(this == HEAT ? "hidden" : "NoEcho");
        return flag instanceof ScalarNode scalar && Trees.isTrue(scalar);
    }
}
