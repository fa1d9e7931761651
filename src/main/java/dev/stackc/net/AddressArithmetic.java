package dev.stackc.net;

import inet.ipaddr.AddressValueException;
import inet.ipaddr.IPAddress;
import inet.ipaddr.ipv4.IPv4Address;
import inet.ipaddr.ipv6.IPv6Address;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The calls to the IPAddress library. Loading it takes 50 ms, which a run that only reads and compares addresses is spared. */
final class AddressArithmetic {
    private AddressArithmetic() {}

    static BigInteger size(Cidr network) {
        return block(network).getCount();
    }

    static BigInteger netmask(Cidr network) {
        return block(network).getNetworkMask().getValue();
    }

    static BigInteger hostmask(Cidr network) {
        return block(network).getHostMask().getValue();
    }

    /** Null where the address is no mask of that kind. */
    static @Nullable Integer prefixOfMask(Cidr mask, boolean netmask) {
        return address(mask).getBlockMaskPrefixLength(netmask);
    }

    /** Null outside the address space. */
    static @Nullable BigInteger plus(Cidr address, BigInteger distance) {
        try {
            return address(address).increment(distance).getValue();
        } catch (AddressValueException outside) {
            return null;
        }
    }

    /** How far the second address lies after the first. */
    static BigInteger distance(Cidr from, Cidr to) {
        return address(from).enumerate(address(to));
    }

    static List<Cidr> covering(Cidr first, Cidr last) {
        List<Cidr> blocks = new ArrayList<>();
        for (IPAddress block : address(first).spanWithPrefixBlocks(address(last))) {
            blocks.add(new Cidr(first.width(), block.getValue(), block.getNetworkPrefixLength()));
        }
        return blocks;
    }

    private static IPAddress block(Cidr network) {
        return address(network).toPrefixBlock(network.prefix());
    }

    private static IPAddress address(Cidr cidr) {
        return cidr.width() == Cidr.IPV4 ? new IPv4Address(cidr.value().intValue()) : new IPv6Address(cidr.value());
    }
}
