package dev.stackc.check.cloudconfig;

import dev.stackc.check.Reporter;
import dev.stackc.check.cloudconfig.rule.CloudConfigNotExecutable;
import dev.stackc.check.cloudconfig.rule.CloudConfigOrder;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.shell.SimpleCommand;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Span;
import dev.stackc.source.Wording;
import dev.stackc.stack.Truth;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * What cloud-init's fixed order does to a valid file, whatever the order of its keys: {@code bootcmd}, {@code write_files},
 * {@code mounts}, users and groups, {@code packages}, deferred files, {@code runcmd}.
 */
public final class ModuleOrder {
    /** Packages that come with a user or group of their own name. */
    private static final Set<String> WITH_ACCOUNT = Set.of(
            "nginx",
            "apache",
            "haproxy",
            "redis",
            "mysql",
            "postgres",
            "docker",
            "jenkins",
            "tomcat",
            "grafana",
            "prometheus",
            "rabbitmq",
            "mongodb",
            "consul",
            "vault",
            "caddy",
            "elasticsearch",
            "zabbix",
            "squid");

    /** Packages that no usual image has, and that are named after their program. */
    private static final Set<String> PROGRAMS =
            Set.of("nginx", "docker", "haproxy", "ansible", "unzip", "npm", "pip", "podman", "certbot", "caddy", "jq");

    private static final String DEFER = "add defer: true";
    private static final String MOVE = "move the command to runcmd";

    private final Node config;
    private final Reporter reporter;
    private final Accounts accounts;
    private final CommandList early;
    private final CommandList late;
    private final Set<String> addedEarly;
    private final Set<String> packages = new HashSet<>();
    private final Set<String> mountPoints = new HashSet<>();
    private final Map<String, Node> files = new LinkedHashMap<>();

    private ModuleOrder(Node config, Reporter reporter) {
        this.config = config;
        this.reporter = reporter;
        this.accounts = new Accounts(config);
        this.early = CommandList.of(config, "bootcmd");
        this.late = CommandList.of(config, "runcmd");
        for (Node file : items("write_files")) {
            files.put(text(file, "path"), file);
        }
        files.remove("");
        this.addedEarly = added(early);
        for (Node item : items("packages")) {
            String name = String.valueOf(item.string()).replaceFirst("[-.\\d].*", "");
            packages.add(name.equals("postgresql") ? "postgres" : name.equals("httpd") ? "apache" : name);
        }
        packages.remove("");
        for (Node mount : items("mounts")) {
            if (mount.items().size() > 1) {
                mountPoints.add(String.valueOf(mount.items().get(1).string()));
            }
        }
    }

    /** Of all the cloud-config that one instance gets, once it is merged. */
    public static void check(Node config, Reporter reporter) {
        ModuleOrder order = new ModuleOrder(config, reporter);
        order.accounts.check(reporter);
        if (config.get("cloud_init_modules") == null && config.get("cloud_final_modules") == null) {
            order.checkFiles();
            order.checkEarlyCommands();
        }
        order.checkModes();
    }

    private void checkFiles() {
        Set<String> addedLate = added(late);
        for (Node file : files.values()) {
            boolean deferred = file.get("defer") instanceof ScalarNode defer
                    && defer.toValue().truthy();
            if (!checkOwner(file, deferred, addedLate)) {
                checkPlace(Objects.requireNonNull(file.get("path")), deferred);
            }
        }
    }

    /** Returns whether it found a fault. */
    private boolean checkOwner(Node file, boolean deferred, Set<String> addedLate) {
        Node owner = file.get("owner");
        for (String name : text(file, "owner").split(":", -1)) {
            boolean byModule = comesLater(name);
            if (owner != null && (byModule ? !deferred : addedLate.contains(name) && !addedEarly.contains(name))) {
                report(
                        owner.span(),
                        Wording.quote(name) + " does not exist yet when this file is written, so no further file is",
                        byModule ? DEFER : "runcmd comes last; create it under \"users\", and " + DEFER);
                return true;
            }
        }
        return false;
    }

    /** Whether a module after {@code write_files} creates this account. */
    private boolean comesLater(String name) {
        return !addedEarly.contains(name)
                && (accounts.creates(name) || (WITH_ACCOUNT.contains(name) && packages.contains(name)));
    }

