package dev.stackc.filter.address;

import dev.stackc.source.Fault;
import java.math.BigInteger;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An IP address with a prefix length; its host bits are kept. IPv4 text and all arithmetic are done here, because
 * loading the IPAddress library costs a good part of a whole build.
 *
 * @param width 32 for IPv4, 128 for IPv6
 */
public record Cidr(int width, BigInteger value, int prefix) {
    public static final int IPV4 = 32;
    public static final int IPV6 = 128;

    /** An address with no prefix, as {@code inet_pton} reads it; null for anything else. */
    public static @Nullable Cidr parseAddress(String text) {
        int width = text.indexOf(':') < 0 ? IPV4 : IPV6;
        BigInteger value = width == IPV4 ? parseDotted(text) : Ipv6Text.parse(text);
        return value == null ? null : new Cidr(width, value, width);
    }

    /** An address, perhaps with a prefix length, a netmask or a host mask; null for anything else. */
    static @Nullable Cidr parse(String text) {
        int slash = text.indexOf('/');
        Cidr address = parseAddress(slash < 0 ? text : text.substring(0, slash));
        if (slash < 0 || address == null) {
            return address;
        }
        BigInteger length = Coercion.wholeNumber(text.substring(slash + 1));
        if (length != null) {
            return of(address.width, address.value, length);
        }
        Cidr mask = parseAddress(text.substring(slash + 1));
        if (mask == null || mask.width != address.width) {
            return null;
        }
        if (mask.isNetmask()) {
            return address.withPrefix(mask.value.bitCount());
        }
        return mask.isHostmask() ? address.withPrefix(mask.width - mask.value.bitCount()) : null;
    }

    /** Null where the value or the prefix does not fit the width. */
    static @Nullable Cidr of(int width, BigInteger value, BigInteger prefix) {
        boolean fits = value.signum() >= 0
                && value.bitLength() <= width
                && prefix.signum() >= 0
                && prefix.compareTo(BigInteger.valueOf(width)) <= 0;
        return fits ? new Cidr(width, value, prefix.intValue()) : null;
    }

    /** The address with that number: IPv4 wherever it fits, as in netaddr. */
    static Cidr numbered(BigInteger value) {
        int width = value.bitLength() <= IPV4 ? IPV4 : IPV6;
        return new Cidr(width, BigInteger.ZERO, width).at(value);
    }

    static @Nullable BigInteger parseDotted(String text) {
        long value = 0;
        int at = 0;
        for (int part = 0; part < 4; part++) {
            int end = part == 3 ? text.length() : text.indexOf('.', at);
            if (end <= at || end - at > 3 || (end - at > 1 && text.charAt(at) == '0')) {
                return null;
            }
            String digits = text.substring(at, end);
            int octet = Coercion.isDigits(digits) ? Integer.parseInt(digits) : 256;
            if (octet > 255) {
                return null;
            }
            value = (value << 8) | octet;
            at = end + 1;
        }
        return BigInteger.valueOf(value);
    }

    static String dotted(int value) {
        return (value >>> 24) + "." + ((value >> 16) & 255) + "." + ((value >> 8) & 255) + "." + (value & 255);
    }

    int version() {
        return width == IPV4 ? 4 : 6;
    }

    public BigInteger size() {
        return BigInteger.ONE.shiftLeft(width - prefix);
    }

    public BigInteger first() {
        return value.andNot(hostmask());
    }

    public BigInteger last() {
        return value.or(hostmask());
    }

    /** Point-to-point links and single addresses have no network or broadcast address to leave out. */
    BigInteger firstUsable() {
        return hasBroadcast() ? first().add(BigInteger.ONE) : first();
    }

    BigInteger lastUsable() {
        return hasBroadcast() ? last().subtract(BigInteger.ONE) : last();
    }

    BigInteger hostmask() {
        return size().subtract(BigInteger.ONE);
    }

    public BigInteger netmask() {
        return BigInteger.ONE.shiftLeft(width).subtract(size());
    }

    boolean isSingle() {
        return prefix == width;
    }

    boolean hasBroadcast() {
        return width - prefix > 1;
    }

    boolean hasHostBits() {
        return !value.equals(first());
    }

    boolean isHostmask() {
        return value.bitCount() == value.bitLength();
    }

    boolean isNetmask() {
        return value.equals(withPrefix(value.bitCount()).netmask());
    }

    public Cidr withPrefix(int length) {
        return new Cidr(width, value, length);
    }

    /** Without host bits. */
    public Cidr network() {
        return at(first());
    }

    /** The address alone. */
    Cidr host() {
        return withPrefix(width);
    }

    /** Another address of the same version, with the same prefix. */
    public Cidr at(BigInteger other) {
        if (other.signum() < 0 || other.bitLength() > width) {
            throw Fault.evaluation("the result lies outside the IPv" + version() + " address space");
        }
        return new Cidr(width, other, prefix);
    }

    /** The address at an index of the network, counted from the end where negative; null where there is none. */
    public @Nullable Cidr nth(BigInteger index) {
        BigInteger offset = index.signum() < 0 ? index.add(size()) : index;
        return offset.signum() < 0 || offset.compareTo(size()) >= 0 ? null : at(first().add(offset));
    }

    public boolean contains(Cidr other) {
        return width == other.width && prefix <= other.prefix && first().equals(other.value.andNot(hostmask()));
    }

    /** Whether it lies in one of the networks, which spaces separate. Those of the other version are not parsed. */
    boolean isWithin(String networks) {
        for (String text : networks.split(" ", -1)) {
            if (text.contains(":") == (width == IPV6)
                    && Objects.requireNonNull(parse(text)).contains(this)) {
                return true;
            }
        }
        return false;
    }

    /** The IPv4 address inside {@code ::ffff:a.b.c.d}, or null. */
    public @Nullable Cidr mappedIpv4() {
        return value.shiftRight(IPV4).equals(BigInteger.valueOf(0xffff))
                ? new Cidr(IPV4, BigInteger.valueOf(Integer.toUnsignedLong(value.intValue())), IPV4)
                : null;
    }

    /** The address as {@code inet_ntop} writes it, which ends some IPv6 addresses with a dotted quad. */
    String address() {
        if (width == IPV6 && mappedIpv4() != null) {
            return "::ffff:" + dotted(value.intValue());
        }
        if (width == IPV6 && value.bitLength() > 16 && value.bitLength() <= IPV4) {
            return "::" + dotted(value.intValue());
        }
        return canonicalAddress();
    }

    /** The address in dotted decimal, or in the compressed hexadecimal of RFC 5952. */
    public String canonicalAddress() {
        return width == IPV4 ? dotted(value.intValue()) : Ipv6Text.compressed(value);
    }

    /** {@code address/prefix}. */
    @Override
    public String toString() {
        return address() + "/" + prefix;
    }
}
