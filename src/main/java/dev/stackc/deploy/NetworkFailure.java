package dev.stackc.deploy;

import java.net.ConnectException;
import java.net.SocketTimeoutException;
import java.net.UnknownHostException;
import java.net.http.HttpConnectTimeoutException;
import java.net.http.HttpTimeoutException;
import java.nio.channels.UnresolvedAddressException;
import java.security.cert.CertificateException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javax.net.ssl.SSLException;

/**
 * Why a request got no answer.
 *
 * @param mayHaveArrived whether the server may have acted on it all the same
 */
public record NetworkFailure(String cause, boolean mayHaveArrived) {
    public static NetworkFailure of(Throwable failure) {
        List<Throwable> chain = new ArrayList<>();
        for (Throwable link = failure; link != null; link = link.getCause()) {
            chain.add(link);
        }
        Throwable root = chain.get(chain.size() - 1);
        String detail =
                Objects.requireNonNullElse(root.getMessage(), root.getClass().getSimpleName());
        if (has(chain, UnresolvedAddressException.class) || has(chain, UnknownHostException.class)) {
            return new NetworkFailure("the host name is unknown", false);
        }
        if (has(chain, CertificateException.class)) {
            return new NetworkFailure("its certificate is not trusted (" + detail + ")", false);
        }
        if (has(chain, HttpConnectTimeoutException.class)) {
            return new NetworkFailure("connecting timed out", false);
        }
        if (has(chain, ConnectException.class)) {
            boolean refused = root.getMessage() == null || detail.contains("refused");
            return new NetworkFailure(refused ? "connection refused" : detail, false);
        }
        if (has(chain, HttpTimeoutException.class) || has(chain, SocketTimeoutException.class)) {
            return new NetworkFailure("it did not answer in time", true);
        }
        return new NetworkFailure(
                (has(chain, SSLException.class) ? "TLS failed (" : "the connection broke (") + detail + ")", true);
    }

    private static boolean has(List<Throwable> chain, Class<?> type) {
        return chain.stream().anyMatch(type::isInstance);
    }
}
