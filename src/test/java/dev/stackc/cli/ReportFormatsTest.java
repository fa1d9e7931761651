package dev.stackc.cli;

import static dev.stackc.testing.Projects.oneFile;
import static org.assertj.core.api.Assertions.assertThat;

import dev.stackc.document.Node;
import dev.stackc.testing.Run;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Element;

class ReportFormatsTest {
    private static final String AWKWARD = "100% <b>&]]>\\n::error::x\\x1b[31m";

    @TempDir
    Path root;

    private Run failing(String format) {
        oneFile(root.resolve("a, b"), "o", "", "\n {{ refuse(1, '" + AWKWARD + "') }}", "environments: {x: [], y: []}");
        return Run.in(root, "build", "-C", "a, b", "--format", format);
    }

    @Test
    void githubGetsOneEscapedAnnotationAtAPathFromTheWorkingDirectory() {
        assertThat(failing("github").out())
                .isEqualTo(
                        "::error file=a%2C b/t.j2,line=2,col=5,endColumn=50,title=template/refused::100%25 <b>&]]>␊::error::x␛[31m%0Atargets: s/x, s/y\n");
    }

    @Test
    void sarifHoldsTheRuleAndThePlace() {
        Node result = failing("sarif")
                .json()
                .get("runs")
                .items()
                .get(0)
                .get("results")
                .items()
                .get(0);
        Node location = result.get("locations").items().get(0).get("physicalLocation");
        assertThat(result.get("ruleId").string()).isEqualTo("template/refused");
        assertThat(location.get("artifactLocation").get("uri").string()).isEqualTo("a%2C%20b/t.j2");
        assertThat(location.get("region").get("startLine").toValue().str()).isEqualTo("2");
    }

    @Test
    void junitIsWellFormedWithACaseForEachTarget() throws Exception {
        Element suites = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(failing("junit").out().getBytes(StandardCharsets.UTF_8)))
                .getDocumentElement();
        assertThat(List.of(suites.getAttribute("tests"), suites.getAttribute("failures")))
                .containsExactly("2", "2");
        assertThat(((Element) suites.getElementsByTagName("failure").item(0)).getAttribute("message"))
                .startsWith("100% <b>&]]>");
    }

    @Test
    void theTerminalGetsNoControlCharacterOfTheUsers() {
        assertThat(failing("text").err()).doesNotContain("\033").contains("in s/x, s/y");
    }
}
