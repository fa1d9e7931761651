package dev.stackc.net;

import inet.ipaddr.IPAddress;
import inet.ipaddr.IPAddressString;
import inet.ipaddr.ipv6.IPv6Address;
import java.math.BigInteger;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** IPv6 text, through the IPAddress library. A class of its own, so that reading IPv4 does not load the library. */
final class Ipv6Text {
    private static final int LONGEST = 45;
    private static final Pattern GROUP = Pattern.compile("[0-9a-fA-F]{0,4}");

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
            if (i == groups.length - 1 && Ipv4Text.parse(group) != null) {
                written += 2;
            } else if (!GROUP.matcher(group).matches()) {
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
