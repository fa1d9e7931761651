package dev.stackc.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class WaitForTest extends HeatStub {
    private ServerSocket listener;
    private Thread greeter;
    private final AtomicInteger connections = new AtomicInteger();

    /** It hangs up on its first caller, as a server does that is still starting. */
    @BeforeEach
    void listen() throws IOException {
        exists("new");
        hasOutputs("{\"ips\": [\"127.0.0.1\"], \"none\": [null]}");
        listener = new ServerSocket(0, 10, InetAddress.getLoopbackAddress());
        greeter = new Thread(() -> {
            while (true) {
                try (Socket socket = listener.accept()) {
                    if (connections.incrementAndGet() > 1) {
                        socket.getOutputStream().write("SSH-2.0-OpenSSH_9.2\r\n".getBytes(StandardCharsets.UTF_8));
                    }
                } catch (IOException closed) {
                    return;
                }
            }
        });
        greeter.start();
    }

    @AfterEach
    void stopListening() throws Exception {
        listener.close();
        greeter.join();
    }

    private void waitsFor(int port, String more) {
        project("{name: web, wait_for: [{hosts: '{{ outputs.ips }}', port: " + port + ", " + more + "}]}");
    }

    @Test
    void waitsUntilTheBannerComes() {
        waitsFor(listener.getLocalPort(), "search_regex: 'OpenSSH_(?P<major>\\d)'");
        succeeds(run("deploy web"));
        assertThat(connections).hasValue(2);
    }

    @Test
    void anotherBannerRunsOutOfTime() {
        waitsFor(listener.getLocalPort(), "search_regex: Dropbear, timeout: 1");
        fails(run("deploy web"), 1, "deploy/wait-for", "of 127.0.0.1 is not ready (it did not send the banner)");
    }

    @Test
    void aClosedPortRunsOutOfTimeUnlessTheWaitIsSkipped() throws IOException {
        waitsFor(closedPort(), "timeout: 0, when: wanted | bool");
        fails(run("deploy web -e wanted=true"), 1, "connection refused", "stackc.yaml:4");
        succeeds(run("deploy web -e wanted=true --no-wait-for"));
        succeeds(run("deploy web -e wanted=false"));
    }

    @Test
    void aNullHostIsAnError() {
        project("{name: web, wait_for: [{hosts: '{{ outputs.none }}', port: " + listener.getLocalPort() + "}]}");
        fails(run("deploy web"), 1, "a host to wait for is null or empty");
        assertThat(connections).hasValue(0);
    }
}
