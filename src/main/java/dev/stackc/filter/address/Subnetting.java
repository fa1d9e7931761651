package dev.stackc.filter.address;

import dev.stackc.filter.Call;
import dev.stackc.net.Cidr;
import dev.stackc.source.Fault;
import dev.stackc.value.Bool;
import dev.stackc.value.Int;
import dev.stackc.value.Parameters;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** The filters that count addresses and subnets. */
final class Subnetting {
    private Subnetting() {}

    static Value ipsubnet(Call call) {
        Parameters parameters = Coercion.bind(call);
        String query = Coercion.text(parameters, "query");
        BigInteger index = parameters.optional("index") == null ? null : Coercion.integer(parameters, "index");
        Cidr given = AddressInput.cidrOf(Coercion.text(call.input()));
        if (given == null) {
            return Bool.FALSE;
        }
        Cidr network = given.network();
        if (query.isEmpty()) {
            return Str.of(network.toString());
        }
        if (!Coercion.isDigits(query)) {
            return position(network, query);
        }
        Cidr sized =
                Cidr.of(network.width(), network.value(), Int.parse(query, 10).toBigInteger());
        if (sized == null) {
            return Bool.FALSE;
        }
        return network.isSingle()
                ? supernet(sized, index == null ? BigInteger.ZERO : index)
                : subnet(network, sized, index);
    }

    /** One of the ever smaller networks around an address, from the size asked for down to two addresses. */
    private static Value supernet(Cidr largest, BigInteger index) {
        int count = largest.width() - largest.prefix();
        if (index.bitLength() > 8 || index.intValue() > largest.width() / 2 || index.intValue() < -count) {
            return Bool.FALSE;
        }
        if (index.intValue() >= count) {
            throw Fault.evaluation("only " + count + " networks of /" + largest.prefix()
                    + " or smaller lie around the address, so there is none with the index " + index);
        }
        int prefix = largest.prefix() + Math.floorMod(index.intValue(), count);
        return Str.of(largest.withPrefix(prefix).network().toString());
    }

    private static Value subnet(Cidr network, Cidr first, @Nullable BigInteger index) {
        int extraBits = first.prefix() - network.prefix();
        if (index == null) {
            if (extraBits < 0) {
                throw Fault.evaluation("a /" + network.prefix() + " network has no /" + first.prefix() + " subnets");
            }
            return Str.of(network.size().divide(first.size()).toString());
        }
        Cidr start = network.subnet(first.prefix(), index);
        if (start == null) {
            return Bool.FALSE;
        }
        Cidr subnet = Cidr.numbered(start.value());
        if (first.prefix() > subnet.width()) {
            throw Fault.evaluation("ipsubnet takes an address below 2**32 for IPv4, which has no /" + first.prefix());
        }
        return Str.of(subnet.withPrefix(first.prefix()).toString());
    }

    /** Which subnet of its size a network is within another, from 1. */
    private static Value position(Cidr network, String query) {
        Cidr outer = AddressInput.cidrOf(query);
        if (outer == null) {
            throw Fault.evaluation("the query of ipsubnet must be a prefix length or a network");
        }
        if (!outer.contains(network)) {
            throw Fault.evaluation("the input of ipsubnet does not lie in the network that it is compared with");
        }
        return Str.of(network.indexIn(outer).add(BigInteger.ONE).toString());
    }

    static Value ipmath(Call call) {
        BigInteger amount = Coercion.integer(Coercion.bind(call), "amount");
        Cidr address = AddressInput.withMask(Coercion.text(call.input()));
        if (address == null) {
            throw Fault.evaluation("the input of ipmath is no IP address");
        }
        return Str.of(address.plus(amount).address());
    }

    static Value nthhost(Call call) {
        BigInteger index = Coercion.wholeNumber(Coercion.text(Coercion.bind(call), "query"));
        Cidr network = AddressInput.cidrOf(Coercion.text(call.input()));
        if (network == null || index == null) {
            return Bool.FALSE;
        }
        Cidr host = network.nth(index);
        if (host == null && index.signum() < 0) {
            throw Fault.evaluation("a network of " + network.size() + " addresses has none with the index " + index);
        }
        return host == null ? Bool.FALSE : Str.of(host.address());
    }

    static Value nthUsable(Call call) {
        BigInteger offset = Coercion.integer(Coercion.bind(call), "offset");
        AddressInput subject = AddressInput.parse(Coercion.text(call.input()), false);
        return subject == null
                ? Bool.FALSE
                : new Queries(subject).usableAt(call.name().startsWith("next") ? offset : offset.negate());
    }
}
