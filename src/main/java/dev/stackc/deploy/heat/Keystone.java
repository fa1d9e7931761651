package dev.stackc.deploy.heat;

import dev.stackc.check.deploy.DeployCredentials;
import dev.stackc.check.deploy.DeployUnreachable;
import dev.stackc.deploy.Account;
import dev.stackc.deploy.Json;
import dev.stackc.value.Value;
import java.net.URI;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Logs in with Keystone v3, and finds Heat in the catalog. */
final class Keystone {
    private static final String SERVICE = "Keystone";

    private final Http http;
    private final Credentials credentials;
    private final String region;
    private final URI tokens;

    /**
     * A token, and where it leads.
     *
     * @param others the addresses of the region's services, by type
     */
    record Login(String token, URI heat, Account account, Map<String, String> others) {
        @Override
        public String toString() {
            return account.describe();
        }
    }

    /** The region wins over that of the credentials. */
    Keystone(Http http, Credentials credentials, @Nullable String region) {
        this.http = http;
        this.credentials = credentials;
        this.region = region != null ? region : credentials.get("region_name");
        String written = credentials.require("auth_url");
        if (written.contains("{region_name}") && this.region.isEmpty()) {
            throw DeployCredentials.RULE.fault(
                    "the auth URL holds {region_name}: choose one with deploy.region, region_name or OS_REGION_NAME");
        }
        String base = Http.address(written.replace("{region_name}", this.region), "the auth URL")
                .toString();
        this.tokens = URI.create(base.replaceFirst("/v(3|2\\.0)$", "") + "/v3/auth/tokens");
    }

    Login login() {
        // A token that comes without a project is used as it is: a new one made from it would lose its scope.
        boolean asItIs = credentials.method().equals("token") && !credentials.namesProject();
        String given = asItIs ? credentials.require("token", "auth_token") : "";
        Reply reply = http.retrying(
                asItIs
                        ? new Http.Exchange(
                                SERVICE, "GET", tokens, Map.of("X-Auth-Token", given, "X-Subject-Token", given), null)
                        : new Http.Exchange(SERVICE, "POST", tokens, Map.of(), credentials.login()));
        if (reply.isNotFound() && credentials.method().equals("token")) {
            throw DeployCredentials.RULE.fault(
                    "Keystone at " + Http.origin(tokens) + " does not know the token; it may have expired");
        }
        Value token = Json.at(reply.json(), "token");
        String id = asItIs ? given : reply.header("X-Subject-Token");
        if (id.isEmpty()) {
            throw reply.unexpected("no token");
        }
        if (Json.text(token, "project", "id").isEmpty()) {
            throw DeployCredentials.RULE.fault(
                    "the credentials name no project: set project_name in clouds.yaml, or OS_PROJECT_NAME");
        }
        Value endpoint = endpoint(token);
        String cloud = credentials.cloud();
        return new Login(
                id,
                Http.address(Json.text(endpoint, "url"), "Heat's endpoint"),
                new Account(
                        "OpenStack " + (cloud == null ? "" : "cloud " + cloud + " ") + "at " + Http.origin(tokens),
                        "project",
                        Json.text(token, "project", "name"),
                        Json.text(token, "project", "id"),
                        regionOf(endpoint).isEmpty() ? "(none)" : regionOf(endpoint)),
                others(token, endpoint));
    }

    private static Map<String, String> others(Value token, Value heat) {
        Map<String, String> urls = new HashMap<>();
        for (Value service : Json.list(token, "catalog")) {
            for (Value endpoint : Json.list(service, "endpoints")) {
                if (regionOf(endpoint).equals(regionOf(heat))
                        && Json.text(endpoint, "interface").equals(Json.text(heat, "interface"))) {
                    urls.put(Json.text(service, "type"), Json.text(endpoint, "url"));
                }
            }
        }
        return urls;
    }

    private Value endpoint(Value token) {
        String override = credentials.get("orchestration_endpoint_override");
        if (!override.isEmpty()) {
            String url = override.replaceAll("[%$]\\((project|tenant)_id\\)s", Json.text(token, "project", "id"));
            return Json.strings(Map.of("url", url, "region", region));
        }
        String named = credentials.get("orchestration_interface", "interface", "endpoint_type");
        String face = named.isEmpty() ? "public" : named.replaceFirst("URL$", "");
        List<Value> offered = Json.list(token, "catalog").stream()
                .filter(service -> Json.text(service, "type").equals("orchestration"))
                .flatMap(service -> Json.list(service, "endpoints").stream())
                .filter(endpoint -> Json.text(endpoint, "interface").equals(face))
                .toList();
        List<String> regions =
                offered.stream().map(Keystone::regionOf).distinct().sorted().toList();
        if (region.isEmpty() && regions.size() > 1) {
            throw DeployCredentials.RULE.fault("Heat runs in several regions (" + String.join(", ", regions)
                    + "): choose one with deploy.region, region_name or OS_REGION_NAME");
        }
        return offered.stream()
                .filter(endpoint -> region.isEmpty() || regionOf(endpoint).equals(region))
                .findFirst()
                .orElseThrow(() -> DeployUnreachable.RULE.fault("Keystone's catalog has no " + face
                        + " orchestration endpoint (Heat)" + (region.isEmpty() ? "" : " in the region " + region)
                        + (regions.isEmpty() ? "" : "; it has one in " + String.join(", ", regions))));
    }

    private static String regionOf(Value endpoint) {
        String id = Json.text(endpoint, "region_id");
        return id.isEmpty() ? Json.text(endpoint, "region") : id;
    }
}
