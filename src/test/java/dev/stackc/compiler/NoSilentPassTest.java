package dev.stackc.compiler;

import static dev.stackc.testing.Projects.oneFile;
import static org.assertj.core.api.Assertions.assertThat;

import dev.stackc.testing.Folder;
import dev.stackc.testing.Run;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Input that is wrong, and that nothing else would draw attention to. */
class NoSilentPassTest {
    @TempDir
    Path root;

    @Test
    void aRefusalInOneFileExcusesNoErrorInAnother() {
        Folder project = oneFile(
                        root,
                        "data.json: j.j2, o",
                        "",
                        "{{ undef('no') if big else 1 }}",
                        "explore: {big: [false, true]}")
                .with("j.j2", "[\n{{ '1,,' if big else 1 }}]");
        Run run = project.run("explore", "--format", "json");
        assertThat(run.diagnostics()).singleElement().asString().startsWith("error json/syntax j.j2:2:");
        assertThat(run.json().get("invalid").toValue().str()).isEqualTo("1");
    }

    @Test
    void aGoldenFileFromBeforeAStackHadEnvironmentsIsStale() {
        Folder project = oneFile(root, "o", "", "x", "environments: {prod: []}")
                .with("golden/s/prod/o", "x")
                .with("golden/s/o", "x");
        assertThat(project.diagnostics("check"))
                .singleElement()
                .asString()
                .startsWith("error golden/stale golden/s/o:1:");
    }

    @Test
    void aDeployBlockMustNameAnOutput() {
        Folder project =
                oneFile(root, "stack.yaml", "", "heat_template_version: rocky\n", "deploy: {template: stak.yaml}");
        assertThat(project.diagnostics("check"))
                .singleElement()
                .asString()
                .matches("error \\S+/invalid stackc.yaml:5:.*stak.yaml.*");
    }

    @Test
    void aTerraformVariableFileWithCarriageReturnsAloneIsRefused() {
        Folder project = oneFile(root, "o", "", "x", "overrides: [v.tfvars]").with("v.tfvars", "// sizes\rnodes = 3\r");
        assertThat(project.diagnostics("build"))
                .singleElement()
                .asString()
                .startsWith("error vars/invalid v.tfvars:1:9 this line ends with CR alone");
    }

    @ParameterizedTest
    @ValueSource(strings = {"many", "1e9", "1,000", "0", "-1"})
    void aLimitThatIsNoNumberIsAnError(String setting) {
        Run run = Run.with(oneFile(root, "o", "", "x").root(), Map.of("STACKC_MAX_ITEMS", setting), "build");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).startsWith("error[usage]: STACKC_MAX_ITEMS must be a whole number above zero");
    }

    @Test
    void aStackInUtf16IsNotPassedOverInAFolder() throws IOException {
        Folder folder = new Folder(root).with("a.yaml", "heat_template_version: rocky\n");
        Files.writeString(root.resolve("b.yaml"), "heat_template_version: rocky\n", StandardCharsets.UTF_16);
        Files.writeString(root.resolve("other.json"), "{\"a\": 1}", StandardCharsets.UTF_16);
        assertThat(folder.diagnostics("validate", "."))
                .containsExactly("error file/encoding b.yaml:1:1 b.yaml is UTF-16, not UTF-8");
    }
}
