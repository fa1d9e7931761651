package dev.stackc.schema;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stackc.document.Node;
import dev.stackc.document.YamlReader;
import dev.stackc.source.SourceFile;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SchemaWalkerTest {
    private static Node yaml(String text) {
        return YamlReader.read(SourceFile.of("test", text)).root();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {type: integer}                                                 | '5'            | TYPE it must be an integer, but this is a string
            {type: number, maximum: 5}                                      | 5              |
            {enum: [1]}                                                     | true           | VALUE it cannot be "true"
            {items: [{type: string}], additionalItems: false}               | [a, b]         | CONFLICT an item of it is not allowed here
            {oneOf: [{type: string}, {type: array}]}                        | {}             | TYPE it must be a string or a list, but this is a mapping
            {oneOf: [{type: string}, {type: array, minItems: 1}]}           | []             | VALUE it must have at least 1 item, but has 0
            {oneOf: [{minimum: 1}, {maximum: 9}]}                           | 5              | CONFLICT it fits 2 forms that exclude each other
            {anyOf: [{enum: [a]}, {enum: [b], deprecated_version: '2'}]}    | b              | DEPRECATED it with this value is deprecated since 2
            {additionalProperties: false, properties: {name: {}}, allOf: [{required: [name]}]} | {nmae: a} | UNKNOWN_KEY it takes no "nmae"
            {if: {properties: {a: {const: x}}}, else: {required: [b]}}      | {a: y}         | MISSING_KEY it needs "b"
            {if: {properties: {a: {const: x}}}, else: {required: [b]}}      | {a: stackc-unknown} |
            {not: {properties: {a: {const: x}}}}                            | {a: stackc-unknown} |
            {anyOf: [{properties: {type: {enum: [a]}}}, {required: [x]}]}   | {type: b}      | MISSING_KEY it needs "x"
            {type: array, items: {$ref: '#'}}                               | [[[1]]]        | TYPE an item of it must be a list, but this is a number
            """)
    void saysOnlyWhatIsCertain(String schema, String value, @Nullable String expected) {
        Node node = yaml(value);
        assertThat(new SchemaWalker().violations(node, Schema.of(yaml(schema)), new Subject("it", node)))
                .map(each -> each.breach() + " " + each.message())
                .isEqualTo(expected == null ? List.of() : List.of(expected));
    }
}
