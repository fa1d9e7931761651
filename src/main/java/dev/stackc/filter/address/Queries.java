package dev.stackc.filter.address;

import dev.stackc.net.Cidr;
import dev.stackc.source.Fault;
import dev.stackc.source.Spelling;
import dev.stackc.value.Bool;
import dev.stackc.value.Int;
import dev.stackc.value.None;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.math.BigInteger;
import java.util.HexFormat;
import java.util.List;

/** The queries of {@code ipaddr}. Which of {@code False} and {@code None} says no is the collection's choice. */
final class Queries {
    private static final String NAMES = "6to4 address address/prefix bool broadcast cidr first_usable gateway gw host "
            + "host/prefix hostmask hostnet int ip ip/prefix ip_netmask ipv4 ipv6 last_usable link-local lo loopback "
            + "multicast net netmask network network/prefix network_id network_netmask network_wildcard next_usable "
            + "peer prefix previous_usable private public range_usable revdns router size size_usable subnet type "
            + "unicast version wildcard wrap";

    private final AddressInput subject;
    private final Cidr cidr;

    Queries(AddressInput subject) {
        this.subject = subject;
        this.cidr = subject.cidr();
    }

    Value answer(String query) {
        Cidr host = cidr.host();
        boolean namesHost = cidr.hasHostBits() || !cidr.hasBroadcast();
        return switch (query) {
            case "" -> Str.of(subject.hasPrefix() ? cidr.toString() : cidr.address());
            case "6to4" -> sixToFour();
            case "address", "ip" -> when(namesHost || cidr.version() == 6, cidr.address());
            case "address/prefix", "gateway", "gw", "host/prefix", "hostnet", "router" ->
                isUsable(cidr.value()) ? Str.of(cidr.toString()) : Bool.FALSE;
            case "bool" -> Bool.TRUE;
            case "broadcast" -> when(cidr.hasBroadcast(), text(cidr.last()));
            case "cidr" -> Str.of(cidr.toString());
            case "first_usable", "last_usable", "range_usable", "next_usable", "previous_usable" -> usable(query);
            case "host" -> when(namesHost, cidr.toString());
            case "hostmask", "wildcard" -> Str.of(text(cidr.hostmask()));
            case "int" -> subject.hasPrefix() ? Str.of(cidr.value() + "/" + cidr.prefix()) : Int.of(cidr.value());
            case "ip/prefix" -> when(namesHost && !cidr.isSingle(), cidr.toString());
            case "ip_netmask" -> when(namesHost && !cidr.isSingle(), cidr.address() + " " + text(cidr.netmask()));
            case "ipv4" -> asIpv4();
            case "ipv6" -> asIpv6();
            case "link-local" -> select(host.isWithin(SpecialRanges.LINK_LOCAL));
            case "lo", "loopback" -> select(host.isWithin(SpecialRanges.LOOPBACK));
            case "multicast" -> select(cidr.isWithin(SpecialRanges.MULTICAST));
            case "net" -> when(isNetwork(), cidr.toString());
            case "netmask" -> Str.of(text(cidr.netmask()));
            case "network", "network_id" -> Str.of(text(cidr.first()));
            case "network/prefix", "subnet" -> Str.of(cidr.network().toString());
            case "network_netmask" -> Str.of(text(cidr.first()) + " " + text(cidr.netmask()));
            case "network_wildcard" -> Str.of(text(cidr.first()) + " " + text(cidr.hostmask()));
            case "peer" -> peer();
            case "prefix" -> Int.of(cidr.prefix());
            case "private" -> select(isPrivate());
            case "public" ->
                select(!isPrivate() && !host.isWithin(SpecialRanges.MULTICAST) && host.prefixAsMask() == null);
            case "revdns" -> Str.of(cidr.reverseName() + ".");
            case "size" -> Int.of(cidr.size());
            case "size_usable" ->
                Int.of(
                        cidr.isSingle()
                                ? BigInteger.ZERO
                                : cidr.lastUsable().subtract(cidr.firstUsable()).add(BigInteger.ONE));
            case "type" -> Str.of(isNetwork() ? "network" : "address");
            case "unicast" -> select(!cidr.isWithin(SpecialRanges.MULTICAST));
            case "version" -> Int.of(cidr.version());
            case "wrap" ->
                Str.of(
                        cidr.version() == 4
                                ? subject.written()
                                : "[" + cidr.address() + "]" + (subject.hasPrefix() ? "/" + cidr.prefix() : ""));
            default -> networkOrIndex(query);
        };
    }

