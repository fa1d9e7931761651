package dev.stackc.stack.cloudformation.sam;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stackc.document.Document;
import dev.stackc.document.Node;
import dev.stackc.source.SourceFile;
import dev.stackc.stack.cloudformation.template.ShortTags;
import dev.stackc.stack.cloudformation.template.WrittenValues;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class ServerlessTransformTest {
    private static final Path CASES = Path.of("src/test/resources/cloudformation");

    private static Node expand(String text) {
        return ServerlessTransform.expand(
                ShortTags.expand(Document.parse(SourceFile.of("template", text)).root()));
    }

    private static String at(Node root, String path) {
        return WrittenValues.at(root, "Resources/" + path).get(0).toValue().repr();
    }

    /** The template is model-written; {@code src/tools/cloudformation-verdicts} records what SAM makes of it. */
    @Test
    void generatesWhatSamDoes() throws IOException {
        Node expanded = expand(Files.readString(CASES.resolve("generated.yaml")));
        assertThat(WrittenValues.entries(expanded.get("Resources")))
                .map(each -> each.name().replaceFirst("[0-9a-f]{10}$", "") + " "
                        + WrittenValues.text(each.value().get("Type")))
                .containsExactlyInAnyOrderElementsOf(Files.readAllLines(CASES.resolve("generated.names")));
    }

    @Test
    void mergesGlobalsAndKeepsWhatItDoesNotTranslate() {
        Node expanded = expand("""
                Transform: AWS::Serverless-2016-10-31
                Globals:
                  Function: {Timeout: 5, MemorySize: 256, Layers: [a], Environment: {Variables: {A: 1, B: 1}}}
                  Api: {Cors: "'*'"}
                Resources:
                  Job:
                    Type: AWS::Serverless::Function
                    IgnoreGlobals: [MemorySize]
                    Properties:
                      Timeout: 9
                      Layers: [b]
                      Environment: {Variables: {B: 2}}
                      Events: {Ping: {Type: Api, Properties: {Path: /, Method: get}}}
                """);
        assertThat(at(expanded, "Job/Properties"))
                .contains("'Timeout': 9", "'Layers': ['a', 'b']", "{'A': 1, 'B': 2}")
                .doesNotContain("MemorySize");
        assertThat(at(expanded, "ServerlessRestApi/Metadata/AWS::Serverless")).contains("Cors");
        assertThat(at(expanded, "JobPingPermissionProd/Metadata/AWS::Serverless"))
                .isEqualTo("{'Path': '/', 'Method': 'get'}");
    }
}
