package dev.stackc.filter.address;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stackc.net.Cidr;
import java.math.BigInteger;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.apache.commons.net.util.SubnetUtils;
import org.apache.commons.net.util.SubnetUtils.SubnetInfo;

/** Our IPv4 arithmetic against a second opinion, commons-net's. */
class Ipv4ArithmeticTest {
    private static final String SEED = "1918";

    @Property(seed = SEED)
    void describesNetworksAlike(@ForAll int address, @ForAll @IntRange(min = 1, max = 30) int prefix) {
        String cidr = dotted(address) + "/" + prefix;
        SubnetInfo expected = new SubnetUtils(cidr).getInfo();
        assertThat(ask(cidr, "network")).isEqualTo(expected.getNetworkAddress());
        assertThat(ask(cidr, "netmask")).isEqualTo(expected.getNetmask());
        assertThat(ask(cidr, "broadcast")).isEqualTo(expected.getBroadcastAddress());
        assertThat(ask(cidr, "range_usable")).isEqualTo(expected.getLowAddress() + "-" + expected.getHighAddress());
        assertThat(ask(cidr, "size_usable")).isEqualTo(Long.toString(expected.getAddressCountLong()));
        assertThat(ask(cidr, "1")).isEqualTo(expected.getLowAddress() + "/" + prefix);
        assertThat(ask(cidr, "-2")).isEqualTo(expected.getHighAddress() + "/" + prefix);
    }

    @Property(seed = SEED)
    void readsNetmasksAlike(@ForAll int address, @ForAll @IntRange(min = 1, max = 32) int prefix) {
        String mask = dotted(-1 << (32 - prefix));
        assertThat(ask(dotted(address) + "/" + mask, "cidr"))
                .isEqualTo(new SubnetUtils(dotted(address), mask).getInfo().getCidrSignature());
    }

    @Property(seed = SEED)
    void agreesOnMembership(
            @ForAll int address,
            @ForAll @IntRange(min = 1, max = 32) int prefix,
            @ForAll @IntRange(max = 31) int flippedBit) {
        String network = dotted(address) + "/" + prefix;
        int other = address ^ (1 << flippedBit);
        SubnetUtils subnet = new SubnetUtils(network);
        subnet.setInclusiveHostCount(true);
        // commons-net holds that 0.0.0.0 lies in no range.
        if (other != 0) {
            assertThat(ask(dotted(other), network).equals("None"))
                    .isEqualTo(!subnet.getInfo().isInRange(dotted(other)));
        }
    }

    private static String ask(String address, String query) {
        return new Queries(AddressInput.parse(address, false)).answer(query).str();
    }

    private static String dotted(int address) {
        return Cidr.numbered(BigInteger.valueOf(Integer.toUnsignedLong(address)))
                .address();
    }
}
