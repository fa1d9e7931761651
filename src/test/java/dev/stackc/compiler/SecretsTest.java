package dev.stackc.compiler;

import static dev.stackc.testing.Projects.oneFile;
import static org.assertj.core.api.Assertions.assertThat;

import dev.stackc.testing.Folder;
import dev.stackc.testing.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The vaults were made by ansible-vault 2.20 with the password in {@link #withPassword}. */
class SecretsTest {
    private static final String SECRET = "hunter2-s3cret";
    private static final String ENCODED = "aHVudGVyMi1zM2NyZXQ=";
    private static final String BOTH_WAYS = "{{ token }} {{ token | b64encode }}\n";

    @TempDir
    Path root;

    private static String vault(String name) throws IOException {
        return Files.readString(Path.of("src/test/resources/vault", name));
    }

    private static Run withPassword(Folder project, String... arguments) {
        project.with("password", "test-password\n");
        return Run.with(project.root(), Map.of("ANSIBLE_VAULT_PASSWORD_FILE", "password"), arguments);
    }

    @Test
    void buildWritesTheRealValuePrivatelyAndGoldenFilesHoldNone() throws IOException {
        Folder project = oneFile(root, "o", vault("inline.yml"), BOTH_WAYS);
        assertThat(withPassword(project, "build").status()).isZero();
        assertThat(project.read("out/s/o")).isEqualTo(SECRET + " " + ENCODED + "\n");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(root.resolve("out/s/o"))))
                .isEqualTo("rw-------");
        assertThat(withPassword(project, "check").out())
                .contains("stackc-stand-in")
                .doesNotContain(SECRET, ENCODED);
        withPassword(project, "check", "--update");
        assertThat(project.read("golden/s/o")).doesNotContain(SECRET, ENCODED);
        assertThat(project.run("check").status()).isZero();
    }

    @Test
    void aRotationShowsInReview() throws IOException {
        Folder project = oneFile(root, "o", vault("inline.yml"), BOTH_WAYS);
        project.run("check", "--update");
        assertThat(project.with("v.yml", vault("labelled.yml")).run("check").status())
                .isEqualTo(1);
        assertThat(project.with("p", "test-password")
                        .run("render", "t.j2", "-e", "@v.yml", "--vault-id", "prod@p")
                        .out())
                .startsWith("rotated-välue ");
    }

    @Test
    void aSecretThatCannotBeReadIsAnErrorAndNothingIsWritten() throws IOException {
        Folder project = oneFile(root, "o", vault("inline.yml"), BOTH_WAYS).with("wrong", "guess");
        assertThat(project.diagnostics("build"))
                .containsExactly(
                        "error secret/unavailable v.yml:1:15 this is encrypted with Ansible Vault, and no password was given");
        assertThat(project.diagnostics("build", "--vault-password-file", "wrong"))
                .containsExactly(
                        "error secret/unavailable v.yml:1:15 the vault password is wrong, or the encrypted text was changed");
        assertThat(project.with("v.yml", vault("inline.yml").strip() + "z\n").diagnostics("check"))
                .containsExactly(
                        "error secret/unavailable v.yml:1:15 the vault is damaged: its body is not whole hexadecimal");
        assertThat(project.has("out")).isFalse();
    }

    @Test
    void aWhollyEncryptedFileNeedsThePasswordAndStillGivesStandIns() throws IOException {
        Folder project = oneFile(root, "o", vault("whole.yml"), "{{ token }} {{ pin }} {{ enabled }}");
        assertThat(project.run("check").err()).contains("the whole file is encrypted");
        withPassword(project, "check", "--update");
        assertThat(project.read("golden/s/o"))
                .doesNotContain("s3cret", "987654")
                .endsWith("True");
        withPassword(project, "build");
        assertThat(project.read("out/s/o")).isEqualTo("whole-file-s3cret 987654 True");
    }

    @Test
    void aDiagnosticOfTheRealRenderShowsNoSecret() throws IOException {
        for (String template : List.of(
                "#cloud-config\n{{ token }}: 1\n{{ token | b64encode }}: 2\n",
                "{{ {}[token] }}",
                "{{ token | from_json }}",
                "{{ ('[' ~ token) | from_yaml }}",
                "{{ lookup('file', token) }}",
                "{{ undef(token | upper) if token.startswith('hunter') }}",
                "a: *{{ token }}\n")) {
            Run run = withPassword(oneFile(root, "o.yaml", vault("inline.yml"), template), "build");
            assertThat(run.status()).as(template).isEqualTo(1);
            assertThat(run.err()).doesNotContainIgnoringCase(SECRET, ENCODED);
        }
    }

    @Test
    void sourcesAreReadOnlyForTheRealRender() {
        Folder project = oneFile(
                root,
                "o",
                "serial: 1",
                "{{ key }}|{{ token }}",
                "secrets: {key: {file: private/key, version: '{{ serial }}'}, token: {env: TOKEN, sample: example}}");
        assertThat(project.run("check", "--update").status()).isZero();
        assertThat(project.read("golden/s/o")).matches("stackc-stand-in-\\w+\\|example");
        assertThat(project.run("check", "-e", "serial=2").status()).isEqualTo(1);
        assertThat(project.run("build").err())
                .contains("cannot read private/key", "the environment variable TOKEN is not set");
        project.with("private/key", "KEY\n");
        assertThat(Run.with(root, Map.of("TOKEN", "t0"), "build", "--untrusted").status())
                .isEqualTo(1);
        assertThat(Run.with(root, Map.of("TOKEN", "t0"), "build").status()).isZero();
        assertThat(project.read("out/s/o")).isEqualTo("KEY\n|t0");
    }

    @Test
    void aFileThatEmbedsASecretFileIsPrivateToo() throws IOException {
        Folder project = oneFile(
                        root, "inner: i.j2, plain: p.j2, outer", vault("inline.yml"), "{{ rendered('inner') }}")
                .with("i.j2", "{{ token }}")
                .with("p.j2", "x");
        withPassword(project, "build");
        assertThat(Files.getPosixFilePermissions(root.resolve("out/s/outer")))
                .isEqualTo(PosixFilePermissions.fromString("rw-------"));
        assertThat(Files.getPosixFilePermissions(root.resolve("out/s/plain")))
                .isEqualTo(Files.getPosixFilePermissions(root.resolve("p.j2")));
    }

    @Test
    void aNameThatIsMadeFromASecretIsMaskedWithoutQuotesToo() {
        for (String template : List.of(
                "{{ lookup('env', token | upper) if token == 'Swordfish' }}",
                "{{ lookup('file', '/' ~ token | lower) if token == 'Swordfish' }}",
                "b: &b 1\na: *{{ token[:5] | lower if token == 'Swordfish' else 'b' }}\n",
                "heat_template_version: rocky\nresources: {a: {type: {{ token | lower }}.yaml}}\n")) {
            oneFile(root, "o.yaml", "", template, "secrets: {token: {env: TOKEN}}");
            assertThat(Run.with(root, Map.of("TOKEN", "Swordfish"), "build", "--format", "json")
                            .diagnostics())
                    .as(template)
                    .singleElement()
                    .asString()
                    .contains("***")
                    .doesNotContainIgnoringCase("sword");
        }
    }

    @Test
    void valuesOnOneLineOfAnEncryptedFileHaveTheirOwnStandIns() throws IOException {
        Folder project = oneFile(root, "o", vault("one-line.yml"), "{{ names | unique | length }}");
        withPassword(project, "check", "--update");
        assertThat(project.read("golden/s/o")).isEqualTo("2");
    }

    @Test
    void lookupsInAnEncryptedFileNeedNoPasswordForCheck() throws IOException {
        Folder project = oneFile(
                        root,
                        "o",
                        "",
                        "{{ lookup('ini', 'password', section='db', file='s.ini') }} {{ lookup('unvault', 's.ini') }}.")
                .with("s.ini", vault("settings.ini"));
        assertThat(project.diagnostics("check", "--update")).isEmpty();
        assertThat(project.read("golden/s/o")).matches("(stackc-stand-in-\\w+)-password \\1\\.");
        withPassword(project, "build");
        assertThat(project.read("out/s/o")).isEqualTo("ini-s3cret [db]\npassword=ini-s3cret\n.");
    }

    @Test
    void aStandInEarnsNoWarningAsAnAddressOrABoolean() throws IOException {
        assertThat(oneFile(root, "o", vault("inline.yml"), "{{ token | ipaddr }} {{ token | bool }}")
                        .diagnostics("check", "--update"))
                .isEmpty();
    }

    @Test
    void aFaultThatOnlyTheRealSecretShowsKeepsItsRuleAndLine() {
        oneFile(
                root,
                "o.yaml",
                "",
                "a: 1\nb: {{ token | b64decode }}\n",
                "secrets: {token: {env: TOKEN, sample: b2s=}}");
        assertThat(Run.with(root, Map.of("TOKEN", "Kk1hcm1vc2V0"), "build", "--format", "json")
                        .diagnostics())
                .containsExactly("error yaml/syntax t.j2:2:4 this fails with the real secrets: ***");
    }

    @Test
    void theSourceOfASecretIsNamedAsWrittenWhereAnotherSecretWentIntoIt() throws IOException {
        Folder project =
                oneFile(root, "o", vault("inline.yml"), "{{ key }}", "secrets: {key: {file: 'keys/{{ token[:7] }}'}}");
        assertThat(withPassword(project, "build", "--format", "json").diagnostics())
                .containsExactly(
                        "error secret/unavailable stackc.yaml:5:27 cannot get the secret \"key\": cannot read the file that 'keys/{{ token[:7] }}' names");
    }

    @Test
    void aHiddenParameterThatAnEnvironmentOutputSetsShowsOnlyAsChanged() {
        Folder project = oneFile(
                        root,
                        "env.yaml: e.j2, stack.yaml",
                        "pin: first-marmoset",
                        """
                heat_template_version: rocky
                parameters: {pin: {type: string, hidden: true}}
                resources: {kept: {type: OS::Heat::Value, properties: {value: {get_param: pin}}}}
                """,
                        "deploy: {environment_files: [env.yaml]}")
                .with("e.j2", "parameters:\n  pin: {{ pin }}\n");
        assertThat(project.run("check", "--update").status()).isZero();
        for (String format : List.of("text", "json", "markdown")) {
            Run diff = project.run("diff", "--exit-code", "--format", format, "-e", "pin=second-marmoset");
            assertThat(diff.status()).isEqualTo(1);
            assertThat(diff.out() + diff.err()).contains("pin").doesNotContain("marmoset");
        }
    }

    @Test
    void aTerraformVariableFileMayBeEncryptedAndItsStringsStayText() throws IOException {
        Folder project = oneFile(root, "o", "", "{{ site }}", "overrides: [site.tfvars]")
                .with("site.tfvars", vault("site.tfvars"));
        assertThat(withPassword(project, "build").status()).isZero();
        assertThat(project.read("out/s/o")).isEqualTo("{{ marmoset }}");
        assertThat(withPassword(project, "check").out())
                .contains("stackc-stand-in")
                .doesNotContain("marmoset");
    }

    @Test
    void theNameOfAFileThatAPlayMadeFromASecretIsNotReported() {
        new Folder(root)
                .with("stackc.yaml", "stacks: {s: {playbook: p.yml, secrets: {token: {env: TOKEN}}}}")
                .with(
                        "p.yml",
                        "- hosts: localhost\n  tasks: [copy: {dest: /a, content: x}, copy: {dest: '/{{ token }}', content: x}]");
        Run run = Run.with(root, Map.of("TOKEN", "marmoset"), "build", "--format", "json");
        assertThat(run.json()
                        .get("targets")
                        .items()
                        .get(0)
                        .get("files")
                        .toValue()
                        .repr())
                .isEqualTo("['localhost/a', '***']");
    }

    @Test
    void aPlayKeepsNoPasswordInGolden() {
        Folder project = new Folder(root)
                .with("stackc.yaml", "stacks: {s: {playbook: p.yml}}")
                .with(
                        "p.yml",
                        "- hosts: localhost\n  tasks: [copy: {dest: /a, content: \"{{ lookup('password', 'golden/p') }}\"}]");
        assertThat(project.diagnostics("build")).singleElement().asString().startsWith("error confinement p.yml:2:");
        assertThat(project.has("golden/p")).isFalse();
    }
}
