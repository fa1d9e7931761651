package dev.stackc.filter.address;

import dev.stackc.net.Cidr;
import org.jspecify.annotations.Nullable;

/** Addresses as Python's {@code ipaddress} reads them: with IPv6 zones, and no host bits in a network. */
final class StrictAddress {
    private StrictAddress() {}

    static @Nullable Cidr address(String text) {
        int percent = text.indexOf('%');
        if (percent < 0) {
            return Cidr.parseAddress(text);
        }
        Cidr address = Cidr.parseAddress(text.substring(0, percent));
        boolean validZone = percent + 1 < text.length() && percent == text.lastIndexOf('%') && !text.contains("/");
        return validZone && address != null && address.version() == 6 ? address : null;
    }

    static @Nullable Cidr network(String text) {
        int slash = text.indexOf('/');
        Cidr address = address(slash < 0 ? text : text.substring(0, slash));
        if (slash < 0 || address == null) {
            return address;
        }
        String size = text.substring(slash + 1);
        Cidr network = Coercion.isDigits(size) || AddressInput.dotted(size) != null
                ? AddressInput.withMask(address.address() + "/" + size)
                : null;
        return network == null || network.hasHostBits() ? null : network;
    }

    static String text(Cidr address) {
        return address.mappedIpv4() != null ? address.address() : address.canonicalAddress();
    }
}
