package dev.stackc.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stackc.testing.Folder;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ValidateTest {
    @TempDir
    Path root;

    private Folder files() {
        return new Folder(root)
                .with("stacks/main.yaml", """
                heat_template_version: 2018-08-31
                parameters:
                  size: {type: number, constraints: [range: {max: 9}]}
                resources:
                  disk: {type: Site::Disk, properties: {gigabytes: {get_param: size}}}
                """)
                .with("stacks/lib/disk.yaml", """
                heat_template_version: 2018-08-31
                parameters:
                  gigabytes: {type: number}
                resources:
                  disk: {type: OS::Cinder::Volume, properties: {size: {get_param: gigabytes}}}
                """)
                .with("env.yaml", "resource_registry: {Site::Disk: stacks/lib/disk.yaml}\nparameters:\n  size: 10\n")
                .with("stacks/notes.yaml", "a: [")
                .with("stacks/main.yaml.j2", "heat_template_version: {{ v }}");
    }

    @Test
    void aFolderMeansTheStacksBelowIt() {
        assertThat(files().run("validate", "stacks").out())
                .isEqualTo("stacks/lib/disk.yaml: ok (heat)\nstacks/main.yaml: failed\n");
        assertThat(files().with("empty/a.txt", "").diagnostics("validate", "empty"))
                .singleElement()
                .asString()
                .startsWith("error usage");
    }

    @Test
    void environmentsAndParametersAreChecked() {
        assertThat(files().diagnostics("validate", "stacks", "--environment-file", "env.yaml"))
                .singleElement()
                .asString()
                .startsWith("error heat/parameter env.yaml:3:");
        assertThat(files().diagnostics("validate", "stacks", "--environment-file", "env.yaml", "--parameter", "size=9"))
                .isEmpty();
    }

    @Test
    void aRuleCanBeSwitchedOff() {
        assertThat(files().diagnostics("validate", "stacks/main.yaml"))
                .singleElement()
                .asString()
                .startsWith("error heat/unknown-type stacks/main.yaml:5:");
        assertThat(files().diagnostics("validate", "stacks/main.yaml", "--rule", "heat/unknown-type=off"))
                .isEmpty();
        assertThat(files().diagnostics("validate", "stacks/main.yaml", "--rule", "yaml/syntax=off"))
                .singleElement()
                .asString()
                .startsWith("error usage");
    }

    @Test
    void aDeploymentIsCheckedOffline() {
        Folder folder = new Folder(root)
                .with(
                        "t",
                        "Parameters:\n  Size: {Type: Number, MaxValue: 9}\nResources:\n  Q: {Type: AWS::SQS::Queue, Properties: {DelaySeconds: !Ref Size}}\n");
        String project = "stacks:\n  s:\n    files: {stack.yaml: t}\n    deploy:\n      ";
        assertThat(folder.with("stackc.yaml", project + "parameters: {Size: 10}")
                        .diagnostics("build"))
                .singleElement()
                .asString()
                .startsWith("error cloudformation/parameter stackc.yaml:5:");
        assertThat(folder.with("stackc.yaml", project + "parameters: {Sise: 1}").diagnostics("build"))
                .singleElement()
                .asString()
                .startsWith("error cloudformation/parameter stackc.yaml:5:");
        assertThat(folder.with("stackc.yaml", project + "template: stak.yaml").diagnostics("build"))
                .singleElement()
                .asString()
                .startsWith("error project/invalid stackc.yaml:5:");
    }
}
