package dev.stackc.filter.address;

import dev.stackc.filter.Call;
import dev.stackc.filter.Family;
import dev.stackc.filter.Signatures;
import dev.stackc.net.Cidr;
import dev.stackc.source.Unsupported;
import dev.stackc.value.Bool;
import dev.stackc.value.Dict;
import dev.stackc.value.None;
import dev.stackc.value.Numeric;
import dev.stackc.value.Parameters;
import dev.stackc.value.Value;
import java.util.Objects;

/** The address tests. Unlike the filters they follow Python's {@code ipaddress}, and are false for what it refuses. */
final class AddressTests implements Family {
    private static final Signatures SIGNATURES = new Signatures(
            "in_any_network(networks)",
            "in_network(network)",
            "in_one_network(networks)",
            "ip",
            "ip_address",
            "ipv4",
            "ipv4_address",
            "ipv4_hostmask",
            "ipv4_netmask",
            "ipv6",
            "ipv6_address",
            "ipv6_ipv4_mapped",
            "ipv6_sixtofour",
            "ipv6_teredo",
            "loopback",
            "mac",
            "multicast",
            "private",
            "public",
            "reserved",
            "resolvable",
            "subnet_of(network_b)",
            "supernet_of(network_b)",
            "unspecified");

    @Override
    public Signatures signatures() {
        return SIGNATURES;
    }

    @Override
    public Value call(Call call) {
        String text = Coercion.text(call.input());
        return Bool.of(
                switch (call.name()) {
                    case "in_network" -> isInside(text, argument(call, "network"));
                    case "subnet_of" -> isInside(text, argument(call, "network_b"));
                    case "supernet_of" -> isInside(argument(call, "network_b"), text);
                    case "in_any_network" -> countAround(call, text) > 0;
                    case "in_one_network" -> countAround(call, text) == 1;
                    case "mac" -> isMac(call);
                    case "resolvable" ->
                        throw Unsupported.fault("the test resolvable would use the network")
                                .note("look the name up beforehand, and pass the answer as a variable");
                    default -> holds(call.name(), Coercion.text(call.sole()));
                });
    }

    private static boolean isMac(Call call) {
        call.bind();
        return call.inputString()
                .matches("(?i)(([0-9a-f]{2}[:-]){5}[0-9a-f]{2}|([0-9a-f]{4}\\.){2}[0-9a-f]{4}|[0-9a-f]{12})\n?");
    }

    private static boolean holds(String test, String text) {
        boolean takesNetworks = test.equals("ip") || test.equals("ipv4") || test.equals("ipv6");
        Cidr given = takesNetworks ? StrictAddress.network(text) : StrictAddress.address(text);
        if (given == null) {
            return false;
        }
        Cidr address = Objects.requireNonNullElse(given.mappedIpv4(), given);
        return switch (test) {
            case "ip", "ip_address" -> true;
            case "ipv4", "ipv4_address" -> given.version() == 4;
            case "ipv6", "ipv6_address" -> given.version() == 6;
            case "ipv4_netmask" -> isMask(text, true);
            case "ipv4_hostmask" -> isMask(text, false);
            case "ipv6_ipv4_mapped" -> given.mappedIpv4() != null;
            case "ipv6_sixtofour" -> given.isWithin(SpecialRanges.SIX_TO_FOUR);
            case "ipv6_teredo" -> given.isWithin(SpecialRanges.TEREDO);
            case "loopback" -> address.isWithin(SpecialRanges.LOOPBACK);
            case "multicast" -> address.isWithin(SpecialRanges.MULTICAST);
            case "private" -> isPrivate(address);
            case "public" -> !isPrivate(address) && !address.isWithin(SpecialRanges.SHARED);
            case "reserved" -> address.isWithin(SpecialRanges.RESERVED);
            case "unspecified" -> address.value().signum() == 0;
            default -> throw new IllegalStateException("nothing answers " + test);
        };
    }

    /** The collection tries a mask on 10.0.0.0, so one of fewer than seven bits is none. */
    private static boolean isMask(String text, boolean netmask) {
        Cidr network = StrictAddress.network("10.0.0.0/" + text);
        return network != null && (netmask ? network.netmask() : network.hostmask()).equals(AddressInput.dotted(text));
    }

    private static boolean isPrivate(Cidr address) {
        return SpecialRanges.isLocal(address) || address.isWithin(SpecialRanges.DOCUMENTATION);
    }

    private static String argument(Call call, String name) {
        return Coercion.text(call.bind().get(name));
    }

    private static int countAround(Call call, String text) {
        Parameters parameters = call.bind();
        Value networks = parameters.get("networks");
        if (networks instanceof Dict || networks instanceof Numeric || networks instanceof None) {
            throw parameters.wrongType("networks", "a list");
        }
        int count = 0;
        for (Value network : networks.iterate()) {
            call.host().budget().spend(1);
            count += isInside(text, Coercion.text(network)) ? 1 : 0;
        }
        return count;
    }

    private static boolean isInside(String innerText, String outerText) {
        Cidr inner = StrictAddress.network(innerText);
        Cidr outer = StrictAddress.network(outerText);
        return inner != null && outer != null && outer.contains(inner);
    }
}
