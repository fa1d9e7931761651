package dev.stackc.filter.address;

import dev.stackc.filter.Call;
import dev.stackc.net.Cidr;
import dev.stackc.source.Fault;
import dev.stackc.source.Limit;
import dev.stackc.value.Bool;
import dev.stackc.value.Dict;
import dev.stackc.value.Int;
import dev.stackc.value.ListValue;
import dev.stackc.value.None;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;

/** The filters that compare networks, or take or give lists of them. */
final class NetworkLists {
    /** The collection compares bare numbers, and takes what is no address for zero. */
    private static final Cidr UNREADABLE = new Cidr(Cidr.IPV4, BigInteger.ZERO, Cidr.IPV4);

    private NetworkLists() {}

    static Value includes(Call call) {
        Cidr inner = read(Coercion.text(Coercion.bind(call), "test"));
        Cidr outer = read(Coercion.text(call.input()));
        return Bool.of(
                call.name().equals("network_in_usable")
                        ? liesBetween(inner, outer.firstUsable(), outer.lastUsable())
                        : liesBetween(inner, outer.first(), end(outer)));
    }

    static Value reduce(Call call) {
        Cidr outer = read(Coercion.text(Coercion.bind(call), "network"));
        ListValue inside = new ListValue();
        for (String text : Coercion.texts(call, call.input())) {
            if (liesBetween(read(text), outer.first(), end(outer))) {
                inside.add(Str.of(text));
            }
        }
        return inside;
    }

    private static Cidr read(String text) {
        return Objects.requireNonNullElse(AddressInput.cidrOf(text), UNREADABLE);
    }

    /** A network without a broadcast address ends, for the collection, where it starts. */
    private static BigInteger end(Cidr network) {
        return network.hasBroadcast() ? network.last() : network.first();
    }

    private static boolean liesBetween(Cidr inner, BigInteger first, BigInteger last) {
        return inner.first().compareTo(first) >= 0 && end(inner).compareTo(last) <= 0;
    }

    static Value merge(Call call) {
        String action = Coercion.text(Coercion.bind(call).get("action", Str.of("merge")));
        List<Cidr> networks = new ArrayList<>();
        for (String text : Coercion.texts(call, call.input())) {
            Cidr network = AddressInput.withMask(text);
            if (network == null) {
                throw Fault.evaluation(
                        "item " + (networks.size() + 1) + " of cidr_merge's list is no address or network");
            }
            networks.add(network);
        }
        networks.sort(Comparator.comparingInt(Cidr::width)
                .thenComparing(Cidr::first)
                .thenComparingInt(Cidr::prefix)
                .thenComparing(Cidr::value));
        return switch (action) {
            case "merge" ->
                ListValue.ofStrings(
                        merged(networks).stream().map(Cidr::toString).toList());
            case "span" ->
                networks.isEmpty() ? None.NONE : Str.of(span(networks).toString());
            default -> throw Fault.evaluation("the action of cidr_merge must be \"merge\" or \"span\"");
        };
    }

    /** As in netaddr, a network that touches no other keeps its host bits. */
    private static List<Cidr> merged(List<Cidr> sorted) {
        List<Cidr> merged = new ArrayList<>();
        int next = 0;
        while (next < sorted.size()) {
            int start = next++;
            Cidr first = sorted.get(start);
            BigInteger last = first.last();
            while (next < sorted.size()
                    && sorted.get(next).width() == first.width()
                    && sorted.get(next).first().compareTo(last.add(BigInteger.ONE)) <= 0) {
                last = last.max(sorted.get(next++).last());
            }
            merged.addAll(next == start + 1 ? List.of(first) : first.network().coverUpTo(last));
        }
        return merged;
    }

    /** netaddr widens the network that starts last until it reaches the first. */
    private static Cidr span(List<Cidr> sorted) {
        Cidr lowest = sorted.get(0);
        Cidr highest = sorted.get(sorted.size() - 1);
        if (sorted.size() == 1) {
            return lowest;
        }
        if (lowest.width() != highest.width()) {
            throw Fault.evaluation("no network spans both IPv4 and IPv6 addresses");
        }
        Cidr span = highest.at(highest.last());
        while (span.prefix() > 0 && span.value().compareTo(lowest.first()) > 0) {
            span = span.withPrefix(span.prefix() - 1).network();
        }
        return span;
    }

    static Value usableRange(Call call) {
        Cidr network = StrictAddress.network(Coercion.text(call.sole()));
        if (network == null) {
            throw Fault.evaluation("usable_range needs an address, or a network without host bits");
        }
        long size = network.size().min(BigInteger.valueOf(Long.MAX_VALUE)).longValue();
        Limit.ITEMS.check(size);
        call.host().budget().spend(size);
        ListValue addresses = new ListValue();
        for (long i = 0; i < size; i++) {
            addresses.add(Str.of(StrictAddress.text(network.plus(BigInteger.valueOf(i)))));
        }
        Dict range = new Dict();
        range.put("usable_ips", addresses);
        range.put("number_of_ips", Int.of(size));
        return range;
    }
}