    private void checkPlace(Node written, boolean deferred) {
        String path = String.valueOf(written.string());
        String[] folders = path.split("/", -1);
        if (deferred) {
            if (!packages.isEmpty() && path.matches("/etc/(apt/sources\\.list|yum\\.repos\\.d/).*")) {
                report(
                        written.span(),
                        "a deferred file is written after \"packages\" are installed",
                        "leave out defer");
            }
        } else if (folders.length > 3
                && folders[1].equals("home")
                && comesLater(folders[2])
                && !late.script().text().contains("chown")) {
            report(
                    written.span(),
                    "this file is written before " + Wording.quote(folders[2])
                            + " exists, so root will own the home folder",
                    DEFER);
        } else {
            for (int slash = path.indexOf('/', 1);
                    slash > 0 && !mountPoints.isEmpty();
                    slash = path.indexOf('/', slash + 1)) {
                if (mountPoints.contains(path.substring(0, slash))) {
                    report(
                            written.span(),
                            "this file is written before " + path.substring(0, slash)
                                    + " is mounted, which then hides it",
                            DEFER);
                }
            }
        }
    }

    private void report(Span place, String message, String note) {
        reporter.report(Diagnostic.of(CloudConfigOrder.RULE, place, message).note(note));
    }

    /** The accounts that commands create. */
    private static Set<String> added(CommandList list) {
        Set<String> names = new HashSet<>();
        for (SimpleCommand command : list.commands()) {
            boolean adds = false;
            for (int i = 0; i < command.words().size(); i++) {
                String word = command.argument(i);
                // What follows an option may be a group that exists already.
                if (adds && !word.isEmpty() && !command.argument(i - 1).matches("-[a-z]*[gG]|--(gid|groups|ingroup)")) {
                    names.add(word);
                }
                adds |= word.matches("(.*/)?(useradd|adduser|groupadd|addgroup)");
            }
        }
        return names;
    }

    private void checkEarlyCommands() {
        Set<String> mentioned = new HashSet<>();
        for (SimpleCommand command : early.commands()) {
            int word = command.name().matches("(.*/)?(ba)?sh|\\.|source|chmod|chown")
                    ? command.words().size() - 1
                    : 0;
            String path = command.argument(word);
            if (command.unconditional() && !mentioned.contains(path)) {
                checkEarlyCommand(command, word);
            }
            for (int i = 0; i < command.words().size(); i++) {
                mentioned.add(command.argument(i));
            }
        }
    }

    private void checkEarlyCommand(SimpleCommand command, int word) {
        String name = command.name();
        if (files.containsKey(command.argument(word))) {
            report(
                    early.place(command, word),
                    "bootcmd runs before write_files, so on the first boot this file is not there",
                    MOVE);
        } else if (PROGRAMS.contains(name) && packages.contains(name)) {
            report(early.place(command, 0), "bootcmd runs before \"packages\" are installed", MOVE);
        } else if (name.equals("chown")
                && comesLater(command.argument(Math.max(0, word - 1)).split(":", -1)[0])) {
            report(early.place(command, word - 1), "bootcmd runs before this user exists", MOVE);
        } else if (name.equals("reboot")) {
            report(early.place(command, 0), "bootcmd runs on every boot, so this never ends", "use power_state");
        }
    }

    private void checkModes() {
        for (SimpleCommand command :
                late.script().text().contains("chmod") ? List.<SimpleCommand>of() : late.commands()) {
            Node file = files.get(command.name());
            if (file != null && file.get("append") == null && WrittenFiles.isExecutable(file) == Truth.FALSE) {
                reporter.report(Diagnostic.of(
                                CloudConfigNotExecutable.RULE,
                                late.place(command, 0),
                                "this file is written with mode "
                                        + (file.get("permissions") == null
                                                ? "0644, the default,"
                                                : text(file, "permissions") + ",")
                                        + " so it cannot be run")
                        .note("give it permissions: '0755'"));
            }
        }
    }

    private List<Node> items(String key) {
        Node list = config.get(key);
        return list == null ? List.of() : list.items();
    }

    private static String text(Node entry, String key) {
        return WrittenFiles.text(entry, key);
    }
}
