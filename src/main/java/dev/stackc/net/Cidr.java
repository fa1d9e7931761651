package dev.stackc.net;

import dev.stackc.source.Fault;
import java.math.BigInteger;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An IP address with a prefix length; its host bits are kept.
 *
 * @param width 32 for IPv4, 128 for IPv6
 */
public record Cidr(int width, BigInteger value, int prefix) {
    public static final int IPV4 = 32;
    public static final int IPV6 = 128;

    /** An address with no prefix, as {@code inet_pton} reads it; null for anything else. */
    public static @Nullable Cidr parseAddress(String text) {
        int width = text.indexOf(':') < 0 ? IPV4 : IPV6;
        BigInteger value = width == IPV4 ? Ipv4Text.parse(text) : Ipv6Text.parse(text);
        return value == null ? null : new Cidr(width, value, width);
    }

    /** An address and a prefix length, as strictly as the clouds read them; null for anything else. */
    public static @Nullable Cidr parseNetwork(String text) {
        int slash = text.indexOf('/');
        Cidr address = slash < 0 ? null : parseAddress(text.substring(0, slash));
        int length = Ipv4Text.decimal(text.substring(slash + 1));
        return address == null || length < 0 || length > address.width ? null : address.withPrefix(length);
    }

    /** An IPv4 network or one IPv4 address; null for anything else. */
    public static @Nullable Cidr parseIpv4(String text) {
        return text.contains(":") ? null : text.contains("/") ? parseNetwork(text) : parseAddress(text);
    }

    /** Null where the value or the prefix does not fit the width. */
    public static @Nullable Cidr of(int width, BigInteger value, BigInteger prefix) {
        boolean fits = value.signum() >= 0
                && value.bitLength() <= width
                && prefix.signum() >= 0
                && prefix.compareTo(BigInteger.valueOf(width)) <= 0;
        return fits ? new Cidr(width, value, prefix.intValue()) : null;
    }

    /** The address with that number: IPv4 wherever it fits, as in netaddr. */
    public static Cidr numbered(BigInteger value) {
        int width = value.bitLength() <= IPV4 ? IPV4 : IPV6;
        return new Cidr(width, BigInteger.ZERO, width).at(value);
    }

    public int version() {
        return width == IPV4 ? 4 : 6;
    }

    public BigInteger size() {
        return AddressArithmetic.size(this);
    }

    public BigInteger first() {
        return value.shiftRight(width - prefix).shiftLeft(width - prefix);
    }

    public BigInteger last() {
        return first().add(BigInteger.ONE.shiftLeft(width - prefix)).subtract(BigInteger.ONE);
    }

    /** Point-to-point links and single addresses have no network or broadcast address to leave out. */
    public BigInteger firstUsable() {
        return hasBroadcast() ? first().add(BigInteger.ONE) : first();
    }

    public BigInteger lastUsable() {
        return hasBroadcast() ? last().subtract(BigInteger.ONE) : last();
    }

    public BigInteger hostmask() {
        return AddressArithmetic.hostmask(this);
    }

    public BigInteger netmask() {
        return AddressArithmetic.netmask(this);
    }

    public boolean isSingle() {
        return prefix == width;
    }

    public boolean hasBroadcast() {
        return width - prefix > 1;
    }

    public boolean hasHostBits() {
        return !value.equals(first());
    }

    /** The prefix length that this address stands for as a netmask, or else as a host mask; null where it is neither. */
    public @Nullable Integer prefixAsMask() {
        Integer length = AddressArithmetic.prefixOfMask(this, true);
        return length != null ? length : AddressArithmetic.prefixOfMask(this, false);
    }

    public Cidr withPrefix(int length) {
        return new Cidr(width, value, length);
    }

    /** Without host bits. */
    public Cidr network() {
        return at(first());
    }

    /** The address alone. */
    public Cidr host() {
        return withPrefix(width);
    }

    /** Another address of the same version, with the same prefix. */
    public Cidr at(@Nullable BigInteger other) {
        if (other == null || other.signum() < 0 || other.bitLength() > width) {
            throw Fault.evaluation("the result lies outside the IPv" + version() + " address space");
        }
        return new Cidr(width, other, prefix);
    }

    /** The address at a distance from this one, with the same prefix. */
    public Cidr plus(BigInteger distance) {
        return at(AddressArithmetic.plus(this, distance));
    }

    /** The address at an index of the network, counted from the end where negative; null where there is none. */
    public @Nullable Cidr nth(BigInteger index) {
        BigInteger size = size();
        BigInteger offset = index.signum() < 0 ? index.add(size) : index;
        return offset.signum() < 0 || offset.compareTo(size) >= 0
                ? null
                : network().plus(offset);
    }

    /** One of the network's subnets of a prefix length, counted as by {@link #nth}; null where there is none. */
    public @Nullable Cidr subnet(int length, BigInteger index) {
        Cidr start = nth(index.multiply(withPrefix(length).size()));
        return start == null ? null : start.withPrefix(length);
    }

    /** Which subnet of its size this network is within another, from 0. */
    public BigInteger indexIn(Cidr outer) {
        return AddressArithmetic.distance(outer.network(), network()).divide(size());
    }

    public boolean contains(Cidr other) {
        return width == other.width
                && prefix <= other.prefix
                && first().equals(other.withPrefix(prefix).first());
    }

    /** Two networks share an address only where one holds the other. */
    public boolean overlaps(Cidr other) {
        return contains(other) || other.contains(this);
    }

    /** The fewest networks that cover the addresses from this one to {@code last}. */
    public List<Cidr> coverUpTo(BigInteger last) {
        return AddressArithmetic.covering(this, at(last));
    }

    /** Whether it lies in one of the networks, which spaces separate. Those of the other version are not parsed. */
    public boolean isWithin(String networks) {
        for (String text : networks.split(" ", -1)) {
            if (text.contains(":") == (width == IPV6)
                    && Objects.requireNonNull(parseNetwork(text)).contains(this)) {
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
    public String address() {
        if (width == IPV6 && mappedIpv4() != null) {
            return "::ffff:" + Ipv4Text.dotted(value.intValue());
        }
        if (width == IPV6 && value.bitLength() > 16 && value.bitLength() <= IPV4) {
            return "::" + Ipv4Text.dotted(value.intValue());
        }
        return canonicalAddress();
    }

    /** The address in dotted decimal, or in the compressed hexadecimal of RFC 5952. */
    public String canonicalAddress() {
        return width == IPV4 ? Ipv4Text.dotted(value.intValue()) : Ipv6Text.compressed(value);
    }

    /** The address with no zero of IPv6 left out. */
    public String expandedAddress() {
        return width == IPV4 ? address() : Ipv6Text.expanded(value);
    }

    /** The name for a reverse lookup, without a final dot. */
    public String reverseName() {
        return width == IPV4
                ? Ipv4Text.dotted(Integer.reverseBytes(value.intValue())) + ".in-addr.arpa"
                : Ipv6Text.reverseName(value);
    }

    /** {@code address/prefix}. */
    @Override
    public String toString() {
        return address() + "/" + prefix;
    }
}
