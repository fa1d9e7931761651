package dev.stackc.check.cloudformation;

import org.jspecify.annotations.Nullable;

/** An IPv4 network, or one address, as a range. The address library would cost more to load than a run may take. */
record AddressBlock(long first, long last) {
    /** Null unless the text is four octets, with or without a prefix length. */
    static @Nullable AddressBlock parse(String text) {
        int slash = text.indexOf('/');
        int prefix = slash < 0 ? 32 : number(text.substring(slash + 1), 32);
        String[] octets = (slash < 0 ? text : text.substring(0, slash)).split("\\.", 5);
        if (prefix < 0 || octets.length != 4) {
            return null;
        }
        long address = 0;
        for (String octet : octets) {
            int value = number(octet, 255);
            if (value < 0) {
                return null;
            }
            address = address << 8 | value;
        }
        long hosts = (1L << (32 - prefix)) - 1;
        return new AddressBlock(address & ~hosts, address | hosts);
    }

    private static int number(String digits, int most) {
        int value = digits.isEmpty() ? -1 : 0;
        for (int i = 0; i < digits.length(); i++) {
            char digit = digits.charAt(i);
            value = value * 10 + digit - '0';
            if (digit < '0' || digit > '9' || value > most) {
                return -1;
            }
        }
        return value;
    }

    boolean contains(AddressBlock other) {
        return first <= other.first && other.last <= last;
    }

    boolean overlaps(AddressBlock other) {
        return first <= other.last && other.first <= last;
    }
}
