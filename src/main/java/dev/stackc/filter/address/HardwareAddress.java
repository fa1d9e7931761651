package dev.stackc.filter.address;

import dev.stackc.filter.Call;
import dev.stackc.net.Cidr;
import dev.stackc.source.Fault;
import dev.stackc.source.Spelling;
import dev.stackc.value.Bool;
import dev.stackc.value.Int;
import dev.stackc.value.None;
import dev.stackc.value.Parameters;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A MAC address or an EUI-64, in the notations that netaddr reads.
 *
 * @param width 48 or 64
 */
record HardwareAddress(int width, BigInteger value) {
    private static final List<String> QUERIES =
            List.of("bare", "bool", "cisco", "eui48", "int", "linux", "pgsql", "postgresql", "psql", "unix", "win");

    static Value query(Call call) {
        Parameters parameters = Coercion.bind(call);
        String query = Coercion.text(parameters, "query");
        String text = Coercion.text(call.input());
        HardwareAddress address = parse(text);
        if (query.isEmpty() || query.equals("bool")) {
            return address == null ? None.NONE : query.isEmpty() ? Str.of(text) : Bool.TRUE;
        }
        if (address == null) {
            throw Fault.evaluation("the input of " + call.name() + " is no hardware address");
        }
        return switch (query) {
            case "int" -> Int.of(address.value);
            case "bare" -> Str.of(address.grouped(12, "").toUpperCase(Locale.ROOT));
            case "cisco" -> Str.of(address.grouped(4, "."));
            case "eui48", "win" -> Str.of(address.grouped(2, "-").toUpperCase(Locale.ROOT));
            case "linux" -> Str.of(address.grouped(2, ":"));
            case "pgsql", "postgresql", "psql" -> Str.of(address.grouped(6, ":"));
            case "unix" -> Str.of(address.grouped(2, ":").replaceAll("\\b0(?=\\w)", ""));
            default ->
                throw Fault.evaluation(call.name() + " has no query \"" + query + "\"")
                        .note(Spelling.hint(query, QUERIES));
        };
    }

    /** The address that a host gives itself in an IPv6 network (RFC 4291, appendix A). */
    static Value slaac(Call call) {
        HardwareAddress hardware = parse(Coercion.text(Coercion.bind(call), "query"));
        Cidr network = AddressInput.cidrOf(Coercion.text(call.input()));
        if (hardware == null || network == null || network.version() != 6) {
            return Bool.FALSE;
        }
        long bits = hardware.value.longValue();
        long extended = hardware.width == 64 ? bits : ((bits >> 24) << 40) | 0xfffe000000L | (bits & 0xffffff);
        BigInteger identifier = new BigInteger(Long.toUnsignedString(extended)).flipBit(57);
        return Str.of(network.network().plus(identifier).address());
    }

    private static @Nullable HardwareAddress parse(String text) {
        BigInteger decimal = Coercion.wholeNumber(text);
        for (int width : new int[] {48, 64}) {
            String digits = digits(text.endsWith("\n") ? text.substring(0, text.length() - 1) : text, width / 4);
            if (digits != null) {
                return new HardwareAddress(width, new BigInteger(digits, 16));
            }
            if (decimal != null && decimal.signum() >= 0 && decimal.bitLength() <= width) {
                return new HardwareAddress(width, decimal);
            }
        }
        return null;
    }

    /** The hexadecimal digits, with the zeros that a group may leave out; null for an unknown notation. */
    private static @Nullable String digits(String text, int count) {
        String separator = text.contains(":") ? ":" : text.contains("-") ? "-" : ".";
        String[] groups = text.split(Pattern.quote(separator), -1);
        int size = count / groups.length;
        boolean known = size == count || size == 4 || ((size == 2 || size == 6) && !separator.equals("."));
        if (!known || count % groups.length != 0) {
            return null;
        }
        int shortest = size <= 4 ? 1 : size == 16 ? 16 : size - 1;
        StringBuilder digits = new StringBuilder();
        for (String group : groups) {
            if (group.length() < shortest || group.length() > size || !Coercion.isHexadecimal(group)) {
                return null;
            }
            digits.append("0".repeat(size - group.length())).append(group);
        }
        return digits.toString();
    }

    private String grouped(int size, String separator) {
        if (value.bitLength() > 48) {
            throw Fault.evaluation("a 64-bit hardware address cannot be written as a MAC address");
        }
        String digits = value.setBit(48).toString(16).substring(1);
        List<String> groups = new ArrayList<>();
        for (int at = 0; at < digits.length(); at += size) {
            groups.add(digits.substring(at, at + size));
        }
        return String.join(separator, groups);
    }
}
