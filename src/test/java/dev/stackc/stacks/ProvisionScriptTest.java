package dev.stackc.stacks;

import static dev.stackc.stacks.ShippedProject.finish;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the provisioner's script against moto's queue, with the real AWS command line and stand-ins for Ansible and SSH. */
@Tag("lab")
class ProvisionScriptTest {
    private final String cluster = "test-" + UUID.randomUUID().toString().substring(0, 8);
    private final Map<String, String> environment = new HashMap<>(Map.of(
            "AWS_ACCESS_KEY_ID", "testing",
            "AWS_SECRET_ACCESS_KEY", "testing",
            "AWS_EC2_METADATA_DISABLED", "true",
            "AWS_DEFAULT_REGION", "us-east-1",
            "OKD_POLL_SECONDS", "0"));
    private ShippedProject project;
    private String queue = "";

    @BeforeEach
    void createTheQueue(@TempDir Path root) throws Exception {
        assertThat(System.getenv("AWS_ENDPOINT_URL"))
                .as("the lab's moto")
                .matches("http://(127\\.0\\.0\\.1|localhost):\\d+/?");
        project = ShippedProject.in(root);
        project.set("aws/dev", "cluster_name: " + cluster);
        project.build("aws/dev");
        environment.put("OKD_HOME", root.toString());
        environment.put("OKD_CONFIG", root.toString());
        project.folder().with("inventory/members", "").with("apply-routers.sh", "echo \"routers $1\" >>runs\n");
        Files.setPosixFilePermissions(root.resolve("apply-routers.sh"), PosixFilePermissions.fromString("rwx------"));
        project.standIn("ansible", "echo '  hosts (n):'; grep \"^${4##*_}\" running | sed 's/^/    /'");
        // A machine's marker is a file named for it.
        project.standIn("ssh", "line=${*:4}; line=${line#sudo}; eval \"${line/\\/var*-installed/$3.installed}\"");
        project.standIn("ansible-playbook", """
                echo "${5#*/playbooks/}" $(paste -d '' - - <inventory/members) | sed "s|^$PWD/||" >>runs
                """);
        running("master1", "infra1", "app1");
        // Some versions of the command line ignore AWS_ENDPOINT_URL, and would go to AWS itself.
        project.standIn("aws", "PATH=${PATH#*:} exec aws --endpoint-url \"$AWS_ENDPOINT_URL\" \"$@\"");
        queue = aws("sqs create-queue --query QueueUrl --queue-name " + cluster + "-scaling");
        environment.put("QUEUE", queue);
        aws("ssm put-parameter --type SecureString --value the-key --name /okd/" + cluster + "/ssh-key");
        aws("ssm put-parameter --type String --value the-facts --name /okd/" + cluster + "/facts");
        aws("sqs send-message-batch --queue-url $QUEUE --entries Id=1,MessageBody=aws.autoscaling-1"
                + " Id=2,MessageBody=aws.autoscaling-2");
    }

    private void running(String... machines) {
        project.folder().with("running", String.join("\n", machines) + "\n");
    }

    private void installed(String... machines) {
        for (String machine : machines) {
            project.folder().with(machine + ".installed", "");
        }
    }

    private List<String> runs() {
        return project.folder().read("runs").lines().toList();
    }

    @AfterEach
    void deleteTheQueue() throws Exception {
        if (!queue.isEmpty()) {
            aws("sqs delete-queue --queue-url $QUEUE");
            aws("ssm delete-parameters --names /okd/" + cluster + "/ssh-key /okd/" + cluster + "/facts");
        }
    }

    private String aws(String arguments) throws Exception {
        return finish(project.start(environment, "bash", "-c", "aws --output text " + arguments), 0)
                .strip();
    }

    private Process provision() throws IOException {
        return project.start(environment, "bash", "out/aws/dev/provision.sh");
    }

