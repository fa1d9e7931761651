package dev.stackc.deploy.session;

import dev.stackc.deploy.Deadline;
import dev.stackc.python.regex.PythonRegex;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.net.UnknownHostException;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** One try at a TCP port, as Ansible's {@code wait_for} makes it. A null banner asks only for a connection. */
record PortProbe(int port, @Nullable PythonRegex banner) {
    private static final long LONGEST_CONNECT_MILLIS = 5000;
    private static final long LONGEST_READ_MILLIS = 30_000;
    private static final int LONGEST_BANNER = 65_536;

    /** Why the host is not ready, or null where it is. */
    @Nullable
    String obstacle(String host, Deadline deadline) {
        try (Socket socket = new Socket(Proxy.NO_PROXY)) {
            socket.connect(new InetSocketAddress(host, port), millis(deadline, LONGEST_CONNECT_MILLIS));
            return banner == null || greets(socket, banner, deadline) ? null : "it did not send the banner";
        } catch (UnknownHostException unknown) {
            return "the host name is unknown";
        } catch (IOException failure) {
            return String.valueOf(failure.getMessage()).toLowerCase(Locale.ROOT);
        }
    }

    private static boolean greets(Socket socket, PythonRegex banner, Deadline deadline) throws IOException {
        ByteArrayOutputStream received = new ByteArrayOutputStream();
        byte[] buffer = new byte[4096];
        try {
            do {
                socket.setSoTimeout(millis(deadline, LONGEST_READ_MILLIS));
                int count = socket.getInputStream().read(buffer);
                if (count < 0) {
                    return false;
                }
                received.write(buffer, 0, count);
                if (banner.search(received.toString(StandardCharsets.UTF_8)) != null) {
                    return true;
                }
            } while (received.size() < LONGEST_BANNER && !deadline.hasPassed());
            return false;
        } catch (SocketTimeoutException silent) {
            return false;
        }
    }

    /** At least a second, so that a host whose turn comes at the deadline still gets a fair try. */
    private static int millis(Deadline deadline, long longest) {
        return (int) Math.max(1000, Math.min(longest, deadline.remaining().toMillis()));
    }
}
