package dev.stackc.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import com.github.tomakehurst.wiremock.WireMockServer;
import com.github.tomakehurst.wiremock.client.MappingBuilder;
import com.github.tomakehurst.wiremock.client.ResponseDefinitionBuilder;
import com.github.tomakehurst.wiremock.core.WireMockConfiguration;
import com.github.tomakehurst.wiremock.stubbing.Scenario;
import dev.stackc.cli.Cli;
import dev.stackc.cli.report.Terminal;
import dev.stackc.testing.Folder;
import dev.stackc.testing.Run;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** A WireMock server on loopback, and a project folder whose commands reach only that server. */
@Timeout(value = 2, unit = TimeUnit.MINUTES) // Ends a wait that a fault would stretch to an hour.
abstract class CloudStub {
    final WireMockServer server = new WireMockServer(loopback());
    final Map<String, String> environment = new HashMap<>();

    @TempDir
    Path root;

    static WireMockConfiguration loopback() {
        return WireMockConfiguration.options().bindAddress("127.0.0.1").dynamicPort();
    }

    @BeforeEach
    void startServer() {
        server.start();
        environment.put("HOME", root.toString());
    }

    @AfterEach
    void stopServer() {
        server.stop();
    }

    String url() {
        return "http://127.0.0.1:" + server.port();
    }

    Folder folder() {
        return new Folder(root);
    }

    /** One stack, "web", made from web.j2, with this {@code deploy:} and any further keys. */
    Folder project(String deploy, String... more) {
        return folder().with(
                        "stackc.yaml",
                        "stacks:\n  web:\n    files: {stack.yaml: web.j2}\n    deploy: " + deploy + "\n    "
                                + String.join("\n    ", more) + "\n");
    }

    Run run(String line) {
        return Run.with(root, environment, line.split(" ", -1));
    }

    /** Runs at a terminal, where somebody types this. */
    Run answering(String typed, String line) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        environment.put("NO_COLOR", "1");
        int status = Cli.run(
                List.of(line.split(" ", -1)),
                new Terminal(
                        new PrintStream(out, true, StandardCharsets.UTF_8),
                        new PrintStream(err, true, StandardCharsets.UTF_8),
                        new ByteArrayInputStream(typed.getBytes(StandardCharsets.UTF_8)),
                        root,
                        environment,
                        "012"));
        return new Run(status, out.toString(StandardCharsets.UTF_8), err.toString(StandardCharsets.UTF_8));
    }

    /** Gives the answers one after another, and the last for ever. */
    void inTurn(Supplier<MappingBuilder> request, ResponseDefinitionBuilder... answers) {
        String scenario = UUID.randomUUID().toString();
        for (int i = 0; i < answers.length; i++) {
            server.stubFor(request.get()
                    .inScenario(scenario)
                    .whenScenarioStateIs(i == 0 ? Scenario.STARTED : "step " + i)
                    .willSetStateTo(
                            answers.length == 1 ? Scenario.STARTED : "step " + Math.min(i + 1, answers.length - 1))
                    .willReturn(answers[i]));
        }
    }

    static Run succeeds(Run run) {
        assertThat(run.status()).as(run.out() + run.err()).isZero();
        return run;
    }

    static void fails(Run run, int status, String... texts) {
        assertThat(run.err()).contains(texts);
        assertThat(run.status()).as(run.err()).isEqualTo(status);
    }

    static void cannotRun(Run run, String... texts) {
        fails(run, 2, texts);
        assertThat(run.err().lines()).hasSize(1);
    }

    /** A loopback port that was free a moment ago. */
    static int closedPort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }
}