    private String waiting() throws Exception {
        return aws("sqs receive-message --queue-url $QUEUE --max-number-of-messages 10 --query 'Messages[].Body'");
    }

    private String hidden() throws Exception {
        return aws("sqs get-queue-attributes --queue-url $QUEUE --attribute-names All"
                + " --query Attributes.ApproximateNumberOfMessagesNotVisible");
    }

    @Test
    void deletesWhatItReadAndLeavesWhatCameDuringTheRun() throws Exception {
        project.standIn("ansible-playbook", """
                echo "${5##*/} ${EC2_INI_PATH##*/} $(cat "${4#@}")" >>runs
                if [[ $5 == *deploy_cluster.yml ]]; then aws sqs send-message --queue-url "$QUEUE" --message-body late; fi
                """);

        finish(provision(), 0);

        assertThat(runs())
                .containsExactly(
                        "wait.yml ec2.ini the-facts",
                        "prerequisites.yml ec2.ini the-facts",
                        "deploy_cluster.yml ec2.ini the-facts",
                        "routers master1");
        assertThat(project.folder().root().resolve("app1.installed")).exists();
        assertThat(project.folder().root().resolve("ssh-key")).hasContent("the-key");
        assertThat(Files.getPosixFilePermissions(project.folder().root().resolve("ssh-key")))
                .isEqualTo(PosixFilePermissions.fromString("rw-------"));
        assertThat(hidden()).isEqualTo("0");
        assertThat(waiting()).isEqualTo("late");
    }

    @Test
    void aNewNodeJoinsWithoutTheWholeInstallerAndAFailedRunIsTriedAgain() throws Exception {
        installed("master1", "infra1", "app1");
        running("master1", "infra1", "app1", "app10");
        String recorder = project.folder().read("stand-ins/ansible-playbook");
        project.standIn("ansible-playbook", "[[ $5 != *scaleup.yml ]] || exit 4");
        finish(provision(), 4);
        project.standIn("ansible-playbook", recorder);

        finish(provision(), 0);

        String old = "[master_hosts]master1 [infra_hosts]infra1 [app_hosts]app1";
        assertThat(runs())
                .containsExactly(
                        "wait.yml " + old + " [app_hosts]app10",
                        "openshift-node/scaleup.yml " + old + " [new_app_hosts]app10",
                        "routers master1");
    }

    @Test
    void aNewMasterFollowsTheOldOneAndJoinsEtcdAfterTheCluster() throws Exception {
        installed("master2");
        running("master1", "master2", "app1");

        finish(provision(), 0);

        assertThat(runs())
                .endsWith(
                        "openshift-master/scaleup.yml [master_hosts]master2 [new_master_hosts]master1 [new_app_hosts]app1",
                        "openshift-etcd/scaleup.yml [master_hosts]master2 [joining_master_hosts]master1 [app_hosts]app1",
                        "routers master2");
    }

    @Test
    void onlyAMessageThatIsNoLaunchRunsTheWholeInstallerAgain() throws Exception {
        installed("master1", "infra1", "app1");
        finish(provision(), 0);
        assertThat(runs()).map(run -> run.split(" ", -1)[0]).containsExactly("wait.yml", "routers");

        aws("sqs send-message --queue-url $QUEUE --message-body again");
        finish(provision(), 0);

        assertThat(runs())
                .map(run -> run.split(" ", -1)[0])
                .endsWith("prerequisites.yml", "deploy_cluster.yml", "routers");
    }

    @Test
    void ofTwoAtOnceOneInstallsUnderTheLockAndTheOtherFindsNothing() throws Exception {
        project.standIn("ansible-playbook", "flock --nonblock lock echo free >>runs || echo locked >>runs");

        Process first = provision();
        Process second = provision();

        assertThat(finish(first, 0) + finish(second, 0)).containsOnlyOnce("no node has been launched");
        assertThat(runs()).containsExactly("locked", "locked", "locked", "routers master1");
    }
}
