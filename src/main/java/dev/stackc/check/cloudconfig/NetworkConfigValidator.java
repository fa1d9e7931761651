package dev.stackc.check.cloudconfig;

import dev.stackc.check.CheckContext;
import dev.stackc.check.Reporter;
import dev.stackc.check.Validator;
import dev.stackc.check.cloudconfig.rule.NetworkConfigAddress;
import dev.stackc.check.cloudconfig.rule.NetworkConfigDevice;
import dev.stackc.check.cloudconfig.rule.NetworkConfigSchema;
import dev.stackc.document.Document;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.schema.Schema;
import dev.stackc.schema.SchemaWalker;
import dev.stackc.schema.Subject;
import dev.stackc.schema.Violation;
import dev.stackc.source.Rule;
import dev.stackc.source.SourceFile;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Checks cloud-init's network configuration, of version 1 or 2. */
public final class NetworkConfigValidator implements Validator {
    /** Of version 1, in the schema of later releases than the catalog's. */
    private static final Set<String> NEWER_KEYS = Set.of("metric", "accept-ra", "keep_configuration");

    /** Version 2 is handed to Netplan where the image has it, and that knows more than cloud-init's schema. */
    private static final Set<String> NETPLAN_KEYS = Set.of(
            "wifis",
            "tunnels",
            "vrfs",
            "modems",
            "dummy-devices",
            "virtual-ethernets",
            "nm-devices",
            "openvswitch",
            "from",
            "on-link",
            "type",
            "scope",
            "table",
            "mtu",
            "congestion-window",
            "advertised-receive-window",
            "advertised-mss");

    private static final Set<String> LOOSER_IN_NETPLAN = Set.of(
            "use-domains",
            "mii-monitor-interval",
            "learn-packet-interval",
            "up-delay",
            "down-delay",
            "arp-interval",
            "ageing-time",
            "forward-delay",
            "hello-time",
            "max-age",
            "path-cost",
            "driver",
            "renderer",
            "mode");

    @Override
    public void validate(SourceFile file, CheckContext context) {
        Document document = context.document(file);
        MapNode root = document == null || document.root().isNull()
                ? null
                : context.mapping(file, NetworkConfigSchema.RULE, "network-config");
        Node config = root == null ? null : Objects.requireNonNullElse(root.get("network"), root);
        if (config == null || !config.toValue().truthy() || isDisabled(config)) {
            return;
        }
        Reporter reporter = context.reporter();
        Node version = config.get("version");
        String number = version instanceof ScalarNode scalar ? scalar.text() : "";
        if (!number.equals("1") && !number.equals("2")) {
            reporter.report(
                    NetworkConfigSchema.RULE,
                    version == null ? config : version,
                    "network-config needs \"version\", 1 or 2");
            return;
        }
        Node schema = Objects.requireNonNull(new CloudConfigCatalog("network.tsv").schemaOf(number));
        for (Violation violation :
                new SchemaWalker().violations(config, Schema.of(schema), new Subject("network-config", config))) {
            if (!(number.equals("1") ? hasKey(violation, NEWER_KEYS) : isNetplans(violation))) {
                reporter.report(violation.as(NetworkConfigSchema.RULE));
            }
        }
        NetworkDevices devices = new NetworkDevices(reporter);
        if (number.equals("1")) {
            devices.versionOne(config);
        } else {
            devices.versionTwo(config);
        }
    }

    private static boolean isDisabled(Node config) {
        return config.get("config") instanceof ScalarNode setting
                && setting.text().equals("disabled");
    }

    private static boolean hasKey(Violation violation, Set<String> keys) {
        return violation.breach() == Violation.Breach.UNKNOWN_KEY
                && violation.node() instanceof ScalarNode key
                && keys.contains(key.text());
    }

    private static boolean isNetplans(Violation violation) {
        if (hasKey(violation, NETPLAN_KEYS)) {
            return true;
        }
        String key = violation.subject().key();
        return key.equals("addresses")
                ? violation.subject().isItem() && violation.value() instanceof MapNode
                : violation.breach() == Violation.Breach.TYPE && LOOSER_IN_NETPLAN.contains(key);
    }

    @Override
    public List<Rule> rules() {
        return List.of(NetworkConfigSchema.RULE, NetworkConfigAddress.RULE, NetworkConfigDevice.RULE);
    }
}
