package dev.stackc.filter.address;

import dev.stackc.filter.Call;
import dev.stackc.net.Cidr;
import dev.stackc.source.Fault;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The filters that write an address in another notation. */
final class Notations {
    private Notations() {}

    static Value hexadecimal(Call call) {
        String delimiter = Coercion.text(Coercion.bind(call), "delimiter");
        BigInteger address = AddressInput.dotted(Coercion.text(call.input()));
        if (address == null) {
            throw Fault.evaluation("ip4_hex needs an IPv4 address without a prefix");
        }
        return Str.of(HexFormat.ofDelimiter(delimiter)
                .formatHex(ByteBuffer.allocate(4).putInt(address.intValue()).array()));
    }

    /** The first bits of an address, or the last for a negative amount. */
    static Value cut(Call call) {
        BigInteger amount = Coercion.integer(Coercion.bind(call), "amount");
        Cidr address = required(call, Cidr.parseAddress(Coercion.text(call.input())));
        int kept = amount.abs().min(BigInteger.valueOf(address.width())).intValue();
        String bits = bits(address);
        String part = amount.signum() < 0 ? bits.substring(bits.length() - kept) : bits.substring(0, kept);
        return Str.of(address.version() == 4 ? groups(part, 8, 10, ".") : groups(part, 16, 16, ":"));
    }

    static Value ipv6Form(Call call) {
        String format = Coercion.text(Coercion.bind(call).get("format"));
        String text = Coercion.text(call.input());
        Cidr address = required(call, StrictAddress.address(text));
        int percent = text.indexOf('%');
        if (format.equals("compress")) {
            return Str.of(StrictAddress.text(address) + (percent < 0 ? "" : text.substring(percent)));
        }
        if (!format.equals("expand") && !format.equals("x509")) {
            throw Fault.evaluation("the format of ipv6form must be \"compress\", \"expand\" or \"x509\"");
        }
        if (percent >= 0 || (address.version() == 4 && format.equals("x509"))) {
            throw Fault.evaluation("the format \"" + format + "\" needs an IPv6 address without a zone");
        }
        return Str.of(format.equals("x509") ? groups(bits(address), 16, 16, ":") : expanded(address));
    }

    private static String expanded(Cidr address) {

        Cidr mapped = address.mappedIpv4();
        return mapped == null ? address.expandedAddress() : "0000:".repeat(5) + "ffff:" + mapped.address();
    }

    private static Cidr required(Call call, @Nullable Cidr address) {
        if (address == null) {
            throw Fault.evaluation(call.name() + " needs an IP address without a prefix");
        }
        return address;
    }

    private static String bits(Cidr address) {
        return address.value().setBit(address.width()).toString(2).substring(1);
    }

    private static String groups(String bits, int size, int radix, String separator) {
        List<String> groups = new ArrayList<>();
        for (int at = 0; at < bits.length(); at += size) {
            groups.add(Integer.toString(Integer.parseInt(bits, at, Math.min(at + size, bits.length()), 2), radix));
        }
        return String.join(separator, groups);
    }
}
