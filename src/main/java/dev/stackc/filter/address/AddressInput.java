package dev.stackc.filter.address;

import dev.stackc.net.Cidr;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * What an address filter was given.
 *
 * @param written what the queries that only select give back
 * @param hasPrefix whether it was written with a slash
 */
record AddressInput(Cidr cidr, String written, boolean hasPrefix) {
    /** Null for what is no address. A bare number is IPv4 where it fits, unless IPv6 is asked for. */
    static @Nullable AddressInput parse(String text, boolean preferIpv6) {
        int slash = text.indexOf('/');
        Cidr cidr = withMask(text);
        if (cidr != null) {
            return new AddressInput(cidr, text, slash >= 0);
        }
        if (slash < 0 && !Coercion.isDigits(text)) {
            return null;
        }
        BigInteger number = Coercion.wholeNumber(slash < 0 ? text : text.substring(0, slash));
        BigInteger prefix = slash < 0 ? null : Coercion.wholeNumber(text.substring(slash + 1));
        if (number == null || (slash >= 0 && prefix == null)) {
            return null;
        }
        for (int width : new int[] {preferIpv6 && slash < 0 ? Cidr.IPV6 : Cidr.IPV4, Cidr.IPV6}) {
            cidr = Cidr.of(width, number, prefix == null ? BigInteger.valueOf(width) : prefix);
            if (cidr != null) {
                return new AddressInput(cidr, cidr.toString(), slash >= 0);
            }
        }
        return null;
    }

    static @Nullable Cidr cidrOf(String text) {
        AddressInput subject = parse(text, false);
        return subject == null ? null : subject.cidr;
    }

    /** An address, perhaps with a prefix length, a netmask or a host mask, as netaddr reads it; null for anything else. */
    static @Nullable Cidr withMask(String text) {
        int slash = text.indexOf('/');
        Cidr address = Cidr.parseAddress(slash < 0 ? text : text.substring(0, slash));
        if (slash < 0 || address == null) {
            return address;
        }
        BigInteger length = Coercion.wholeNumber(text.substring(slash + 1));
        if (length != null) {
            return Cidr.of(address.width(), address.value(), length);
        }
        Cidr mask = Cidr.parseAddress(text.substring(slash + 1));
        Integer prefix = mask == null || mask.width() != address.width() ? null : mask.prefixAsMask();
        return prefix == null ? null : address.withPrefix(prefix);
    }

    /** The number of an IPv4 address without a prefix; null for anything else. */
    static @Nullable BigInteger dotted(String text) {
        Cidr address = text.contains(":") ? null : Cidr.parseAddress(text);
        return address == null ? null : address.value();
    }
}
