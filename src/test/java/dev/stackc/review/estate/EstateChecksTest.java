package dev.stackc.review.estate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stackc.testing.Folder;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EstateChecksTest {
    private static final String TOPIC = "Resources: {Topic: {Type: AWS::SNS::Topic}}\n";
    private static final String EXPORTER =
            TOPIC + "Outputs: {Arn: {Value: !Ref Topic, Export: {Name: !Sub '${AWS::Region}-arn'}}}\n";
    private static final String IMPORTER =
            "Resources:\n  Topic: {Type: AWS::SNS::Topic, Properties: {DisplayName: {Fn::ImportValue: !Sub '${AWS::Region}-arn'}}}\n";

    @TempDir
    Path root;

    private Folder project(String stacks) {
        return new Folder(root)
                .with("stackc.yaml", "stacks:\n" + stacks.indent(2))
                .with("topic.yaml", TOPIC)
                .with("exporter.yaml", EXPORTER)
                .with("importer.yaml", IMPORTER);
    }

    private static List<String> found(Folder project, String command) {
        return project.diagnostics(command).stream()
                .filter(line -> line.contains(" estate/"))
                .map(line -> line.replaceFirst("(:\\d+):\\d+ .*", "$1"))
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            account: 1, region: r | account: 1, region: r | true
            profile: p            | profile: p            | true
            account: 1, region: r | account: 2, region: r | false
            account: 1, region: r | account: 1, region: s | false
            profile: p, region: r | profile: q, region: r | false
            region: r             | region: r             | false
            """)
    void namesAndExportsClashOnlyWhereThePlaceIsSurelyTheSame(String first, String second, boolean clashes) {
        Folder project = project("""
                a: {files: {s.yaml: exporter.yaml}, environments: {dev: []}, deploy: {name: x, %s}}
                b: {files: {s.yaml: exporter.yaml}, environments: {prod: []}, deploy: {name: x, %s}}
                """.formatted(first, second));
        assertThat(found(project, "build"))
                .isEqualTo(
                        clashes
                                ? List.of(
                                        "warning estate/duplicate-stack stackc.yaml:3",
                                        "warning estate/duplicate-export exporter.yaml:2")
                                : List.of());
    }

    @Test
    void aRingMayRunThroughAnImport() {
        Folder project =
                project("a: {files: {s.yaml: exporter.yaml}, depends_on: b}\nb: {files: {s.yaml: importer.yaml}}");
        assertThat(found(project, "build")).containsExactly("warning estate/cycle importer.yaml:2");
    }

    @Test
    void aKeyThatIsNotOutputCountsOnlyWhereItIsRead() {
        Folder project = project(
                        "a: {files: {s.yaml: exporter.yaml}}\nb: {files: {b.txt: b.j2}, inputs: {a: {from: a, file: a.yaml}}}")
                .with("a.yaml", "{Arn: x, Gone: y}")
                .with("b.j2", "{{ a.Arn }}{{ a.Gone | default('') }}");
        assertThat(found(project, "build")).isEmpty();
        assertThat(found(project.with("b.j2", "{{ a.Arn }}\n{{ a['Gone'] }}"), "build"))
                .containsExactly("warning estate/unknown-output b.j2:2");
    }

    @Test
    void anExportThatIsImportedMayNotBeDroppedChangedOrReplaced() {
        Folder project = project("a: {files: {s.yaml: exporter.yaml}}\nb: {files: {s.yaml: importer.yaml}}");
        assertThat(project.run("check", "--update").status()).isZero();
        for (String command : List.of("diff", "check")) {
            assertThat(found(project.with("exporter.yaml", EXPORTER + "Description: harmless\n"), command))
                    .isEmpty();
            assertThat(found(project.with("exporter.yaml", TOPIC), command))
                    .containsExactly("warning estate/export-in-use importer.yaml:2");
            for (String changed : List.of(
                    EXPORTER.replace("!Ref Topic", "other"),
                    EXPORTER.replace("SNS::Topic", "SNS::Topic, Properties: {TopicName: new}"))) {
                assertThat(found(project.with("exporter.yaml", changed), command))
                        .containsExactly("warning estate/export-in-use exporter.yaml:2");
            }
        }
        assertThat(found(project.with("exporter.yaml", TOPIC).with("importer.yaml", TOPIC), "diff"))
                .isEmpty();
    }

    @Test
    void theGraphLinksEachEnvironmentToItsOwn() {
        Folder project = project("""
                net: {files: {s.yaml: exporter.yaml}, environments: {dev: [], prod: []}}
                app: {files: {s.yaml: importer.yaml}, environments: {dev: [], prod: []}, depends_on: iam}
                iam: {files: {s.yaml: topic.yaml}}
                """);
        assertThat(project.run("graph", "--format", "json").json().get("edges").items())
                .extracting(
                        edge -> edge.get("from").string() + " " + edge.get("to").string() + " "
                                + edge.get("uses_value").toValue().str())
                .containsExactly(
                        "app/dev iam False", "app/dev net/dev True", "app/prod iam False", "app/prod net/prod True");
    }
}
