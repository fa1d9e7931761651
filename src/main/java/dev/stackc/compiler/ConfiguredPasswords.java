package dev.stackc.compiler;

import dev.stackc.document.ScalarNode;
import dev.stackc.playbook.repository.AnsibleSettings;
import dev.stackc.project.AnsibleSource;
import dev.stackc.project.Project;
import dev.stackc.project.Stack;
import dev.stackc.source.Fault;
import dev.stackc.source.Sandbox;
import dev.stackc.source.Sources;
import dev.stackc.source.rule.SecretUnavailable;
import dev.stackc.template.jinja.JinjaEngine;
import dev.stackc.vars.VaultPasswords;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The vault passwords that a run was given, and those that {@code vault_password_file} names in the {@code ansible.cfg} of
 * its Ansible stacks. A setting that cannot be followed is a fault only where there is no other password.
 */
final class ConfiguredPasswords implements Supplier<List<String>> {
    private static final String KEY = "defaults.vault_password_file";

    private final VaultPasswords given;
    private final Project project;
    private final Sandbox sandbox;
    private final boolean untrusted;
    private @Nullable List<String> passwords;

    ConfiguredPasswords(VaultPasswords given, Project project, Sandbox sandbox, boolean untrusted) {
        this.given = given;
        this.project = project;
        this.sandbox = sandbox;
        this.untrusted = untrusted;
    }

    @Override
    public synchronized List<String> get() {
        if (passwords == null) {
            Set<String> all = new LinkedHashSet<>(given.get());
            Fault refusal = null;
            for (List<Path> folders : settingsFolders()) {
                try {
                    AnsibleSettings settings = AnsibleSettings.read(sandbox, folders);
                    if (!settings.text(KEY, "").isEmpty()) {
                        all.addAll(read(settings));
                    }
                } catch (Fault fault) {
                    refusal = refusal == null ? fault : refusal;
                }
            }
            if (all.isEmpty() && refusal != null) {
                throw refusal;
            }
            passwords = List.copyOf(all);
        }
        return passwords;
    }

    /** Where each stack looks for {@code ansible.cfg}. One vault serves all targets, so a playbook's name must be plain. */
    private Set<List<Path>> settingsFolders() {
        Path root = sandbox.sources().root();
        Set<List<Path>> all = new LinkedHashSet<>();
        for (Stack stack : project.stacks()) {
            AnsibleSource source = stack.ansible();
            if (source != null) {
                List<Path> folders = new ArrayList<>(List.of(root));
                ScalarNode playbook = source.playbook();
                if (playbook != null && !JinjaEngine.isTemplate(playbook.text())) {
                    folders.add(
                            Sources.resolve(root, playbook.text()).normalize().resolveSibling(""));
                }
                all.add(folders);
            }
        }
        return all;
    }

    private List<String> read(AnsibleSettings settings) {
        String name = settings.text(KEY, "");
        String pass = "pass --vault-password-file " + name + ", or set ANSIBLE_VAULT_PASSWORD_FILE";
        if (untrusted) {
            throw refused(settings, "is not read with --untrusted").note("pass --vault-password-file FILE");
        }
        Path path = Sources.resolve(settings.folder(), name);
        if (name.startsWith("~") || name.startsWith("$") || !sandbox.permits(path)) {
            throw refused(settings, "lies outside the project").note(pass);
        }
        if (!sandbox.isFile(path)) {
            throw refused(settings, sandbox.exists(path) ? "is no plain file" : "does not exist")
                    .note("write the password there, or pass --vault-password-file FILE");
        }
        if (sandbox.sources().isExecutable(path)) {
            throw refused(settings, "is executable, and stackc runs no program")
                    .note(
                            "pass a script's output with --vault-password-file <(SCRIPT); for a plain file, use chmod -x");
        }
        return new VaultPasswords(List.of("@" + path), settings.folder(), sandbox.sources()).get();
    }

    private Fault refused(AnsibleSettings settings, String why) {
        Path file = Objects.requireNonNull(settings.file());
        return SecretUnavailable.RULE.fault("this is encrypted with Ansible Vault, and the vault_password_file of "
                + sandbox.sources().nameOf(file) + " " + why);
    }
}
