package dev.stackc.net;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A range of IPv4 or IPv6 addresses, read as strictly as the clouds do. The address library would take longer to load than
 * a whole check takes.
 */
public record AddressRange(int bits, BigInteger first, BigInteger last) {
    public static @Nullable AddressRange ofAddress(String text) {
        boolean six = text.contains(":");
        BigInteger address = text.length() > 45 ? null : six ? parseSix(text) : parseFour(text);
        return address == null ? null : new AddressRange(six ? 128 : 32, address, address);
    }

    /** Host bits may be set. */
    public static @Nullable AddressRange ofNetwork(String text) {
        int slash = text.indexOf('/');
        AddressRange address = slash < 0 ? null : ofAddress(text.substring(0, slash));
        int prefix = decimal(text.substring(slash + 1));
        if (address == null || prefix < 0 || prefix > address.bits) {
            return null;
        }
        BigInteger hosts = BigInteger.ONE.shiftLeft(address.bits - prefix).subtract(BigInteger.ONE);
        return new AddressRange(address.bits, address.first.andNot(hosts), address.first.or(hosts));
    }

    /** An IPv4 network, or one IPv4 address. */
    public static @Nullable AddressRange ofFour(String text) {
        return text.contains(":") ? null : text.contains("/") ? ofNetwork(text) : ofAddress(text);
    }

    public boolean contains(AddressRange other) {
        return bits == other.bits && first.compareTo(other.first) <= 0 && other.last.compareTo(last) <= 0;
    }

    public boolean overlaps(AddressRange other) {
        return bits == other.bits && first.compareTo(other.last) <= 0 && other.first.compareTo(last) <= 0;
    }

    private static @Nullable BigInteger parseFour(String text) {
        String[] parts = text.split("\\.", -1);
        long address = 0;
        for (String part : parts) {
            int octet = decimal(part);
            if (octet < 0 || octet > 255) {
                return null;
            }
            address = address << 8 | octet;
        }
        return parts.length == 4 ? BigInteger.valueOf(address) : null;
    }

    private static @Nullable BigInteger parseSix(String text) {
        String hex = text;
        if (text.contains(".")) {
            int colon = text.lastIndexOf(':');
            BigInteger four = parseFour(text.substring(colon + 1));
            if (four == null) {
                return null;
            }
            hex = text.substring(0, colon + 1) + four.shiftRight(16).toString(16) + ":"
                    + Integer.toHexString(four.intValue() & 0xffff);
        }
        int gap = hex.indexOf("::");
        List<String> groups = new ArrayList<>(groups(gap < 0 ? hex : hex.substring(0, gap)));
        if (gap >= 0) {
            List<String> tail = groups(hex.substring(gap + 2));
            groups.addAll(Collections.nCopies(Math.max(1, 8 - groups.size() - tail.size()), "0"));
            groups.addAll(tail);
        }
        BigInteger address = BigInteger.ZERO;
        for (String group : groups) {
            if (!group.matches("[0-9a-fA-F]{1,4}")) {
                return null;
            }
            address = address.shiftLeft(16).or(new BigInteger(group, 16));
        }
        return groups.size() == 8 ? address : null;
    }

    private static List<String> groups(String text) {
        return text.isEmpty() ? List.of() : List.of(text.split(":", -1));
    }

    /** Up to three digits without a leading zero, or else -1. */
    private static int decimal(String text) {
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
}
