package dev.stackc.playbook;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stackc.review.summary.PullRequest;
import dev.stackc.testing.Folder;
import dev.stackc.testing.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code vault_password_file} in {@code ansible.cfg}. The vaults were made by ansible-vault 2.20. */
class ConfiguredPasswordTest {
    private static final String PASSWORD = "test-password\n";
    private static final String SECRET = "hunter2-s3cret";

    @TempDir
    Path scratch;

    private Folder folder;

    @BeforeEach
    void writeRepository() throws IOException {
        new Folder(scratch).with("outside", PASSWORD);
        folder = new Folder(scratch.resolve("project"))
                .with("stackc.yaml", "stacks: {s: {playbook: plays/site.yml}}")
                .with("plays/group_vars/all.yml", vault("inline.yml"))
                .with("plays/site.yml", "- hosts: localhost\n  tasks: [copy: {content: '{{ token }}', dest: /etc/a}]")
                .with("password", PASSWORD);
        configure("password");
    }

    private static String vault(String name) throws IOException {
        return Files.readString(Path.of("src/test/resources/vault", name));
    }

    private void configure(String file) {
        folder.with("ansible.cfg", "[defaults]\nvault_password_file = " + file + "\n");
    }

    private void opens(String... arguments) {
        assertThat(folder.diagnostics(arguments)).isEmpty();
        assertThat(folder.read("out/s/localhost/etc/a")).isEqualTo(SECRET);
    }

    private void refuses(String why, String... arguments) {
        assertThat(folder.diagnostics(arguments))
                .singleElement()
                .asString()
                .startsWith("error secret/unavailable plays/group_vars/all.yml:")
                .contains("vault_password_file of ansible.cfg " + why);
    }

    @Test
    void aPlainFileOfTheProjectIsRead() {
        opens("build");
    }

    @Test
    void aSettingBesideThePlaybookStartsThere() throws IOException {
        Files.delete(folder.root().resolve("ansible.cfg"));
        folder.with("plays/ansible.cfg", "[defaults]\nvault_password_file = ../password\n");
        opens("build");
    }

    @Test
    void itAddsToTheCommandLineAndYieldsToTheEnvironment() {
        folder.with("wrong", "wrong\n");
        opens("build", "--vault-password-file", "wrong");
        assertThat(Run.with(folder.root(), Map.of("ANSIBLE_VAULT_PASSWORD_FILE", "wrong"), "build")
                        .err())
                .contains("error[secret/");
    }

    @Test
    void anUntrustedProjectCannotNameOne() {
        refuses("is not read with --untrusted", "build", "--untrusted");
    }

    @Test
    void anExecutableIsNeitherRunNorRead() {
        assertThat(folder.root().resolve("password").toFile().setExecutable(true))
                .isTrue();
        refuses("is executable", "build");
    }

    @Test
    void aFileOutsideTheProjectHasToBeNamedOrAllowed() throws IOException {
        Files.createSymbolicLink(folder.root().resolve("link"), scratch.resolve("outside"));
        for (String file : new String[] {"~/no-such-password", "$HOME/no-such-password", "link", "../outside"}) {
            configure(file);
            refuses("lies outside the project", "build");
        }
        assertThat(folder.run("build").err()).contains("pass --vault-password-file ../outside");
        opens("build", "--vault-password-file", "../outside");
        opens("build", "--allow-path", "../outside");
    }

    @Test
    void aMissingFileMattersOnlyWhereAVaultIsOpened() {
        configure("absent");
        assertThat(folder.diagnostics("check", "--update")).isEmpty();
        refuses("does not exist", "build");
    }

    @Test
    void anEarlierRevisionIsOpenedWithTheUncommittedFile() throws IOException {
        folder.with(".gitignore", "password\n").with("plays/group_vars/all.yml", vault("whole.yml"));
        new PullRequest(folder).commit();
        assertThat(folder.diagnostics("diff", "--base", "HEAD")).isEmpty();
    }
}
