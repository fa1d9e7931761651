package dev.stackc.check.schema;

import static dev.stackc.testing.Projects.oneFile;
import static org.assertj.core.api.Assertions.assertThat;

import dev.stackc.testing.Folder;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class UserSchemaTest {
    @TempDir
    Path root;

    private List<String> faults(String schema) {
        return oneFile(root, "o", "a: 1", "x", "vars_schema: schema.yaml")
                .with("schema.yaml", schema)
                .diagnostics("build");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            required: a                          | "required" must be a list of names
            properties: 3                        | "properties" must be a mapping
            properties: {a: integer}             | a schema must be a mapping
            properties: {a: {type: int}}         | "type" must be one of
            properties: {a: {minimum: "2"}}      | "minimum" must be a number
            properties: {a: {maxLength: -1}}     | "maxLength" must be a whole number
            properties: {a: {enum: 2}}           | "enum" must be a list
            anyOf: {type: string}                | "anyOf" must be a list of schemas
            additionalProperties: "false"        | a schema must be a mapping
            """)
    void aKeywordOfTheWrongFormIsAnErrorAtItsLine(String line, String cause) {
        assertThat(faults("title: t\n" + line))
                .singleElement()
                .asString()
                .startsWith("error project/invalid schema.yaml:2:")
                .contains(cause);
    }

    @Test
    void aFileThatIsReferredToIsCheckedToo() {
        new Folder(root).with("other.yaml", "title: t\nrequired: b");
        assertThat(faults("$ref: other.yaml"))
                .singleElement()
                .asString()
                .startsWith("error project/invalid other.yaml:2:");
    }

    @Test
    void aReferenceToItselfIsNamedAndRecursionIntoTheValueIsFine() {
        assertThat(faults("$ref: '#'"))
                .containsExactly(
                        "error project/invalid schema.yaml:1:1 this schema cannot be used: a $ref leads back to itself without end");
        assertThat(faults("additionalProperties: {$ref: '#'}")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"object", "string"})
    void referencesThatDoubleAtEachLevelEndAtTheLimit(String type) {
        StringBuilder schema = new StringBuilder("$ref: '#/$defs/l0'\n$defs:\n  l50: {type: " + type + "}\n");
        for (int level = 0; level < 50; level++) {
            schema.append(
                    "  l%d: {allOf: [$ref: '#/$defs/l%2$d', $ref: '#/$defs/l%2$d']}\n".formatted(level, level + 1));
        }
        assertThat(faults(schema.toString())).singleElement().asString().startsWith("error limit schema.yaml:1:1");
    }
}
