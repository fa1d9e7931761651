package dev.stackc.filter.address;

import inet.ipaddr.IPAddress;
import inet.ipaddr.IPAddressString;
import inet.ipaddr.ipv6.IPv6Address;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** IPv6 text, through the IPAddress library. A class of its own, so that IPv4 alone does not load the library. */
final class Ipv6Text {
    private static final int LONGEST = 45;

    private Ipv6Text() {}

    /** The number of an address, or null. The library's ranges, zones and other notations are kept from it. */
    static @Nullable BigInteger parse(String text) {
        if (text.length() > LONGEST) {
            return null;
        }
        String[] groups = text.split(":", -1);
        int written = 0;
        for (int i = 0; i < groups.length; i++) {
            String group = groups[i];
            if (i == groups.length - 1 && Cidr.parseDotted(group) != null) {
                written += 2;
            } else if (group.length() > 4 || !Coercion.isHexadecimal(group)) {
                return null;
            } else if (!group.isEmpty()) {
                written++;
            }
        }
        if (text.contains("::") ? written > 7 : written != 8) {
            return null;
        }
        IPAddress address = new IPAddressString(text).getAddress();
        return address == null ? null : address.getValue();
    }

    static String compressed(BigInteger value) {
        return new IPv6Address(value).toCanonicalString();
    }

    static String expanded(BigInteger value) {
        return new IPv6Address(value).toFullString();
    }

    static String reverseName(BigInteger value) {
        return new IPv6Address(value).toReverseDNSLookupString();
    }
}
