package dev.stackc.deploy.network;

import dev.stackc.check.deploy.DeployCredentials;
import dev.stackc.net.Cidr;
import dev.stackc.source.Fault;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.ProxySelector;
import java.net.SocketAddress;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Follows {@code https_proxy}, {@code http_proxy} and {@code no_proxy}, as Python's clients do. Loopback is always direct. */
public final class Proxies extends ProxySelector {
    private final Map<String, String> environment;

    public Proxies(Map<String, String> environment) {
        this.environment = environment;
    }

    /** The proxy for an address, with its port and any user; null where the way is direct. */
    public @Nullable URI proxyFor(URI uri) {
        String proxy = variable(uri.getScheme() + "_proxy").strip();
        if (proxy.isEmpty()
                || Stream.of((variable("no_proxy") + ",localhost,127.0.0.1,[::1]").split(","))
                        .anyMatch(entry -> covers(entry.strip(), uri))) {
            return null;
        }
        try {
            URI given = new URI(proxy.contains("://") ? proxy : "http://" + proxy);
            if (given.getHost() == null
                    || given.getPort() > 0xFFFF
                    || !given.getScheme().matches("https?")) {
                throw notAUrl();
            }
            int port = given.getPort() < 0 ? 80 : given.getPort();
            return new URI(given.getScheme(), given.getUserInfo(), given.getHost(), port, null, null, null);
        } catch (URISyntaxException invalid) {
            throw notAUrl();
        }
    }

    private static Fault notAUrl() {
        return DeployCredentials.RULE.fault("the proxy is not an http or https URL");
    }

    /** An entry is a domain, a domain with a port, or a network. */
    private static boolean covers(String entry, URI uri) {
        String host = uri.getHost().toLowerCase(Locale.ROOT);
        if (entry.contains("/")) {
            Cidr network = Cidr.parseNetwork(entry);
            Cidr address = Cidr.parseAddress(host.replaceAll("[\\[\\]]", ""));
            return network != null && address != null && network.contains(address);
        }
        String domain = entry.toLowerCase(Locale.ROOT).replaceFirst("^\\.", "");
        int port = uri.getPort() >= 0 ? uri.getPort() : uri.getScheme().equals("https") ? 443 : 80;
        return entry.equals("*")
                || Stream.of(host, host + ":" + port)
                        .anyMatch(name -> name.equals(domain) || name.endsWith("." + domain));
    }

    private String variable(String name) {
        return environment.getOrDefault(name, environment.getOrDefault(name.toUpperCase(Locale.ROOT), ""));
    }

    @Override
    public List<Proxy> select(URI uri) {
        URI proxy = proxyFor(uri);
        return List.of(
                proxy == null
                        ? Proxy.NO_PROXY
                        : new Proxy(
                                Proxy.Type.HTTP, InetSocketAddress.createUnresolved(proxy.getHost(), proxy.getPort())));
    }

    @Override
    public void connectFailed(URI uri, SocketAddress address, IOException failure) {
        // There is no other proxy to turn to, and the request reports the failure.
    }
}
