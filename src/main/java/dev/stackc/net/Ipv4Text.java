package dev.stackc.net;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** Dotted decimal, as strictly as {@code inet_pton} and the clouds read it: four numbers without leading zeros. */
final class Ipv4Text {
    private Ipv4Text() {}

    static @Nullable BigInteger parse(String text) {
        byte[] octets = new byte[4];
        int at = 0;
        for (int part = 0; part < 4; part++) {
            int end = part == 3 ? text.length() : text.indexOf('.', at);
            int octet = end <= at ? -1 : decimal(text.substring(at, end));
            if (octet < 0 || octet > 255) {
                return null;
            }
            octets[part] = (byte) octet;
            at = end + 1;
        }
        return new BigInteger(1, octets);
    }

    /** Up to three digits without a leading zero, or else -1. */
    static int decimal(String text) {
        if (text.isEmpty() || text.length() > 3 || (text.length() > 1 && text.charAt(0) == '0')) {
            return -1;
        }
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) < '0' || text.charAt(i) > '9') {
                return -1;
            }
        }
        return Integer.parseInt(text);
    }

    static String dotted(int value) {
        return (value >>> 24) + "." + ((value >> 16) & 255) + "." + ((value >> 8) & 255) + "." + (value & 255);
    }
}
