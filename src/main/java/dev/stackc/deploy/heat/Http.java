package dev.stackc.deploy.heat;

import dev.stackc.check.deploy.DeployCredentials;
import dev.stackc.check.deploy.DeployUnreachable;
import dev.stackc.deploy.Backoff;
import dev.stackc.deploy.NetworkFailure;
import dev.stackc.deploy.UserSetup;
import dev.stackc.deploy.network.Proxies;
import dev.stackc.document.JsonWriter;
import dev.stackc.source.Fault;
import dev.stackc.value.Value;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Sends JSON requests, retries those that may pass later, and keeps credentials from other hosts. */
final class Http {
    /** Heat validates a whole stack before it answers. */
    private static final Duration ANSWER_TIMEOUT = Duration.ofMinutes(5);

    private static final int LONGEST_RETRY_AFTER_SECONDS = 120;
    private static final int REDIRECTS = 5;
    private static final Duration CONNECT_TIMEOUT = Duration.ofSeconds(20);

    private final HttpClient client;

    /** A request. Its headers and body hold credentials, so it is never printed. */
    record Exchange(
            String service,
            String method,
            URI uri,
            Map<String, String> headers,
            @Nullable Value body) {
        @Override
        public String toString() {
            return method + " " + uri;
        }
    }

    /** The request may have been carried out, but no answer came. */
    static final class AnswerLost extends Fault {
        AnswerLost(String message) {
            super(DeployUnreachable.RULE, null, message);
        }
    }

    /** Without a CA file of the cloud's own, that of the variables applies, as in Python's requests. */
    Http(UserSetup setup, String caFile) {
        String trusted = caFile.isEmpty() ? setup.variable("REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE") : caFile;
        HttpClient.Builder builder = HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .followRedirects(HttpClient.Redirect.NEVER)
                .connectTimeout(CONNECT_TIMEOUT)
                .proxy(new Proxies(setup.environment()));
        this.client = (trusted == null
                        ? builder
                        : builder.sslContext(setup.caFile(trusted).context()))
                .build();
    }

    /** Sends a request that does no harm when repeated. */
    Reply retrying(Exchange exchange) {
        Backoff backoff = new Backoff();
        for (int attempt = 1; attempt < Backoff.ATTEMPTS; attempt++) {
            try {
                Reply reply = once(exchange);
                if (!reply.isWorthRetrying()) {
                    return reply;
                }
                pause(reply, backoff);
            } catch (AnswerLost lost) {
                backoff.pause();
            }
        }
        return once(exchange);
    }

    static void pause(Reply reply, Backoff backoff) {
        String seconds = reply.header("Retry-After").strip();
        if (seconds.matches("\\d{1,9}")) {
            Backoff.sleep(Duration.ofSeconds(Math.min(Integer.parseInt(seconds), LONGEST_RETRY_AFTER_SECONDS)));
        } else {
            backoff.pause();
        }
    }

    /**
     * Follows redirects within the same scheme, host and port. Heat's redirect from a stack's name to its id is
     * returned instead, since behind a proxy it often names an address that only the proxy should use.
     */
    Reply once(Exchange exchange) {
        Reply reply = send(exchange, exchange.uri());
        for (int hop = 0; reply.isRedirect() && !isLookUp(exchange, reply); hop++) {
            URI next = redirected(reply);
            if (!origin(next).equalsIgnoreCase(origin(exchange.uri()))) {
                throw reply.unexpected("a redirect to " + origin(next) + ", where credentials are not sent");
            }
            if (hop == REDIRECTS) {
                throw reply.unexpected("one redirect after another");
            }
            reply = send(exchange, next);
        }
        return reply;
    }

    private static boolean isLookUp(Exchange exchange, Reply reply) {
        return exchange.method().equals("GET")
                && exchange.uri().getPath().matches(".*/stacks/[^/]+")
                && HeatApi.STACK_LINK.matcher(reply.header("Location")).find();
    }

    private static URI redirected(Reply reply) {
        try {
            return reply.uri().resolve(new URI(reply.header("Location")));
        } catch (URISyntaxException invalid) {
            throw reply.unexpected("a redirect to something that is not a URL");
        }
    }

    private Reply send(Exchange exchange, URI uri) {
        Value body = exchange.body();
        HttpRequest.Builder request = HttpRequest.newBuilder(uri)
                .timeout(ANSWER_TIMEOUT)
                .header("Accept", "application/json")
                .header("User-Agent", "stackc");
        exchange.headers().forEach((name, value) -> {
            if (!value.matches("[!-~]+")) {
                throw DeployCredentials.RULE.fault("the token holds a space or a character that is not ASCII");
            }
            request.header(name, value);
        });
        if (body == null) {
            request.method(exchange.method(), HttpRequest.BodyPublishers.noBody());
        } else {
            request.header("Content-Type", "application/json")
                    .method(exchange.method(), HttpRequest.BodyPublishers.ofString(JsonWriter.compact(body)));
        }
        try {
            HttpResponse<String> response =
                    client.send(request.build(), HttpResponse.BodyHandlers.ofString(StandardCharsets.UTF_8));
            return new Reply(exchange.service(), uri, response.statusCode(), response.headers(), response.body());
        } catch (IOException failure) {
            NetworkFailure why = NetworkFailure.of(failure);
            String message = "cannot reach " + exchange.service() + " at " + origin(uri) + ": " + why.cause();
            throw why.mayHaveArrived() ? new AnswerLost(message) : DeployUnreachable.RULE.fault(message);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw DeployUnreachable.RULE.fault("the request to " + exchange.service() + " was interrupted");
        }
    }

    /** A base URL, without its final slashes. */
    static URI address(String url, String what) {
        String problem = what + " is not an http or https URL";
        try {
            URI uri = new URI(url.strip().replaceFirst("/+$", ""));
            if (uri.getHost() == null
                    || uri.getPort() > 0xFFFF
                    || !String.valueOf(uri.getScheme()).matches("https?")) {
                throw DeployCredentials.RULE.fault(problem);
            }
            return uri;
        } catch (URISyntaxException invalid) {
            throw DeployCredentials.RULE.fault(problem);
        }
    }

    static String origin(URI uri) {
        boolean usual = uri.getPort() < 0 || uri.getPort() == ("https".equals(uri.getScheme()) ? 443 : 80);
        return uri.getScheme() + "://" + uri.getHost() + (usual ? "" : ":" + uri.getPort());
    }
}
