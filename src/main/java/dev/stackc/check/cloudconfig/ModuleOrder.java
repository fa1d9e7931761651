package dev.stackc.check.cloudconfig;

import dev.stackc.check.Reporter;
import dev.stackc.check.cloudconfig.rule.CloudConfigNotExecutable;
import dev.stackc.check.cloudconfig.rule.CloudConfigOrder;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.shell.SimpleCommand;
import dev.stackc.source.Diagnostic;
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
 * users and groups, {@code packages}, deferred files, {@code runcmd}.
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

    private final Node config;
    private final Reporter reporter;
    private final Accounts accounts;
    private final CommandList early;
    private final CommandList late;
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
    }

    /** Of all the cloud-config that one instance gets, once it is merged. */
    public static void check(Node config, Reporter reporter) {
        ModuleOrder order = new ModuleOrder(config, reporter);
        order.accounts.check(reporter);
        if (config.get("cloud_init_modules") == null && config.get("cloud_final_modules") == null) {
            order.checkOwners();
            order.checkEarlyCommands();
        }
        order.checkModes();
    }

    private void checkOwners() {
        Set<String> packaged = new HashSet<>();
        for (Node item : items("packages")) {
            String name = String.valueOf(item.string()).replaceFirst("[-.\\d].*", "");
            packaged.add(name.equals("postgresql") ? "postgres" : name.equals("httpd") ? "apache" : name);
        }
        packaged.retainAll(WITH_ACCOUNT);
        Set<String> addedLate = added(late);
        Set<String> addedEarly = added(early);
        for (Node file : files.values()) {
            boolean deferred = file.get("defer") instanceof ScalarNode defer
                    && defer.toValue().truthy();
            Node owner = file.get("owner");
            Diagnostic found = null;
            for (String name : text(file, "owner").split(":", -1)) {
                boolean byModule = accounts.creates(name) || packaged.contains(name);
                if (found == null
                        && owner != null
                        && !addedEarly.contains(name)
                        && (byModule ? !deferred : addedLate.contains(name))) {
                    found = Diagnostic.of(
                                    CloudConfigOrder.RULE,
                                    owner.span(),
                                    Wording.quote(name)
                                            + " does not exist yet when this file is written, so no further file is")
                            .note(
                                    byModule
                                            ? "add defer: true"
                                            : "runcmd comes last; create it under \"users\", and add defer: true");
                }
            }
            String[] path = text(file, "path").split("/", -1);
            if (found == null
                    && !deferred
                    && path.length > 3
                    && path[1].equals("home")
                    && accounts.creates(path[2])
                    && !addedEarly.contains(path[2])
                    && !late.script().text().contains("chown")) {
                found = Diagnostic.of(
                                CloudConfigOrder.RULE,
                                Objects.requireNonNull(file.get("path")).span(),
                                "this file is written before " + Wording.quote(path[2])
                                        + " exists, so root will own the home folder")
                        .note("add defer: true");
            }
            if (found != null) {
                reporter.report(found);
            }
        }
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
            if (command.unconditional() && files.containsKey(path) && !mentioned.contains(path)) {
                reporter.report(Diagnostic.of(
                                CloudConfigOrder.RULE,
                                early.place(command, word),
                                "bootcmd runs before write_files, so on the first boot this file is not there")
                        .note("move the command to runcmd"));
            } else if (command.unconditional() && command.name().equals("reboot")) {
                reporter.report(Diagnostic.of(
                                CloudConfigOrder.RULE,
                                early.place(command, 0),
                                "bootcmd runs on every boot, so this never ends")
                        .note("use power_state"));
            }
            for (int i = 0; i < command.words().size(); i++) {
                mentioned.add(command.argument(i));
            }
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
