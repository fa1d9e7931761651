package dev.stackc.review.summary;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stackc.document.Node;
import dev.stackc.testing.Folder;
import dev.stackc.testing.Run;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A project with a commit to review against. */
public record PullRequest(Folder folder) {
    public static final String VOLUME = """
            heat_template_version: 2016-10-14
            resources:
              {{ volume_name }}:
                type: OS::Cinder::Volume
                properties:
                  size: {{ size }}
              net:
                type: OS::Neutron::Net
            """;

    /** Three environments of one Heat stack. */
    public static PullRequest in(Path root) {
        return new PullRequest(new Folder(root)
                .with(
                        "stackc.yaml",
                        "stacks:\n  app:\n    vars: [vars.yaml]\n    environments: {dev: [], test: [], prod: [prod.yaml]}\n    files: {stack.yaml: stack.j2}\n")
                .with("vars.yaml", "size: 10\nvolume_name: data\n")
                .with("prod.yaml", "size: 100\n")
                .with("stack.j2", VOLUME));
    }

    public PullRequest with(String path, String text) {
        folder.with(path, text);
        return this;
    }

    public PullRequest replace(String path, String old, String changed) {
        assertThat(folder.read(path)).contains(old);
        return with(path, folder.read(path).replace(old, changed));
    }

    public PullRequest commit() {
        git("init", "-q");
        git("add", "-A");
        git(
                "-c",
                "user.name=test",
                "-c",
                "user.email=test@example.org",
                "-c",
                "commit.gpgsign=false",
                "commit",
                "-qm",
                "base");
        return this;
    }

    private void git(String... arguments) {
        try {
            Process git = new ProcessBuilder(Stream.concat(Stream.of("git"), Stream.of(arguments))
                            .toList())
                    .directory(folder.root().toFile())
                    .redirectErrorStream(true)
                    .start();
            String output = new String(git.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            assertThat(git.waitFor()).as(output).isZero();
        } catch (IOException | InterruptedException failure) {
            throw new AssertionError(failure);
        }
    }

    public Run review(String format) {
        return folder.run("review", "--base", "HEAD", "--format", format);
    }

    /** Each line of one part of the verdict, as "name: message". */
    List<String> verdict(String part) {
        return review("json").json().get("verdict").get(part).items().stream()
                .map(line ->
                        line.get("name").string() + ": " + line.get("message").string())
                .toList();
    }

    /** Each change as "name action [targets] [causes]". */
    List<String> changes() {
        return changes(review("json"));
    }

    static List<String> changes(Run run) {
        assertThat(run.diagnostics()).noneMatch(each -> each.contains("internal"));
        return run.json().get("changes").items().stream()
                .map(change -> (change.get("name") != null ? change.get("name") : change.get("path")).string() + " "
                        + change.get("action").string() + " "
                        + change.get("targets").items().stream()
                                .map(Node::string)
                                .toList() + " "
                        + change.get("causes").items().stream()
                                .map(cause -> cause.get("role").string() + " "
                                        + cause.get("file").string() + ":"
                                        + cause.get("line").toValue().str())
                                .toList())
                .toList();
    }
}
