package dev.stackc.deploy.heat;

import dev.stackc.check.deploy.DeployCredentials;
import dev.stackc.source.Sources;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.ProxySelector;
import java.net.SocketAddress;
import java.net.URI;
import java.net.http.HttpClient;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import org.jspecify.annotations.Nullable;

/** Sets up the JDK's HTTP client with a cloud's CA file and the proxy variables. */
final class HttpClients {
    private static final Duration CONNECT_TIMEOUT = Duration.ofSeconds(20);

    private HttpClients() {}

    static HttpClient create(@Nullable Path caFile, Map<String, String> environment) {
        HttpClient.Builder builder = HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .followRedirects(HttpClient.Redirect.NEVER)
                .connectTimeout(CONNECT_TIMEOUT)
                .proxy(new Proxies(environment));
        return (caFile == null ? builder : builder.sslContext(trusting(caFile))).build();
    }

    private static SSLContext trusting(Path caFile) {
        try (InputStream in = Files.newInputStream(caFile)) {
            KeyStore store = KeyStore.getInstance(KeyStore.getDefaultType());
            store.load(null, null);
            for (Certificate certificate :
                    CertificateFactory.getInstance("X.509").generateCertificates(in)) {
                store.setCertificateEntry("ca" + store.size(), certificate);
            }
            if (store.size() == 0) {
                throw new GeneralSecurityException();
            }
            TrustManagerFactory trust = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
            trust.init(store);
            SSLContext context = SSLContext.getInstance("TLS");
            context.init(null, trust.getTrustManagers(), null);
            return context;
        } catch (IOException failure) {
            throw DeployCredentials.RULE.fault("cannot read the CA file " + caFile + ": " + Sources.reason(failure));
        } catch (GeneralSecurityException failure) {
            throw DeployCredentials.RULE.fault("the CA file " + caFile + " does not hold PEM certificates");
        }
    }

    /** Follows {@code https_proxy}, {@code http_proxy} and {@code no_proxy}. Loopback is always direct. */
    static final class Proxies extends ProxySelector {
        private final Map<String, String> environment;

        Proxies(Map<String, String> environment) {
            this.environment = environment;
        }

        @Override
        public List<Proxy> select(URI uri) {
            String proxy = variable(uri.getScheme() + "_proxy");
            String host = uri.getHost();
            boolean direct = Stream.of((variable("no_proxy") + ",localhost,127.0.0.1,[::1]").split(","))
                    .map(entry -> entry.strip().replaceFirst("^\\.", ""))
                    .anyMatch(entry -> entry.equals("*") || host.equals(entry) || host.endsWith("." + entry));
            if (proxy.isEmpty() || direct) {
                return List.of(Proxy.NO_PROXY);
            }
            URI address = Http.address(proxy.contains("://") ? proxy : "http://" + proxy, "the proxy");
            return List.of(new Proxy(
                    Proxy.Type.HTTP,
                    InetSocketAddress.createUnresolved(
                            address.getHost(), address.getPort() < 0 ? 80 : address.getPort())));
        }

        private String variable(String name) {
            return environment.getOrDefault(name, environment.getOrDefault(name.toUpperCase(Locale.ROOT), ""));
        }

        @Override
        public void connectFailed(URI uri, SocketAddress address, IOException failure) {
            // There is no other proxy to turn to, and the request reports the failure.
        }
    }
}
