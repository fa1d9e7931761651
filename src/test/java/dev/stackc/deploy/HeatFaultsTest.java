package dev.stackc.deploy;

import static com.github.tomakehurst.wiremock.client.WireMock.aResponse;
import static com.github.tomakehurst.wiremock.client.WireMock.equalTo;
import static com.github.tomakehurst.wiremock.client.WireMock.get;
import static com.github.tomakehurst.wiremock.client.WireMock.getRequestedFor;
import static com.github.tomakehurst.wiremock.client.WireMock.jsonResponse;
import static com.github.tomakehurst.wiremock.client.WireMock.post;
import static com.github.tomakehurst.wiremock.client.WireMock.postRequestedFor;
import static com.github.tomakehurst.wiremock.client.WireMock.put;
import static com.github.tomakehurst.wiremock.client.WireMock.status;
import static com.github.tomakehurst.wiremock.client.WireMock.temporaryRedirect;
import static com.github.tomakehurst.wiremock.client.WireMock.urlEqualTo;
import static com.github.tomakehurst.wiremock.client.WireMock.urlPathEqualTo;
import static org.assertj.core.api.Assertions.assertThat;

import com.github.tomakehurst.wiremock.WireMockServer;
import com.github.tomakehurst.wiremock.http.Fault;
import dev.stackc.testing.Run;
import java.io.IOException;
import java.nio.file.Path;
import java.security.KeyStore;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class HeatFaultsTest extends HeatStub {
    private static final Fault RESET = Fault.CONNECTION_RESET_BY_PEER;

    @Test
    void wrongCredentials() {
        server.stubFor(post(TOKENS).willReturn(error(401, "Who are you?")));
        Run run = run("deploy web --yes");
        cannotRun(run, "deploy/credentials", "Keystone at " + url() + " refused the credentials: Who are you?");
        assertThat(run.err()).doesNotContain("keystone-password");
    }

    @Test
    void missingEndpoint() {
        environment.put("OS_REGION_NAME", "west");
        cannotRun(run("plan web"), "no public orchestration endpoint (Heat) in the region west; it has one in east");
    }

    @Test
    void refusedConnection() throws IOException {
        environment.put("OS_AUTH_URL", "http://127.0.0.1:" + closedPort());
        cannotRun(run("plan web"), "cannot reach Keystone", "connection refused");
    }

    @Test
    void anHtmlPageIsNamedByItsTitleWhateverItsStatus() {
        for (int status : List.of(200, 404, 502)) {
            server.stubFor(lookUp().willReturn(status(status)
                    .withHeader("Retry-After", "0")
                    .withBody("<html>\n<title>Proxy trouble</title>\n<body>\n...</body></html>")));
            cannotRun(run("deploy web --yes"), "answered " + status + " with an HTML page: Proxy trouble");
        }
        assertThat(sent()).isEmpty();
    }

    @Test
    void aCertificateIsTrustedOnlyThroughTheCaFile() throws Exception {
        Path store = root.resolve("server.p12");
        List<String> keytool = new ArrayList<>(List.of(System.getProperty("java.home") + "/bin/keytool"));
        keytool.addAll(List.of("-genkeypair -alias a -keyalg EC -dname CN=test -ext san=ip:127.0.0.1".split(" ", -1)));
        keytool.addAll(List.of("-storepass", "password", "-keystore", store.toString()));
        assertThat(new ProcessBuilder(keytool).start().waitFor()).isZero();
        byte[] certificate = KeyStore.getInstance(store.toFile(), "password".toCharArray())
                .getCertificate("a")
                .getEncoded();
        folder().with(
                        "ca.pem",
                        "-----BEGIN CERTIFICATE-----\n"
                                + Base64.getMimeEncoder().encodeToString(certificate)
                                + "\n-----END CERTIFICATE-----\n");
        WireMockServer secure = new WireMockServer(
                loopback().dynamicHttpsPort().keystorePath(store.toString()).keystoreType("PKCS12"));
        secure.start();
        try {
            secure.stubFor(post(TOKENS).willReturn(token("t1")));
            environment.put("OS_AUTH_URL", "https://127.0.0.1:" + secure.httpsPort());
            cannotRun(run("plan web"), "its certificate is not trusted");
            environment.put("REQUESTS_CA_BUNDLE", "ca.pem");
            succeeds(run("plan web"));
            environment.remove("REQUESTS_CA_BUNDLE");
            trustedByAwsOnlyThroughItsBundle(secure);
            environment.put("OS_CACERT", "ca.pem");
            succeeds(run("plan web"));
            environment.put("OS_CACERT", "web.j2");
            cannotRun(run("plan web"), "does not hold PEM certificates");
        } finally {
            secure.stop();
        }
    }

    private void trustedByAwsOnlyThroughItsBundle(WireMockServer secure) {
        secure.stubFor(
                post("/")
                        .willReturn(
                                status(403)
                                        .withBody(
                                                "<ErrorResponse><Error><Code>AccessDenied</Code><Message>reached</Message></Error></ErrorResponse>")));
        environment.putAll(Map.of(
                "AWS_ENDPOINT_URL",
                "https://127.0.0.1:" + secure.httpsPort(),
                "AWS_REGION",
                "eu-west-1",
                "AWS_ACCESS_KEY_ID",
                "testing",
                "AWS_SECRET_ACCESS_KEY",
                "testing"));
        folder().with("topic.yaml", "Resources: {Topic: {Type: AWS::SNS::Topic}}");
        cannotRun(run("plan --template topic.yaml --name web"), "its certificate is not trusted");
        folder().with(".aws/config", "[default]\nca_bundle = ~/ca.pem\n");
        cannotRun(run("plan --template topic.yaml --name web"), "STS refused the credentials: reached");
    }

    @Test
    void throttlingAndServerErrorsAreRetried() {
        inTurn(() -> post(TOKENS), status(429).withHeader("Retry-After", "0"), status(503), token("t1"));
        inTurn(HeatStub::lookUp, aResponse().withFault(RESET), error(500, "oops"), error(404, "not found"));
        assertThat(succeeds(run("plan web")).out()).contains("plan: create");
    }

    @Test
    void retriesEnd() {
        server.stubFor(lookUp().willReturn(error(503, "down").withHeader("Retry-After", "0")));
        cannotRun(run("plan web"), "Heat at " + url() + " answered 503: down");
        server.verify(Backoff.ATTEMPTS, getRequestedFor(urlPathEqualTo(STACKS + "/web")));
    }

    @Test
    void aCreateWhoseAnswerIsLostIsLookedUp() {
        server.stubFor(post(STACKS).willReturn(aResponse().withFault(RESET)));
        inTurn(HeatStub::lookUp, error(404, "not found"), found());
        assertThat(succeeds(run("deploy web --yes")).out()).contains("web: CREATE_COMPLETE");
        assertThat(sent()).hasSize(1);
    }

    @Test
    void aCreateThatNeverArrivedIsSentAgain() {
        inTurn(() -> post(STACKS), status(503), created());
        succeeds(run("deploy web --yes"));
        assertThat(sent()).hasSize(2);
    }

    @Test
    void noRedirectCarriesCredentialsToAnotherHost() {
        WireMockServer other = new WireMockServer(loopback());
        other.start();
        try {
            String elsewhere = "http://127.0.0.1:" + other.port();
            exists("new");
            server.stubFor(lookUp().willReturn(temporaryRedirect(elsewhere + WEB)));
            assertThat(succeeds(run("plan web")).out()).contains("no changes");

            server.stubFor(get(WEB + "/files").willReturn(temporaryRedirect(elsewhere + "/files")));
            cannotRun(run("plan web"), "a redirect to " + elsewhere);

            server.stubFor(post(TOKENS).willReturn(status(307).withHeader("Location", elsewhere + TOKENS)));
            cannotRun(run("plan web"), "a redirect to " + elsewhere);
            assertThat(other.getAllServeEvents()).isEmpty();
        } finally {
            other.stop();
        }
    }

    @Test
    void aTokenThatExpiresInMidWaitIsRenewed() {
        inTurn(() -> post(TOKENS), token("t1"), token("t2"));
        reports(stack("CREATE_IN_PROGRESS", ""), error(401, "expired"));
        server.stubFor(get(WEB + "?resolve_outputs=false")
                .withHeader("X-Auth-Token", equalTo("t2"))
                .willReturn(stack("CREATE_COMPLETE", "")));
        assertThat(succeeds(run("deploy web --yes")).out()).contains("web: CREATE_COMPLETE");
        server.verify(2, postRequestedFor(urlEqualTo(TOKENS)));
    }

    @Test
    void aRefusalPointsAtTheResource() {
        server.stubFor(post(STACKS).willReturn(error(400, "Property error: resources.one.properties.value: no")));
        fails(run("deploy web --yes"), 1, "deploy/refused", "--> web.j2:4:3");
    }

    @Test
    void aBrokenPreviewDoesNotStopThePlan() {
        exists("old");
        server.stubFor(put(urlPathEqualTo(WEB + "/preview"))
                .willReturn(jsonResponse("{\"error\": {\"type\": \"TypeError\", \"message\": \"a bug\"}}", 400)));
        assertThat(succeeds(run("plan web")).out()).contains("\"old\" -> \"new\"", "has not confirmed replacements");
    }
}
