package dev.stackc.deploy;

import static com.github.tomakehurst.wiremock.client.WireMock.containing;
import static com.github.tomakehurst.wiremock.client.WireMock.equalTo;
import static com.github.tomakehurst.wiremock.client.WireMock.equalToJson;
import static com.github.tomakehurst.wiremock.client.WireMock.get;
import static com.github.tomakehurst.wiremock.client.WireMock.getRequestedFor;
import static com.github.tomakehurst.wiremock.client.WireMock.okJson;
import static com.github.tomakehurst.wiremock.client.WireMock.post;
import static com.github.tomakehurst.wiremock.client.WireMock.postRequestedFor;
import static com.github.tomakehurst.wiremock.client.WireMock.urlEqualTo;
import static com.github.tomakehurst.wiremock.client.WireMock.urlPathEqualTo;
import static org.assertj.core.api.Assertions.assertThat;

import dev.stackc.testing.Run;
import java.util.Map;
import org.junit.jupiter.api.Test;

class HeatCredentialsTest extends HeatStub {
    private void loggedInWith(String auth) {
        succeeds(run("plan web"));
        server.verify(postRequestedFor(urlEqualTo(TOKENS))
                .withRequestBody(equalToJson("{\"auth\": " + auth.replace('\'', '"') + "}")));
    }

    @Test
    void passwordFromVariables() {
        environment.putAll(Map.of("OS_USER_DOMAIN_NAME", "Staff", "OS_AUTH_URL", url() + "/v3/"));
        loggedInWith("""
                {'identity': {'methods': ['password'], 'password': {'user':
                   {'name': 'demo', 'domain': {'name': 'Staff'}, 'password': 'keystone-password'}}},
                 'scope': {'project': {'name': 'shop', 'domain': {'id': 'default'}}}}""");
    }

    @Test
    void aNamedCloudTakesItsSecretFromSecureYamlAndNoProjectFromVariables() {
        project("{name: web, cloud: prod}")
                .with(
                        ".config/openstack/clouds.yaml",
                        "clouds: {prod: {auth: {auth_url: '" + url() + "', user_id: u1, project_id: p1}}}")
                .with(".config/openstack/secure.yaml", "clouds: {prod: {auth: {password: 0123}}}");
        environment.put("OS_CLOUD", "other");
        loggedInWith("""
                {'identity': {'methods': ['password'], 'password': {'user': {'id': 'u1', 'password': '0123'}}},
                 'scope': {'project': {'id': 'p1'}}}""");
    }

    @Test
    void anApplicationCredentialHasNoScope() {
        environment.putAll(Map.of("OS_APPLICATION_CREDENTIAL_ID", "a1", "OS_APPLICATION_CREDENTIAL_SECRET", "s"));
        loggedInWith("{'identity': {'methods': ['application_credential'],"
                + " 'application_credential': {'id': 'a1', 'secret': 's'}}}");
    }

    @Test
    void aTokenIsScopedToANamedProjectAndOtherwiseUsedAsItIs() {
        environment.putAll(Map.of("OS_AUTH_TYPE", "v3token", "OS_TOKEN", "given", "OS_PROJECT_ID", "p1"));
        loggedInWith(
                "{'identity': {'methods': ['token'], 'token': {'id': 'given'}}, 'scope': {'project': {'id': 'p1'}}}");

        environment.keySet().removeIf(name -> name.startsWith("OS_PROJECT"));
        server.stubFor(
                get(TOKENS).withHeader("X-Subject-Token", equalTo("given")).willReturn(token("given")));
        succeeds(run("plan web"));
        server.verify(1, getRequestedFor(urlPathEqualTo(STACKS + "/web")).withHeader("X-Auth-Token", equalTo("given")));
    }

    @Test
    void regionAndInterfaceChooseTheEndpoint() {
        server.stubFor(post(TOKENS)
                .willReturn(catalog(
                        "t1",
                        endpoint("public", "west", url() + "/wrong"),
                        endpoint("internal", "east", url() + "/wrong"),
                        endpoint("internal", "west", url() + "/v1/p1"))));
        environment.put("OS_INTERFACE", "internalURL");
        cannotRun(run("plan web"), "Heat runs in several regions (east, west)");
        project("{name: web, region: west}");
        assertThat(succeeds(run("plan web")).out()).contains("project shop, region west");
    }

    @Test
    void theRegionIsChosenBeforeItsValuesAreMerged() {
        environment.putAll(Map.of("OS_CLOUD", "prod", "OS_REGION_NAME", "east"));
        server.stubFor(post("/east" + TOKENS).willReturn(token("t1")));
        folder().with("clouds.yaml", """
                clouds:
                  prod:
                    auth: {auth_url: "%s/{region_name}", user_id: u1, project_id: wrong}
                    regions: [west, {name: east, values: {auth: {project_id: p1}}}]
                """.formatted(url()));
        succeeds(run("plan web"));
        server.verify(postRequestedFor(urlEqualTo("/east" + TOKENS)).withRequestBody(containing("{\"id\":\"p1\"}")));
        environment.put("OS_REGION_NAME", "south");
        cannotRun(run("plan web"), "has no region south in clouds.yaml; it has west, east");
    }

    @Test
    void aProfileIsFetchedFromItsUrlAndAnUnknownOneIsNamed() {
        environment.put("OS_CLOUD", "prod");
        server.stubFor(get("/.well-known/openstack/api")
                .willReturn(okJson("{\"profile\": {\"auth\": {\"auth_url\": \"" + url() + "\"}}}")));
        folder().with("clouds.yaml", "clouds: {prod: {profile: '" + url() + "', auth: {user_id: u1, trust_id: t9}}}");
        loggedInWith("""
                {'identity': {'methods': ['password'], 'password': {'user': {'id': 'u1', 'password': 'keystone-password'}}},
                 'scope': {'OS-TRUST:trust': {'id': 't9'}}}""");
        folder().with("clouds.yaml", "clouds: {prod: {profile: vendor}}");
        fails(run("plan web"), 2, "deploy/credentials", "the profile \"vendor\", which is not in clouds-public.yaml");
    }

    @Test
    void faultsOfCloudsYamlQuoteNoLineOfIt() {
        environment.put("OS_CLOUD", "prod");
        folder().with("clouds.yaml", "clouds: {dev: {}}");
        cannotRun(run("plan web"), "has no cloud \"prod\"; it has dev");
        folder().with("clouds.yaml", "clouds:\n  prod: {password: *opensesame}");
        Run run = run("plan web");
        cannotRun(run, "is not valid YAML at line 2");
        assertThat(run.err()).doesNotContain("opensesame");
    }

    @Test
    void missingCredentialsAreNamed() {
        environment.remove("OS_PASSWORD");
        cannotRun(run("plan web"), "set OS_PASSWORD");
    }

    @Test
    void accountRefusesAnotherProject() {
        project("{name: web, account: bank}");
        cannotRun(run("deploy web --yes"), "are for the project shop, and deploy.account allows only bank");
        project("{name: web, account: p1}");
        succeeds(run("plan web"));
    }
}
