package dev.stackc.deploy;

import static com.github.tomakehurst.wiremock.client.WireMock.containing;
import static com.github.tomakehurst.wiremock.client.WireMock.putRequestedFor;
import static com.github.tomakehurst.wiremock.client.WireMock.urlEqualTo;
import static com.github.tomakehurst.wiremock.client.WireMock.urlMatching;
import static org.assertj.core.api.Assertions.assertThat;

import dev.stackc.compiler.Compilation;
import dev.stackc.compiler.Compiler;
import dev.stackc.compiler.Options;
import dev.stackc.compiler.Request;
import dev.stackc.compiler.packaging.Content;
import dev.stackc.compiler.packaging.Uploads;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PackagingTest extends AwsStub {
    private static final String FUNCTION = """
            Resources:
              Function:
                Type: AWS::Lambda::Function
                Properties:
                  Code: code  # kept
                  Handler: main.run
                  Runtime: python3.12
                  Role: arn:aws:iam::123456789012:role/code
            """;

    @BeforeEach
    void function() {
        project("{name: web, bucket: store}")
                .with("web.j2", FUNCTION)
                .with("code/main.py", "A = 1\n")
                .with("code/lib/é.py", "B = 2\n");
        describes(missing());
    }

    private String deployed() {
        server.resetRequests();
        succeeds(run("deploy web --yes --no-wait"));
        return sent("CreateStack").get(0).get("TemplateBody");
    }

    private Content content() {
        Compiler compiler = Compiler.open(root, Options.defaults());
        Compilation compilation = compiler.compile(compiler.project().single("web"), Request.STAND_INS);
        return Uploads.of(compilation, compilation.stacks().inputs().get(0))
                .bundles()
                .get(0)
                .content();
    }

    @Test
    void onlyThePathIsRewrittenAndTheKeyFollowsTheContent() throws IOException {
        String first = deployed();
        String key = content().key();
        assertThat(first)
                .isEqualTo(FUNCTION.replace("Code: code", "Code: {\"S3Bucket\":\"store\",\"S3Key\":\"" + key + "\"}"));
        server.verify(1, putRequestedFor(urlEqualTo("/store/" + key)));
        byte[] zip = content().bytes();
        Files.setLastModifiedTime(root.resolve("code/main.py"), FileTime.fromMillis(0));
        assertThat(content().bytes()).isEqualTo(zip);
        folder().with("code/main.py", "A = 2\n");
        assertThat(deployed()).isNotEqualTo(first);
    }

    @Test
    void theZipHoldsTheFilesAsExecutables() throws IOException {
        Path file = Files.write(root.resolve("made.zip"), content().bytes());
        try (FileSystem zip = FileSystems.newFileSystem(file, Map.of("enablePosixFileAttributes", true))) {
            assertThat(Files.readString(zip.getPath("lib/é.py"))).isEqualTo("B = 2\n");
            assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(zip.getPath("main.py"))))
                    .isEqualTo("rwxr-xr-x");
        }
    }

    @Test
    void aFileIsZippedUnlessItIsAZipAndAnOutputComesFirst() throws IOException {
        byte[] zip = content().bytes();
        Files.write(root.resolve("made.jar"), zip);
        folder().with("web.j2", FUNCTION.replace("Code: code", "Code: made.jar"));
        assertThat(content().bytes()).isEqualTo(zip);
        folder().with("web.j2", FUNCTION.replace("Code: code", "Code: main.py"))
                .with("main.j2", "A = {{ 1 + 2 }}")
                .with(
                        "stackc.yaml",
                        "stacks: {web: {files: {stack.yaml: web.j2, main.py: main.j2}, deploy: {bucket: store}}}");
        try (ZipInputStream in =
                new ZipInputStream(new ByteArrayInputStream(content().bytes()))) {
            assertThat(in.getNextEntry().getName()).isEqualTo("main.py");
            assertThat(in.readAllBytes()).asString().isEqualTo("A = 3");
        }
    }

    @Test
    void eachPropertyGetsItsOwnFormInNestedTemplatesToo() {
        folder().with("api.yaml", "{}")
                .with(
                        "app/inner.yaml",
                        "Transform: AWS::Serverless-2016-10-31\nResources: {L: {Type: AWS::Serverless::LayerVersion, Properties: {ContentUri: ../code}}}\n")
                .with("web.j2", """
                        Transform: AWS::Serverless-2016-10-31
                        Resources:
                          Api: {Type: AWS::ApiGateway::RestApi, Properties: {BodyS3Location: api.yaml}}
                          Http: {Type: AWS::Serverless::HttpApi, Properties: {DefinitionUri: api.yaml}}
                          Far: {Type: AWS::Serverless::HttpApi, Properties: {DefinitionUri: "s3://other/api.yaml"}}
                          App: {Type: AWS::Serverless::Application, Properties: {Location: app/inner.yaml}}
                        """);
        assertThat(deployed().replaceAll("[0-9a-f]{64}", "HASH"))
                .contains(
                        "BodyS3Location: {\"Bucket\":\"store\",\"Key\":\"stackc/HASH/api.yaml\"}",
                        "DefinitionUri: \"s3://store/stackc/HASH/api.yaml\"",
                        "s3://other/api.yaml",
                        "/store/stackc/HASH/app_inner.yaml");
        server.verify(putRequestedFor(urlMatching(".*inner.*"))
                .withRequestBody(containing("ContentUri: \"s3://store/stackc/")));
    }

    @Test
    void aChangeOfCodeOrPolicyIsAChangeOfTheGoldenFiles() {
        project("{name: web, bucket: store, stack_policy: policy.json}").with("policy.json", "{\"Statement\": []}");
        folder().with("stackc.yaml", "version: 2\nname: shop\n" + folder().read("stackc.yaml"));
        for (String file : List.of("code/main.py", "policy.json")) {
            succeeds(run("check --update"));
            assertThat(folder().read("golden/web/_deploy/request.yaml"))
                    .contains("code: " + content().hash());
            succeeds(run("diff --exit-code"));
            folder().with(file, "{\"Statement\": [1]}");
            fails(run("check"), 1, "golden/differs");
            assertThat(succeeds(run("diff")).out()).contains("options.packages");
        }
    }

    @Test
    void whatMustNotBeUploadedIsRefusedAtItsLine(@TempDir Path outside) throws IOException {
        project("{name: web, bucket: store}", "secrets: {key: {file: code/lib/key.pem}}")
                .with("code/lib/key.pem", "Zebrakiwi");
        fails(run("deploy web --yes"), 1, "deploy/invalid", "the source of the secret \"key\"", "web.j2:5:13");
        project("{name: web}");
        fails(run("deploy web --yes"), 1, "a local file or folder has to go through S3", "web.j2:5:13");
        project("{name: web, bucket: store}");
        Files.createSymbolicLink(root.resolve("code/link"), outside);
        fails(run("deploy web --yes"), 1, "code/link leads outside the project", "web.j2:5:13");
        folder().with("web.j2", FUNCTION.replace("Code: code", "Code: ."));
        fails(run("deploy web --yes"), 1, "the whole project", "web.j2:5:13");
        folder().with("web.j2", FUNCTION.replace("Code: code", "Code: gone"));
        fails(run("deploy web --yes"), 1, "cannot read gone", "web.j2:5:13");
        assertThat(server.getAllServeEvents()).isEmpty();
    }
}
