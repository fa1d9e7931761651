package dev.stackc.stacks;

import static dev.stackc.stacks.ShippedProject.at;
import static dev.stackc.stacks.ShippedProject.finish;
import static dev.stackc.stacks.ShippedProject.text;
import static org.assertj.core.api.Assertions.assertThat;

import dev.stackc.document.Node;
import dev.stackc.testing.Folder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShippedRoutersTest {
    @TempDir
    Path root;

    private static List<Node> manifests(Folder out, String kind) {
        return Stream.of(out.read("routers.yaml").split("(?m)^---$", -1))
                .skip(1)
                .map(ShippedProject::yaml)
                .filter(manifest -> text(manifest, "kind").equals(kind))
                .toList();
    }

    @Test
    void replicasAreTheNodesThatTheSelectorMatches() throws IOException {
        ShippedProject project = ShippedProject.in(root);
        project.set("openstack/prod", """
                master_labels: {tier: production}
                routers:
                  - {name: infra}
                  - {name: tier, selector: {tier: production}, ports: {http: 81, https: 444}}
                  - {name: one, namespace: edge, replicas: 1, ports: {http: 82, https: 445, stats: 1937}}
                """);
        Folder out = project.build("openstack/prod");

        assertThat(manifests(out, "DeploymentConfig"))
                .map(each -> text(each, "spec", "replicas"))
                .containsExactly("3", "9", "1");
        assertThat(manifests(out, "ServiceAccount"))
                .map(each -> text(each, "metadata", "namespace"))
                .containsExactly("default", "edge");
    }

    @Test
    void ownEditsFollowTheCommonOnesAndTouchNoOtherRouter() throws IOException {
        ShippedProject project = ShippedProject.in(root);
        project.set("aws/dev", """
                router_edits:
                  - {key: spec.template.spec.tolerations, value: [{key: common}]}
                routers:
                  - name: edited
                    edits:
                      - {key: spec.template.spec.tolerations, action: append, value: {key: own}}
                      - {key: spec.template.metadata.labels, action: update, value: {a.b/c: d}}
                      - {key: "spec.triggers[0]", value: {type: ImageChange}}
                  - {name: plain, ports: {http: 81, https: 444, stats: 1937}}
                """);
        List<Node> specs = manifests(project.build("aws/dev"), "DeploymentConfig").stream()
                .map(each -> at(each, "spec"))
                .toList();

        assertThat(specs)
                .map(spec -> text(spec, "template", "spec", "tolerations"))
                .containsExactly("[{'key': 'common'}, {'key': 'own'}]", "[{'key': 'common'}]");
        assertThat(text(specs.get(0), "template", "metadata", "labels"))
                .isEqualTo("{'router': 'edited', 'a.b/c': 'd'}");
        assertThat(text(specs.get(0), "triggers")).isEqualTo("[{'type': 'ImageChange'}]");
    }

    @Test
    void aCertificateComesFromTheSecrets() throws IOException {
        ShippedProject project = ShippedProject.in(root);
        project.folder()
                .with("private/okd-dev/router.crt", "leaf one\nleaf two\n")
                .with("private/okd-dev/router.key", "key one\nkey two\n")
                .with("private/okd-dev/router-ca.crt", "the issuer\n");
        project.set("openstack/dev", """
                routers:
                  - {name: a, certificate: "{{ router_certificate }}", key: "{{ router_key }}", ca: "{{ router_ca }}"}
                """);
        Folder out = project.build("openstack/dev");
        Node data = at(manifests(out, "Secret").get(0), "stringData");

        assertThat(text(data, "tls.crt")).isEqualTo("leaf one\nleaf two\nthe issuer\n");
        assertThat(text(data, "tls.key")).isEqualTo("key one\nkey two\n");
        // The metrics' certificate still comes from the cluster, and must not take the place of ours.
        assertThat(text(manifests(out, "Service").get(0), "metadata", "annotations"))
                .contains("'a-metrics-tls'");
        assertThat(text(manifests(out, "DeploymentConfig").get(0), "spec", "template", "spec", "volumes"))
                .containsSubsequence("'a-certs'", "'a-metrics-tls'");
    }

    @Test
    void theProvisionersDocumentWritesTheRoutersUnlessTheyHoldAKey() throws Exception {
        ShippedProject project = ShippedProject.in(root);
        Folder out = project.build("aws/dev");
        String writes = String.join("\n", documentCommands(out).subList(0, 2)).replace("/etc/okd/", "");

        finish(project.start(Map.of(), "sh", "-ec", writes), 0);
        assertThat(project.folder().read("routers.yaml")).isEqualTo(out.read("routers.yaml"));
        assertThat(root.resolve("apply-routers.sh")).isExecutable().hasContent(out.read("apply-routers.sh"));

        project.set("aws/dev", "routers: [{name: a, certificate: the-certificate, key: the-key}]");
        out = project.build("aws/dev");
        assertThat(documentCommands(out)).containsExactly("/usr/local/sbin/provision.sh");
        assertThat(out.read("provision.sh")).doesNotContain("apply-routers.sh");
    }

    private static List<String> documentCommands(Folder out) {
        Node document = at(ShippedProject.yaml(out.read("stack.yaml")), "Resources", "ProvisionDocument");
        Node step = at(document, "Properties", "Content", "mainSteps").items().get(0);
        return ShippedProject.texts(at(step, "inputs", "runCommand"));
    }

    @Test
    void givenAMasterTheScriptRunsOcThereAsTheAdministrator() throws Exception {
        ShippedProject project = ShippedProject.in(root);
        Folder out = project.build("aws/prod");
        project.standIn("ssh", "echo \"$2\" >host; shift 2; exec bash -c \"$*\"");
        project.standIn("sudo", "exec \"$@\"");
        project.standIn("oc", """
                [[ $1 == --config=/etc/origin/master/admin.kubeconfig ]] || exit 1
                if [[ $2 == apply ]]; then cat >applied; elif [[ ${*: -1} == 'jsonpath={.status.readyReplicas}' ]]; then echo 3; fi
                """);

        finish(project.start(Map.of("ROUTER_TIMEOUT", "0"), "bash", "out/aws/prod/apply-routers.sh", "centos@m"), 0);

        assertThat(root.resolve("host")).hasContent("centos@m");
        assertThat(project.folder().read("applied")).isEqualTo(out.read("routers.yaml"));
    }

    @Test
    void theScriptAppliesAndThenWaitsForTheReplicas() throws Exception {
        ShippedProject project = ShippedProject.in(root);
        project.build("aws/prod");
        project.standIn("oc", "echo \"$1 $2\" >>calls; if [[ $1 == get ]]; then echo \"$READY\"; fi");
        String script = "out/aws/prod/apply-routers.sh";

        finish(project.start(Map.of("READY", "3"), "bash", script), 0);
        assertThat(project.folder().read("calls").lines())
                .containsExactly("adm policy", "apply --filename", "rollout status", "get dc/router");
        assertThat(finish(project.start(Map.of("READY", "2", "ROUTER_TIMEOUT", "0"), "bash", script), 1))
                .contains("2 of 3");
    }
}
