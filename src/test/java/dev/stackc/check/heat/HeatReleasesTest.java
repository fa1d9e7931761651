package dev.stackc.check.heat;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stackc.testing.Folder;
import dev.stackc.testing.Projects;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HeatReleasesTest {
    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            OS::Nova::KeyPair; name: a; yoga; zed; from zed on, Nova makes no keys
            OS::Nova::Server; flavor: a, image: b, networks: [{network: c}], personality: {/a: b}; rocky; 2023.1; from stein on, Heat refuses "personality"
            OS::Neutron::LBaaS::LoadBalancer; vip_subnet: a; stein; Train; from train on, nothing implements OS::Neutron::LBaaS::LoadBalancer
            OS::Neutron::Net; tags: [a]; pike; ocata; "tags" needs OpenStack pike or later, but the cloud may be ocata
            OS::Nova::Server; flavor: a, image: b, networks: [{network: c, tag: d}]; pike; ocata; "tag" needs OpenStack pike or later, but the cloud may be ocata
            OS::Octavia::LoadBalancer; vip_subnet: a; queens; pike; OS::Octavia::LoadBalancer needs OpenStack queens or later, but the cloud may be pike
            """)
    void oneReleaseHasWhatAnotherLacks(
            String type, String properties, String has, String lacks, String message, @TempDir Path root) {
        Folder folder = new Folder(root)
                .with(
                        "t.yaml",
                        "heat_template_version: 2013-05-23\nresources:\n  r: {type: " + type + ", properties: {"
                                + properties + "}}\n");
        assertThat(folder.run("validate", "t.yaml", "--heat-release", has).status())
                .isZero();
        assertThat(folder.diagnostics("validate", "t.yaml", "--heat-release", lacks))
                .singleElement()
                .asString()
                .startsWith("error heat/not-in-release t.yaml:3:")
                .endsWith(message);
    }

    @Test
    void aParameterIsUnusedOnlyInAWholeDeployment(@TempDir Path root) {
        String template = "heat_template_version: rocky\nparameters:\n  size: {type: number, default: 1}\n";
        assertThat(Projects.oneFile(root, "stack.yaml", "{}", template).diagnostics("build"))
                .isEmpty();
        assertThat(Projects.oneFile(root, "stack.yaml", "{}", template, "deploy: {name: s}")
                        .diagnostics("build"))
                .containsExactly("warning heat/unused-parameter t.j2:3:3 nothing uses the parameter \"size\"");
    }
}
