package dev.stackc.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stackc.testing.Folder;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EmbeddedOutputTest {
    @Test
    void aFaultInEncodedUserDataIsReportedOnceAtItsOwnLine(@TempDir Path root) {
        Folder project = new Folder(root)
                .with("stackc.yaml", "stacks:\n  s:\n    files: {stack.yaml: stack.j2, user-data: data.j2}\n")
                .with("data.j2", "#cloud-config\npakages: [git]\n")
                .with("stack.j2", """
                        Resources:
                          Web:
                            Type: AWS::EC2::Instance
                            Properties:
                              ImageId: ami-12345678
                              UserData: {{ rendered('user-data') | b64encode }}
                        """);

        assertThat(project.diagnostics("build"))
                .containsExactly("error cloud-config/unknown-key data.j2:2:1 \"pakages\" is not a key of cloud-config");
    }
}
