package dev.stackc.explore;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stackc.compiler.Compiler;
import dev.stackc.compiler.Options;
import dev.stackc.project.Target;
import dev.stackc.source.Diagnostic;
import dev.stackc.testing.Folder;
import dev.stackc.testing.Run;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProofTest {
    private static final String SWITCHES =
            "    explore: {a: [false, true], b: [false, true], c: [x, y, z], d: [false, true], e: [true, false]}\n";

    @TempDir
    Path root;

    private static String condition(Random random) {
        String one = List.of("a", "not b", "c == 'y'", "d", "c != 'x'", "derived", "e")
                .get(random.nextInt(7));
        return random.nextInt(3) > 0 ? one : one + (random.nextBoolean() ? " and " : " or ") + condition(random);
    }

    private static String fault(Random random, int file) {
        return List.of(
                        "{{ missing }}",
                        "{{ undef(hint='no " + random.nextInt(2) + "') }}",
                        "k: 1\nk: 2",
                        "x: [",
                        "y: {{ c }}",
                        "z: {{ rendered('f" + (file + 1) + ".yaml') | length }}",
                        "{{ refuse(c, 'not with ' ~ c) }}",
                        "{% include 'shared.j2' %}")
                .get(random.nextInt(8));
    }

    /** Three files of random branches and faults, and now and then a stack that names one of them. */
    private Folder project(Random random, int number) {
        Folder folder = new Folder(root.resolve("p" + number));
        StringBuilder files = new StringBuilder("f3.yaml: last.j2");
        for (int file = 0; file < 3; file++) {
            StringBuilder template = new StringBuilder();
            for (int branch = random.nextInt(3); branch > 0; branch--) {
                template.append("{% if " + condition(random) + " %}\n" + fault(random, file) + "\n{% endif %}\n");
            }
            folder.with("t" + file + ".j2", template.toString());
            files.append(", f" + file + ".yaml: {template: t" + file + ".j2"
                    + (random.nextInt(4) == 0 ? ", when: \"" + condition(random) + "\"}" : "}"));
        }
        files.append(random.nextBoolean() ? ", stack.yaml: stack.j2, node.yaml: node.j2" : "");
        return folder.with(
                        "stackc.yaml",
                        "stacks:\n  s:\n    vars: [v.yaml]\n    files: {" + files
                                + "}\n" + SWITCHES
                                + (random.nextInt(3) == 0
                                        ? "    exclude: [\"a and (" + condition(random) + ")\"]\n"
                                        : "")
                                + (random.nextInt(2) == 0 ? "    vars_schema: schema.yaml\n" : ""))
                .with(
                        "v.yaml",
                        "{a: false, b: true, c: x, d: false, e: true, derived: '{{ d and not e }}', fixed: [1]}")
                .with(
                        "schema.yaml",
                        (random.nextBoolean()
                                        ? "not: {properties: {c: {const: z}, %s: {const: true}, fixed: {const: [1]}}}"
                                        : "properties: {%s: {const: false}, fixed: {const: [1]}}")
                                .replace("%s", random.nextBoolean() ? "d" : "derived"))
                .with("last.j2", "n: {{ e }}")
                .with("shared.j2", "{% if " + condition(random) + " %}\n{{ absent }}\n{% endif %}\n")
                .with(
                        "stack.j2",
                        "heat_template_version: rocky\nresources:\n{% if " + condition(random)
                                + " %}\n  n: {type: node.yaml, properties: {p: 1}}\n{% endif %}\n")
                .with(
                        "node.j2",
                        "heat_template_version: rocky\nparameters:\n{% if " + condition(random)
                                + " %}\n  p: {type: number}\n{% endif %}\n");
    }

    private static List<Object> facts(Exploration result, Coverage coverage) {
        return List.of(
                result.combinations(),
                result.invalid(),
                result.refused(),
                result.excluded(),
                result.sampled(),
                coverage.reached(),
                coverage.branches(),
                coverage.gaps(),
                result.findings().stream()
                        .map(each ->
                                each.diagnostic().identity() + each.causes() + each.reproduce() + each.combinations())
                        .toList(),
                result.refusals().stream()
                        .map(each -> each.diagnostic().identity() + each.combinations())
                        .toList());
    }

    /** Returns the rules of what was found. */
    private static List<String> assertSameAsEnumeration(Folder folder) {
        Compiler compiler = Compiler.open(folder.root(), Options.defaults());
        Target target = compiler.project().single("s");
        Explorer proving = new Explorer(compiler, false, Explorer.DEFAULT_BUDGET, (each, done, total) -> {});
        Explorer plain = new Explorer(compiler, false, Explorer.DEFAULT_BUDGET, (each, done, total) -> {});
        Exploration expected = plain.enumerate(target);
        assertThat(facts(proving.explore(target), proving.coverage()))
                .as(folder.root().toString())
                .isEqualTo(facts(expected, plain.coverage()));
        return Stream.concat(
                        expected.findings().stream().map(Exploration.Finding::diagnostic),
                        expected.refusals().stream().map(Exploration.Refusal::diagnostic))
                .map(Diagnostic::rule)
                .toList();
    }

    @Test
    void itReportsWhatPlainEnumerationDoes() {
        Random random = new Random(1);
        for (int number = 0; number < 60; number++) {
            assertSameAsEnumeration(project(random, number));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "properties: {c: {enum: [x, y]}}",
                "properties: {c: {enum: [y, z]}, a: {const: true}}",
                "properties: {derived: {const: false}}",
                "properties: {second: {const: false}}",
                "properties: {nested: {items: {properties: {k: {not: {const: zTrue}}}}}}",
                "required: [sometimes]",
                "propertyNames: {not: {const: sometimes}}",
                "{$ref: base.yaml, properties: {a: {}, b: {}, c: {}, d: {}, e: {}}, unevaluatedProperties: false}",
                "allOf: [{patternProperties: {'^sec': {const: false}}}]",
                "dependentSchemas: {sometimes: {properties: {e: {const: true}}}}",
                "{if: {properties: {a: {const: true}}}, then: {properties: {e: {const: true}}}}",
                "allOf: [{$ref: related.yaml}]",
                "{$ref: '#/$defs/r', $defs: {r: {not: {properties: {a: {const: true}, d: {const: true}}}}}}"
            })
    void aSchemaRefusesWhatItDoesInPlainEnumeration(String schema) {
        Folder folder = new Folder(root)
                .with(
                        "stackc.yaml",
                        "stacks:\n  s:\n    vars: [v.yaml]\n    vars_schema: schema.yaml\n    files: {a.txt: a.j2}\n"
                                + SWITCHES)
                .with("a.j2", "{{ [a, b, c, d, e] }}")
                .with("v.yaml", """
                        derived: "{{ d and not e }}"
                        second: "{{ derived and b }}"
                        nested: [{k: "{{ c }}{{ a }}"}]
                        sometimes: "{{ 1 if a and c == 'z' else omit }}"
                        """)
                .with("base.yaml", "properties: {derived: {}, second: {}, nested: {}}")
                .with("related.yaml", "not: {properties: {a: {const: true}, b: {const: true}}}")
                .with("schema.yaml", schema);
        assertThat(assertSameAsEnumeration(folder)).contains("vars/schema");
    }

    @Test
    void aSchemaOfVariablesThatASwitchChoosesRefusesWhatItDoesInPlainEnumeration() {
        Folder folder = new Folder(root)
                .with("stackc.yaml", """
                        stacks:
                          s:
                            vars: [v.yaml]
                            vars_schema: schema.yaml
                            inputs: {net: {stack: other, file: "net-{{ c }}.yaml"}}
                            inventory: hosts.yaml
                            host: "h{{ 2 if b else 1 }}"
                            files: {a.txt: a.j2}
                        """ + SWITCHES)
                .with("a.j2", "{{ [a, b, c, d, e] }}")
                .with("v.yaml", "{b: false, c: x}")
                .with("net-x.yaml", "id: 1")
                .with("net-y.yaml", "id: 2")
                .with("hosts.yaml", "all: {hosts: {h1: {size: 1}, h2: {size: 2, extra: '{{ d }}'}}}")
                .with("schema.yaml", "properties: {size: {maximum: 1}, extra: {const: false}}");
        assertThat(assertSameAsEnumeration(folder)).contains("file/unreadable", "vars/schema");
    }

    /** The resource that is wrong reads the same in every combination; only what it names changes. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            VpcId: !Ref Size                    | cloudformation/property-type
            VpcId: !Ref Other                   | cloudformation/property-value
            VpcId: !GetAtt Other.Ipv6CidrBlocks | cloudformation/property-type
            VpcId: {Ref: Other}, Macro: 1       | cloudformation/unknown-property
            """)
    void aResourceIsCheckedAgainWhereWhatItNamesHasChanged(String properties, String rule) {
        Folder folder = new Folder(root)
                .with("stackc.yaml", "stacks:\n  s:\n    files: {stack.yaml: stack.j2}\n" + SWITCHES)
                .with("stack.j2", """
                        {% if d == e %}
                        Transform: Rewrite
                        {% endif %}
                        Parameters:
                          Size: {Type: {{ 'CommaDelimitedList' if a else 'String' }}}
                        Resources:
                          Other:
                            Type: {{ {'x': 'Custom::Net', 'y': 'AWS::IAM::Role', 'z': 'AWS::EC2::VPC'}[c] }}
                            Properties: {{ {'x': {'ServiceToken': 'arn:aws:sns:eu-west-1:123456789012:t'}, 'y': {}, 'z': {'CidrBlock': '10.0.0.0/16'}}[c] | to_json }}
                          Table:
                            Type: AWS::EC2::RouteTable
                            Properties: {PROPERTIES}
                        # {{ b }}
                        """.replace("PROPERTIES", properties));
        assertThat(assertSameAsEnumeration(folder)).contains(rule);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "    vars_schema: schema.yaml\n"})
    void thirtyFilesOfFourSwitchesCoverFortySwitchesInFull(String schema) {
        Folder folder = new Folder(root).with("schema.yaml", "additionalProperties: {type: boolean}");
        StringBuilder project = new StringBuilder("stacks:\n  s:\n" + schema + "    explore:\n");
        IntStream.range(0, 40).forEach(n -> project.append("      s" + n + ": [false, true]\n"));
        project.append("    files:\n");
        for (int file = 0; file < 30; file++) {
            project.append("      f" + file + ".yaml: t" + file + "\n");
            int first = file * 4;
            folder.with(
                    "t" + file,
                    IntStream.range(0, 4)
                                    .mapToObj(n -> "k" + n + ": {{ s" + (first + n) % 40 + " }}\n")
                                    .collect(Collectors.joining())
                            + (file == 7 ? "{% if s28 and not s30 %}{{ missing }}{% endif %}" : ""));
        }
        Run run = folder.with("stackc.yaml", project.toString()).run("explore", "--format", "json");

        assertThat(Stream.of("combinations", "invalid", "rendered", "sampled")
                        .map(key -> run.json().get(key).toValue().str()))
                .containsExactly(Long.toString(1L << 40), Long.toString(1L << 38), "480", "False");
        assertThat(run.diagnostics()).singleElement().asString().startsWith("error template/undefined t7:5:");
        assertThat(run.json()
                        .get("diagnostics")
                        .items()
                        .get(0)
                        .get("when")
                        .toValue()
                        .repr())
                .isEqualTo("{'s28': True, 's30': False}");
    }
}
