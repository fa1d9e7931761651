package dev.stackc.stacks;

import static dev.stackc.stacks.ShippedProject.finish;
import static org.assertj.core.api.Assertions.assertThat;

import dev.stackc.testing.Folder;
import dev.stackc.testing.Run;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Kuryr's stack asks the most of Neutron, so it is the one that goes through the lab's real Heat and Neutron. */
@Tag("lab")
class ShippedLifeCycleTest {
    private static final String TARGET = "openstack/kuryr";

    private final String cluster = "test-" + UUID.randomUUID().toString().substring(0, 8);
    private ShippedProject project;

    @Test
    void oneDeployFeedsTheInventoryAndScalingKeepsEveryOtherResource(@TempDir Path root) throws Exception {
        assertThat(System.getenv("OS_AUTH_URL")).as("the lab's Keystone").startsWith("http://127.0.0.1:");
        assertThat(System.getenv("OS_CLOUD")).isNull();
        project = ShippedProject.in(root);
        Folder standIns = new Folder(Path.of("src/test/resources/stacks/lab"));
        for (String name : List.of("no-compute.yaml", "load-balancer.yaml")) {
            project.folder().with(name, standIns.read(name));
        }
        try {
            List<String> before = deploy(0);
            assertThat(deploy(1)).containsAll(before).hasSizeGreaterThan(before.size());

            project.set(TARGET, "new_nodes: [app-0]");
            assertThat(project.build("openstack-inventory/kuryr").read("hosts"))
                    .contains(openstack("network show public --column id").get(0))
                    .containsPattern("\\[new_app_hosts]\napp-0\\." + cluster + "\\S+ ansible_host=192\\.0\\.2\\.");
        } finally {
            stackc("delete", TARGET, "--yes");
        }
    }

    /** Gives the stack's resources with their ids. */
    private List<String> deploy(int appCount) throws Exception {
        project.set(TARGET, "cluster_name: " + cluster + "\napp_count: " + appCount);
        stackc("deploy", TARGET, "--yes", "--save", "--no-wait-for", "--environment-file", "no-compute.yaml");
        return openstack("stack resource list -n 3 --column resource_name --column physical_resource_id " + cluster);
    }

    private void stackc(String... arguments) {
        Run run = Run.with(project.folder().root(), System.getenv(), arguments);
        assertThat(run.status()).as(run.out() + run.err()).isZero();
    }

    private List<String> openstack(String arguments) throws Exception {
        return finish(project.start(Map.of(), ("openstack " + arguments + " --format value").split(" ", -1)), 0)
                .lines()
                .toList();
    }
}
