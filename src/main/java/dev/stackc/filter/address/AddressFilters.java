package dev.stackc.filter.address;

import dev.stackc.filter.Call;
import dev.stackc.filter.Family;
import dev.stackc.source.Fault;
import dev.stackc.value.Bool;
import dev.stackc.value.Int;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import inet.ipaddr.IPAddress;
import inet.ipaddr.IPAddressString;
import java.util.Set;

/** {@code ipaddr} with an index, {@code address} or {@code prefix}. */
final class AddressFilters implements Family {
    @Override
    public Set<String> names() {
        return Set.of("ipaddr");
    }

    @Override
    public Value call(Call call) {
        String query = call.bind("query").get("query").str();
        IPAddress address = new IPAddressString(call.input().str()).getAddress();
        if (address == null) {
            return Bool.FALSE;
        }
        int prefix = address.isPrefixed() ? address.getNetworkPrefixLength() : address.getBitCount();
        if (query.equals("address")) {
            return Str.of(address.getLower().withoutPrefixLength().toCanonicalString());
        }
        if (query.equals("prefix")) {
            return Int.of(prefix);
        }
        if (!query.matches("-?[0-9]{1,9}")) {
            throw Fault.evaluation("ipaddr has no query \"" + query + "\"");
        }
        IPAddress block = address.toPrefixBlock();
        int index = Integer.parseInt(query);
        IPAddress picked = index < 0
                ? block.getUpper().withoutPrefixLength().increment(index + 1L)
                : block.getLower().withoutPrefixLength().increment(index);
        return Str.of(picked.toCanonicalString() + "/" + prefix);
    }
}
