package dev.stackc.check.cloudconfig;

import dev.stackc.check.Reporter;
import dev.stackc.check.cloudconfig.rule.NetworkConfigAddress;
import dev.stackc.check.cloudconfig.rule.NetworkConfigDevice;
import dev.stackc.document.ListNode;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.net.Cidr;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Placeholder;
import dev.stackc.source.Spelling;
import dev.stackc.source.Wording;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the schemas of network-config leave open: addresses, and the names by which devices refer to each other. */
final class NetworkDevices {
    private static final List<String> SECTIONS = List.of("ethernets", "bonds", "bridges", "vlans");

    /** The schema takes any key of a device, so only a near miss of one of these is reported. */
    private static final List<String> DEVICE_KEYS = List.of(
            "addresses",
            "nameservers",
            "routes",
            "gateway4",
            "gateway6",
            "dhcp4",
            "dhcp6",
            "dhcp4-overrides",
            "dhcp6-overrides",
            "match",
            "set-name",
            "optional",
            "interfaces",
            "parameters",
            "macaddress",
            "renderer",
            "mtu",
            "id",
            "link",
            "auth",
            "ipv6-mtu",
            "ra-overrides",
            "wakeonlan");

    private final Reporter reporter;
    private final Set<String> names = new LinkedHashSet<>();

    NetworkDevices(Reporter reporter) {
        this.reporter = reporter;
    }

    void versionOne(Node config) {
        for (Node device : items(config, "config")) {
            names.add(WrittenFiles.text(device, "name"));
        }
        for (Node device : items(config, "config")) {
            refersToDevice(device.get("vlan_link"));
            addresses(device, "address", "gateway", "destination", "network");
            for (Node subnet : items(device, "subnets")) {
                if (WrittenFiles.text(subnet, "type").startsWith("static") && subnet.get("address") == null) {
                    reporter.report(NetworkConfigAddress.RULE, subnet, "a static subnet needs \"address\"");
                }
                addresses(subnet, "address", "gateway", "dns_nameservers");
                for (Node route : items(subnet, "routes")) {
                    addresses(route, "gateway", "destination", "network");
                }
            }
        }
    }

    void versionTwo(Node config) {
        for (MapNode.Entry section : config.entries()) {
            for (MapNode.Entry device : section.value().entries()) {
                names.add(device.name());
            }
        }
        for (MapNode.Entry section : config.entries()) {
            for (MapNode.Entry device :
                    SECTIONS.contains(section.name()) ? section.value().entries() : List.<MapNode.Entry>of()) {
                device(device.value());
            }
        }
    }

    private void device(Node device) {
        for (MapNode.Entry entry : device.entries()) {
            String hint = DEVICE_KEYS.contains(entry.name()) ? null : Spelling.hint(entry.name(), DEVICE_KEYS);
            if (hint != null) {
                reporter.report(Diagnostic.of(
                                NetworkConfigDevice.RULE,
                                entry.key().span(),
                                Wording.quote(entry.name()) + " is not a key of a device")
                        .note(hint));
            }
        }
        refersToDevice(device.get("link"));
        for (Node member : items(device, "interfaces")) {
            refersToDevice(member);
        }
        for (Node address : items(device, "addresses")) {
            if (address.string() != null && Cidr.parseAddress(address.string()) != null) {
                reporter.report(
                        Diagnostic.of(NetworkConfigDevice.RULE, address.span(), "this address has no prefix length")
                                .note("Netplan refuses it, and elsewhere cloud-init takes /24, or /64 for IPv6"));
            }
        }
        addresses(device, "addresses", "gateway4", "gateway6");
        addresses(Objects.requireNonNullElse(device.get("nameservers"), device), "addresses");
        for (Node route : items(device, "routes")) {
            addresses(route, "to", "via");
        }
    }

    private void refersToDevice(@Nullable Node name) {
        if (name != null
                && name.string() != null
                && !names.contains(name.string())
                && !Placeholder.isIn(String.join(" ", names))) {
            reporter.reportMissing(
                    NetworkConfigDevice.RULE,
                    name,
                    Wording.quote(name.string()) + " is not a device of this file",
                    name.string(),
                    names);
        }
    }

    private void addresses(Node owner, String... keys) {
        for (String key : keys) {
            Node value = owner.get(key);
            for (Node each :
                    value == null ? List.<Node>of() : value instanceof ListNode ? value.items() : List.of(value)) {
                String text = each.string();
                if (text != null && !text.isEmpty() && !text.equals("default") && !isAddress(text)) {
                    reporter.report(NetworkConfigAddress.RULE, each, Wording.quote(text) + " is not an address");
                }
            }
        }
    }

    /** With a prefix length or a mask, or without; several may be parted by blanks. */
    private static boolean isAddress(String text) {
        for (String word : text.strip().split("\\s+", -1)) {
            String[] parts = word.replaceFirst("%[\\w.-]+", "").split("/", 2);
            boolean fits = parts.length == 1
                    || Cidr.parseAddress(parts[1]) != null
                    || Cidr.parseNetwork(parts[0] + "/" + parts[1]) != null;
            if (!fits || Cidr.parseAddress(parts[0]) == null) {
                return false;
            }
        }
        return true;
    }

    private static List<Node> items(Node owner, String key) {
        Node list = owner.get(key);
        return list == null ? List.of() : list.items();
    }
}
