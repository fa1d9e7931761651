package dev.stackc.deploy.heat;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.URI;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ProxiesTest {
    private final HttpClients.Proxies proxies = new HttpClients.Proxies(
            Map.of("HTTPS_PROXY", "proxy.example:3128", "no_proxy", "other.example, .inner.example"));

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
    void listedDomainsAndLoopbackAreDirect() {
        assertThat(Stream.of("https://heat.inner.example", "https://other.example:8004", "https://127.0.0.1")
                        .map(this::chosenFor))
                .containsOnly(Proxy.NO_PROXY);
    }
}
