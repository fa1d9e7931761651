package dev.stackc.deploy.network;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.URI;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ProxiesTest {
    private final Proxies proxies = new Proxies(Map.of(
            "HTTPS_PROXY",
            "proxy.example:3128",
            "no_proxy",
            "other.example, .inner.example,192.0.2.0/25,port.example:8004"));

    private Proxy chosenFor(String url) {
        return proxies.select(URI.create(url)).get(0);
    }

    @Test
    void theSchemesVariableChoosesTheProxy() {
        assertThat(chosenFor("https://notinner.example/v3").address())
                .isEqualTo(InetSocketAddress.createUnresolved("proxy.example", 3128));
        assertThat(chosenFor("http://notinner.example/v3")).isEqualTo(Proxy.NO_PROXY);
    }

    @Test
    void aNetworkOrAPortCoversOnlyItsOwn() {
        assertThat(Stream.of("https://192.0.2.127:5000", "https://port.example:8004")
                        .map(this::chosenFor))
                .containsOnly(Proxy.NO_PROXY);
        assertThat(Stream.of("https://192.0.2.128:5000", "https://port.example").map(this::chosenFor))
                .doesNotContain(Proxy.NO_PROXY);
    }

    @Test
    void listedDomainsAndLoopbackAreDirect() {
        assertThat(Stream.of("https://heat.inner.example", "https://other.example:8004", "https://127.0.0.1")
                        .map(this::chosenFor))
                .containsOnly(Proxy.NO_PROXY);
    }
}
