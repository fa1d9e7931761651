package dev.stackc.check.cloudconfig;

import dev.stackc.check.Reporter;
import dev.stackc.check.cloudconfig.rule.CloudConfigLogin;
import dev.stackc.document.ListNode;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Placeholder;
import dev.stackc.source.Wording;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The users and groups that a cloud-config creates, and what the defaults do to them. */
final class Accounts {
    /** The default users of the distributions' images, whom cloud-init creates too. */
    private static final Set<String> DEFAULT_USERS =
            Set.of("ubuntu", "debian", "centos", "fedora", "rocky", "almalinux", "cloud-user");

    /** What every image has, whatever a cloud-config says of it. */
    private static final Set<String> SYSTEM = Set.of(
            "root",
            "adm",
            "admin",
            "sudo",
            "wheel",
            "users",
            "staff",
            "daemon",
            "nobody",
            "nogroup",
            "sys",
            "www-data",
            "ec2-user");

    private final Node config;
    private final Set<String> users = new HashSet<>();
    private final Set<String> groups = new HashSet<>();

    Accounts(Node config) {
        this.config = config;
        for (Node user : entries()) {
            names(user instanceof MapNode ? user.get("name") : user, users);
            names(user.get("primary_group"), groups);
        }
        names(config.get("groups"), groups);
    }

    private List<Node> entries() {
        List<Node> entries = new ArrayList<>();
        for (String key : List.of("users", "user")) {
            Node value = config.get(key);
            if (value != null) {
                entries.addAll(value instanceof ListNode ? value.items() : List.of(value));
            }
        }
        return entries;
    }

    private static void names(@Nullable Node node, Set<String> found) {
        if (node instanceof ScalarNode scalar) {
            found.addAll(List.of(scalar.text().split("\\s*,\\s*", -1)));
        } else if (node != null) {
            for (Node item : node.items()) {
                names(item, found);
            }
            for (MapNode.Entry entry : node.entries()) {
                found.add(entry.name());
            }
        }
    }

    /** Whether a user, or a group, of this name exists only once the module {@code users_groups} has run. */
    boolean creates(String name) {
        return !SYSTEM.contains(name)
                && !name.isEmpty()
                && !Placeholder.isIn(name)
                && (users.contains(name) || groups.contains(name) || DEFAULT_USERS.contains(name));
    }

    void check(Reporter reporter) {
        for (Node user : entries()) {
            if (user instanceof MapNode settings) {
                checkPassword(settings, reporter);
            }
        }
        if (!(config.get("users") instanceof ListNode)
                || config.get("user") != null
                || config.get("system_info") != null
                || users.contains("default")
                || Placeholder.isIn(String.join(",", users))) {
            return;
        }
        for (MapNode.Entry entry : config.entries()) {
            // The keys go to root as well, who can use them if disable_root is off.
            if (entry.name().equals("password")
                    || (entry.name().equals("ssh_authorized_keys") && config.get("disable_root") == null)) {
                reporter.report(Diagnostic.of(
                                CloudConfigLogin.RULE,
                                entry.key().span(),
                                Wording.quote(entry.name()) + " is for the default user, whom \"users\" leaves out")
                        .note("add the item default to \"users\""));
            }
        }
    }

    private void checkPassword(MapNode user, Reporter reporter) {
        boolean locked =
                user.get("lock_passwd") == null && user.get("lock-passwd") == null && config.get("chpasswd") == null;
        for (MapNode.Entry entry : user.entries()) {
            String key = entry.name().replace('-', '_');
            String password = Objects.requireNonNullElse(entry.value().string(), "");
            boolean hashed = key.equals("passwd") || key.equals("hashed_passwd");
            if ((!hashed && !key.equals("plain_text_passwd")) || password.matches("|[*!].*")) {
                continue;
            }
            if (locked) {
                reporter.report(Diagnostic.of(
                                CloudConfigLogin.RULE,
                                entry.key().span(),
                                "this password cannot be used to log in, since lock_passwd is true unless it is set")
                        .note("add lock_passwd: false"));
            } else if (hashed && !Placeholder.isIn(password) && !password.matches("(?s)\\$.*|[./0-9A-Za-z]{13}")) {

                reporter.report(Diagnostic.of(
                                CloudConfigLogin.RULE,
                                entry.key().span(),
                                Wording.quote(entry.name()) + " is no password hash, so no password will match it")
                        .note("hash it, as with | password_hash('sha512')"));
            }
        }
    }
}