    /** The usable address at a distance from this one, or {@code None}. */
    Value usableAt(BigInteger distance) {
        if (cidr.isSingle()) {
            return None.NONE;
        }
        Cidr moved = Cidr.numbered(cidr.value().add(distance));
        return when(isUsable(moved.value()), moved.address());
    }

    private Value networkOrIndex(String query) {
        Cidr network = AddressInput.withMask(query);
        if (network != null) {
            return select(network.contains(cidr));
        }
        BigInteger index = Coercion.wholeNumber(query);
        if (index == null && !query.strip().matches("[-+]?(\\d++\\.?\\d*+|\\.\\d++)([eE][-+]?\\d++)?")) {
            throw Fault.evaluation("\"" + query + "\" is no address query, network or index")
                    .note(Spelling.hint(query, List.of(NAMES.split(" ", -1))));
        }
        if (cidr.isSingle()) {
            return answer("");
        }
        Cidr picked = index == null ? null : cidr.nth(index);
        return picked == null ? Bool.FALSE : Str.of(picked.toString());
    }

    private Value usable(String query) {
        requirePrefix(query);
        if (cidr.isSingle()) {
            return None.NONE;
        }
        String first = Cidr.numbered(cidr.firstUsable()).address();
        String last = Cidr.numbered(cidr.lastUsable()).address();
        return switch (query) {
            case "first_usable" -> Str.of(first);
            case "last_usable" -> Str.of(last);
            case "range_usable" -> Str.of(first + "-" + last);
            case "next_usable" -> usableAt(BigInteger.ONE);
            default -> usableAt(BigInteger.ONE.negate());
        };
    }

    private Value peer() {
        requirePrefix("peer");
        int hostBits = cidr.width() - cidr.prefix();
        if (hostBits != 1 && hostBits != 2) {
            throw Fault.evaluation("the query \"peer\" needs a point-to-point network, of two or four addresses");
        }
        if (!isUsable(cidr.value())) {
            throw Fault.evaluation("a network or broadcast address has no peer");
        }
        return Str.of(Cidr.numbered(cidr.value().equals(cidr.firstUsable()) ? cidr.lastUsable() : cidr.firstUsable())
                .address());
    }

    private Value sixToFour() {
        if (cidr.version() == 6) {
            return !(subject.hasPrefix() && !cidr.hasHostBits()) && cidr.host().isWithin(SpecialRanges.SIX_TO_FOUR)
                    ? Str.of(subject.written())
                    : Bool.FALSE;
        }
        if (isNetwork() || !(isPrivate() || answer("public").truthy())) {
            return Bool.FALSE;
        }
        String digits = HexFormat.of().toHexDigits(cidr.value().intValue());
        return Str.of("2002:" + digits.substring(0, 4) + ":" + digits.substring(4) + "::1/48");
    }

    private Value asIpv4() {
        if (cidr.version() == 4) {
            return Str.of(subject.written());
        }
        Cidr mapped = cidr.mappedIpv4();
        Cidr inner = Cidr.of(
                Cidr.IPV4,
                (mapped == null ? cidr : mapped).value(),
                BigInteger.valueOf((long) cidr.prefix() - Cidr.IPV6 + Cidr.IPV4));
        return inner == null ? Bool.FALSE : Str.of(inner.toString());
    }

    private Value asIpv6() {
        return Str.of(
                cidr.version() == 6
                        ? subject.written()
                        : "::ffff:" + cidr.address() + "/" + (cidr.prefix() + Cidr.IPV6 - Cidr.IPV4));
    }

    private void requirePrefix(String query) {
        if (!subject.hasPrefix()) {
            throw Fault.evaluation("the query \"" + query + "\" needs an address with a prefix, such as 10.0.0.5/24");
        }
    }

    private boolean isNetwork() {
        return !cidr.isSingle() && !cidr.hasHostBits();
    }

    private boolean isPrivate() {
        return SpecialRanges.isLocal(cidr.host()) || cidr.host().isWithin(SpecialRanges.SHARED);
    }

    private boolean isUsable(BigInteger address) {
        return address.compareTo(cidr.firstUsable()) >= 0 && address.compareTo(cidr.lastUsable()) <= 0;
    }

    private String text(BigInteger address) {
        return cidr.at(address).address();
    }

    private Value select(boolean wanted) {
        return when(wanted, subject.written());
    }

    private static Value when(boolean condition, String text) {
        return condition ? Str.of(text) : None.NONE;
    }
}
