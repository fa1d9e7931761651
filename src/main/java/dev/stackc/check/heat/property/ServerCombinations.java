package dev.stackc.check.heat.property;

import dev.stackc.stack.Term;
import dev.stackc.stack.heat.rule.HeatMissingProperty;

/** How the properties of {@code OS::Nova::Server} depend on each other. */
final class ServerCombinations {
    private static final String OLD_MAPPING = "block_device_mapping";
    private static final String MAPPING = "block_device_mapping_v2";

    private ServerCombinations() {}

    static void check(GivenProperties server) {
        server.exclusiveWhenSet(OLD_MAPPING, MAPPING);
        disks(server);
        for (GivenProperties network : server.inside("networks")) {
            network.anyOf("network", "port", "subnet", "allocate_network");
            network.forbids(network.has("port"), "port", "fixed_ip");
            if (network.isSet("allocate_network")
                    && (network.values().fields().size() > 1
                            || server.inside("networks").size() > 1)) {
                network.refuse("allocate_network", "\"allocate_network\" must stand alone in \"networks\"");
            }
            if (network.has("floating_ip")
                    && network.has("network")
                    && network.isAbsent("port")
                    && network.isAbsent("subnet")) {
                network.refuse("floating_ip", "\"floating_ip\" needs \"port\" or \"subnet\"");
            }
            if (network.has("port") && server.isSet("security_groups")) {
                server.refuse(
                        "security_groups",
                        "a server with a \"port\" takes no \"security_groups\"; give them to the port");
            }
        }
    }

    private static void disks(GivenProperties server) {
        int bootable = server.has("image") ? 1 : 0;
        boolean mayBoot = !server.isAbsent("image") || !isKnown(server, OLD_MAPPING) || !isKnown(server, MAPPING);
        for (GivenProperties disk : server.inside(OLD_MAPPING)) {
            disk.exactlyOne("volume_id", "snapshot_id");
            mayBoot |= !disk.isNot("device_name", "vda");
        }
        for (GivenProperties disk : server.inside(MAPPING)) {
            disk.anyOf("volume_id", "snapshot_id", "image", "swap_size", "ephemeral_size", "ephemeral_format");
            disk.exclusive("volume_id", "snapshot_id", "image", "swap_size", "ephemeral_size");
            if (!disk.isAbsent("volume_id") || !disk.isAbsent("snapshot_id") || !disk.isAbsent("image")) {
                mayBoot |= !disk.isSet("boot_index");
                boolean sure = disk.has("volume_id") || disk.has("snapshot_id") || disk.has("image");
                bootable += sure && disk.isEmpty("boot_index") ? 1 : 0;
            }
        }
        if (!mayBoot) {
            server.site()
                    .report(
                            HeatMissingProperty.RULE,
                            server.place(),
                            "a server needs \"image\" or a volume to boot from");
        } else if (bootable > 1) {
            server.refuse(
                    MAPPING,
                    "the server has several disks to boot from; give the others a \"boot_index\" that is not 0");
        }
    }

    private static boolean isKnown(GivenProperties server, String list) {
        Term value = server.value(list);
        return !(value instanceof Term.Unknown)
                && value.items().size() == server.inside(list).size();
    }
}
