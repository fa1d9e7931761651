package dev.stackc.filter.address;

import inet.ipaddr.IPAddress;
import inet.ipaddr.ipv4.IPv4Address;
import inet.ipaddr.ipv6.IPv6Address;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** Splits a range of addresses into networks, through the IPAddress library. */
final class Blocks {
    private Blocks() {}

    /** The fewest networks that cover the addresses from {@code first} to {@code last}. */
    static List<Cidr> covering(Cidr first, BigInteger last) {
        List<Cidr> blocks = new ArrayList<>();
        for (IPAddress block : address(first).spanWithPrefixBlocks(address(first.at(last)))) {
            blocks.add(new Cidr(first.width(), block.getValue(), block.getNetworkPrefixLength()));
        }
        return blocks;
    }

    private static IPAddress address(Cidr cidr) {
        return cidr.width() == Cidr.IPV4 ? new IPv4Address(cidr.value().intValue()) : new IPv6Address(cidr.value());
    }
}
