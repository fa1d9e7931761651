package dev.stackc.stack.cloudformation.catalog;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.stackc.document.Node;
import dev.stackc.schema.Schema;
import dev.stackc.stack.cloudformation.template.WrittenValues;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class CloudFormationCatalogTest {
    private static final CloudFormationCatalog CATALOG = CloudFormationCatalog.BUNDLED;

    private static Schema type(String name) {
        return Schema.of(Objects.requireNonNull(CATALOG.type(name)));
    }

    @Test
    void knowsWhatForcesReplacement() {
        Schema instance = type("AWS::EC2::Instance");
        assertThat(instance.texts("replace")).contains("ImageId").doesNotContain("Tags", "InstanceType");
        assertThat(instance.texts("mayReplace")).contains("InstanceType").doesNotContain("Tags", "ImageId");
    }

    @Test
    void keepsTheDefaultsOfProperties() {
        assertThat(type("AWS::IAM::Role").pointer("#/properties/Path").text("default"))
                .isEqualTo("/");
    }

    @Test
    void takesNoNameForAPath() {
        assertThat(CATALOG.type("No::../Such::Type")).isNull();
        assertThat(CATALOG.actions("../s3")).isNull();
    }

    /** A pattern that Java refuses would check nothing, and silently. */
    @Test
    void javaReadsEveryPattern() {
        Set<String> patterns = new HashSet<>();
        for (String name : CATALOG.typeNames()) {
            if (name.matches("AWS::(EC2|ECS|IAM|Lambda|RDS|S3)::.*")) {
                collect(type(name).node(), patterns);
            }
        }
        assertThat(patterns)
                .hasSizeGreaterThan(100)
                .allSatisfy(pattern ->
                        assertThatCode(() -> Pattern.compile(pattern)).doesNotThrowAnyException());
    }

    private static void collect(Node schema, Set<String> patterns) {
        patterns.addAll(Schema.textsOf(schema.get("pattern")));
        for (Node child : WrittenValues.children(schema)) {
            collect(child, patterns);
        }
    }
}
