package dev.stackc.stacks;

import static dev.stackc.stacks.ShippedProject.at;
import static dev.stackc.stacks.ShippedProject.finish;
import static dev.stackc.stacks.ShippedProject.yaml;
import static org.assertj.core.api.Assertions.assertThat;

import dev.stackc.document.MapNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the script against a stand-in client, which answers for an output only if the stack has it. */
class TuneLoadBalancersTest {
    @TempDir
    Path root;

    private String tune(String loadBalancer, String state, int status) throws IOException, InterruptedException {
        ShippedProject project = ShippedProject.in(root);
        project.set("openstack/kuryr", "cloud: the cloud\nload_balancer: " + loadBalancer);
        project.folder()
                .with(
                        "outputs",
                        String.join(
                                "\n",
                                at(yaml(project.build("openstack/kuryr").read("stack.yaml")), "outputs")
                                        .entries()
                                        .stream()
                                        .map(MapNode.Entry::name)
                                        .toList()));
        project.standIn("openstack", """
                [[ $OS_CLOUD == 'the cloud' ]] || exit 9
                case $* in
                  'stack output show '*_provider) grep -qx "${*: -1}" outputs && echo "$STATE" ;;
                  'stack output show '*) grep -x "${*: -1}" outputs ;;
                  'loadbalancer show '*) echo "$STATE" ;;
                  *) echo "$*" ;;
                esac
                """);
        return finish(
                project.start(Map.of("STATE", state), "bash", "out/openstack/kuryr/tune-load-balancers.sh"), status);
    }

    @Test
    void octaviaGetsLongerTimeoutsOnEachListenerOfTheApi() throws Exception {
        String set = "loadbalancer listener set --timeout-client-data 500000 --timeout-member-data 500000 ";

        assertThat(tune("octavia", "ACTIVE", 0).lines())
                .containsExactly(set + "api_listener_id", set + "kubernetes_listener_id");
    }

    @Test
    void aBrokenLoadBalancerIsLeftAlone() throws Exception {
        assertThat(tune("octavia", "ERROR", 1).lines()).containsExactly("the load balancer api_lb_id is ERROR");
    }

    @Test
    void lbaasPortsGetTheirSecurityGroupsUnderHaproxyAlone() throws Exception {
        assertThat(tune("lbaas", "haproxy", 0).lines())
                .containsExactly(
                        "port set --no-security-group --security-group api_lb_sg_id api_lb_vip_port_id",
                        "port set --no-security-group --security-group router_lb_sg_id router_lb_vip_port_id");
        assertThat(tune("lbaas", "octavia", 0)).doesNotContain("port set");
    }
}
