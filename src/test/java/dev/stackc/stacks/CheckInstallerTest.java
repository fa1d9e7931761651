package dev.stackc.stacks;

import static dev.stackc.stacks.ShippedProject.finish;
import static org.assertj.core.api.Assertions.assertThat;

import dev.stackc.testing.Folder;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs {@code src/tools/check-installer} on a small model-written installer. It needs the lab's Python packages. */
@Tag("lab")
class CheckInstallerTest {
    private Folder checkout;

    @BeforeEach
    void writeAnInstaller(@TempDir Path root) {
        checkout = new Folder(root)
                .with("openshift-ansible.spec", "Version: 3.11.347\nRequires: ansible >= 2.5.7\nRequires: patch\n")
                .with("playbooks/deploy_cluster.yml", """
                        - hosts: all
                          roles: [{role: net, when: openshift_use_net | default(false) | bool}]
                          tasks:
                            - debug: {msg: "{{ openshift_release }}, and openshift_in_prose"}
                        """)
                .with("roles/net/defaults/main.yml", "kuryr_url: 'https://{{ kuryr_host }}'\nkuryr_unread: 1")
                .with("roles/net/tasks/main.yml", "- template: {src: net.j2, dest: net}")
                .with("roles/net/templates/net.j2", """
                        {{ kuryr_url }} {{ kuryr_optional | default(1) }}
                        {% if kuryr_driver | default('plain') == 'pooled' %}{{ kuryr_pool }}{% endif %}
                        """)
                .with("roles/unused/defaults/main.yml", "kuryr_host: '{{ openshift_of_an_unused_role }}'");
        for (String name : List.of(
                "prerequisites", "openshift-node/scaleup", "openshift-master/scaleup", "openshift-etcd/scaleup")) {
            checkout.with("playbooks/" + name + ".yml", "[]");
        }
    }

    private String check(int status, String... variables) throws Exception {
        checkout.with("hosts", "[OSEv3:vars]\nopenshift_release='3.11'\n" + String.join("\n", variables));
        String root = checkout.root().toString();
        return finish(
                new ProcessBuilder("src/tools/check-installer", root, root + "/hosts")
                        .redirectErrorStream(true)
                        .start(),
                status);
    }

    @Test
    void aTemplateNeedsOnlyWhatTheInventorySwitchesOn() throws Exception {
        check(0);
        check(0, "openshift_use_net=True", "kuryr_host=a");

        assertThat(check(1, "openshift_use_net=True", "kuryr_driver=pooled"))
                .contains("kuryr_host is not set", "kuryr_pool is not set", "\n2 faults");
    }

    @Test
    void aNameThatNoExpressionReadsIsAFaultAtItsLine() throws Exception {
        assertThat(check(1, "openshift_use_nett=True", "openshift_in_prose=1", "openshift_of_an_unused_role=1"))
                .contains("hosts:3: the installer does not read openshift_use_nett", "\n3 faults");
    }

    @Test
    void theCheckoutMustBeThePinnedOneAndHaveWhatItRequires() throws Exception {
        checkout.with("openshift-ansible.spec", "Version: 3.10.1\nRequires: ansible >= 2.10\nRequires: absent\n");

        assertThat(check(1)).contains("the checkout is 3.10.1", "needs 2.10", "package absent", "openshift_release is");
    }
}
