package dev.stackc.deploy.heat;

import dev.stackc.check.deploy.DeployCredentials;
import dev.stackc.deploy.Json;
import dev.stackc.deploy.UserSetup;
import dev.stackc.value.Dict;
import dev.stackc.value.ListValue;
import dev.stackc.value.Str;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The settings of one OpenStack cloud, by their names in {@code clouds.yaml}. */
final class Credentials {
    private final Map<String, String> settings;
    private final @Nullable String cloud;

    private Credentials(Map<String, String> settings, @Nullable String cloud) {
        this.settings = settings;
        this.cloud = cloud;
    }

    /** The named cloud, or else that of {@code OS_CLOUD}, or else the {@code OS_*} variables. */
    static Credentials find(@Nullable String named, @Nullable String region, UserSetup setup) {
        Map<String, String> variables = new HashMap<>();
        setup.environment().forEach((name, value) -> {
            if (name.startsWith("OS_") && !value.isEmpty()) {
                variables.put(name.substring("OS_".length()).toLowerCase(Locale.ROOT), value);
            }
        });
        String cloud = named != null ? named : variables.get("cloud");
        if (cloud == null) {
            return new Credentials(variables, null);
        }
        Map<String, String> settings = new CloudsFile(setup).read(cloud, region);
        // Only these fill gaps: a project left over from another cloud's openrc must not redirect a named cloud.
        for (String key : List.of("password", "region_name", "cacert")) {
            if (variables.containsKey(key)) {
                settings.putIfAbsent(key, variables.get(key));
            }
        }
        return new Credentials(settings, cloud);
    }

    @Nullable
    String cloud() {
        return cloud;
    }

    /** The first of these settings that is set, or an empty string. */
    String get(String... keys) {
        return Stream.of(keys)
                .map(key -> settings.getOrDefault(key, ""))
                .filter(value -> !value.isEmpty())
                .findFirst()
                .orElse("");
    }

    String require(String... keys) {
        String value = get(keys);
        if (value.isEmpty()) {
            throw DeployCredentials.RULE.fault(
                    cloud != null
                            ? "the cloud \"" + cloud + "\" has no " + keys[0] + " in clouds.yaml or secure.yaml"
                            : "OpenStack credentials are missing: set OS_" + keys[0].toUpperCase(Locale.ROOT)
                                    + ", or name a cloud of clouds.yaml with OS_CLOUD or deploy.cloud");
        }
        return value;
    }

    /** Keystone's name for the way to log in. */
    String method() {
        String type = get("auth_type").toLowerCase(Locale.ROOT);
        return switch (type) {
            case "password", "v3password" -> "password";
            case "token", "v3token" -> "token";
            case "applicationcredential", "v3applicationcredential" -> "application_credential";
            case "" -> {
                if (!get("application_credential_secret").isEmpty()) {
                    yield "application_credential";
                }
                yield get("password").isEmpty() && !token().isEmpty() ? "token" : "password";
            }
            default ->
                throw DeployCredentials.RULE.fault("the auth type " + type
                        + " is not supported; use a password, an application credential, or a token from"
                        + " openstack token issue");
        };
    }

    String token() {
        return get("token", "auth_token");
    }

    /** A trust leads to its project. */
    boolean namesProject() {
        return !get("project_id", "tenant_id", "project_name", "tenant_name", "trust_id")
                .isEmpty();
    }

    /** The body of a request for a token. */
    Dict login() {
        String method = method();
        Dict identity = Json.object("methods", ListValue.of(Str.of(method)));
        Dict auth = Json.object("identity", identity);
        if (method.equals("application_credential")) {
            identity.put(method, applicationCredential());
            return Json.object("auth", auth);
        }
        if (method.equals("token")) {
            identity.put(method, Json.object("id", Str.of(require("token", "auth_token"))));
        } else {
            Dict user = user();
            user.put("password", Str.of(require("password")));
            identity.put(method, Json.object("user", user));
        }
        if (!get("trust_id").isEmpty()) {
            auth.put("scope", Json.object("OS-TRUST:trust", Json.object("id", Str.of(get("trust_id")))));
        } else if (namesProject()) {
            auth.put("scope", Json.object("project", project()));
        }
        return Json.object("auth", auth);
    }

    private Dict applicationCredential() {
        Dict credential = Json.object("secret", Str.of(require("application_credential_secret")));
        if (get("application_credential_id").isEmpty()
                && !get("application_credential_name").isEmpty()) {
            credential.put("name", Str.of(get("application_credential_name")));
            credential.put("user", user());
        } else {
            credential.put("id", Str.of(require("application_credential_id")));
        }
        return credential;
    }

    private Dict user() {
        return get("user_id").isEmpty()
                ? inDomain(require("username"), "user")
                : Json.object("id", Str.of(get("user_id")));
    }

    private Dict project() {
        String id = get("project_id", "tenant_id");
        return id.isEmpty() ? inDomain(get("project_name", "tenant_name"), "project") : Json.object("id", Str.of(id));
    }

    private Dict inDomain(String name, String owner) {
        Dict named = Json.object("name", Str.of(name));
        for (String prefix : List.of(owner + "_", "", "default_")) {
            for (String key : List.of("id", "name")) {
                String domain = get(prefix + "domain_" + key);
                if (!domain.isEmpty()) {
                    named.put("domain", Json.object(key, Str.of(domain)));
                    return named;
                }
            }
        }
        named.put(
                "domain",
                Json.object("id", Str.of(Objects.requireNonNullElse(settings.get("default_domain"), "default"))));
        return named;
    }
}
