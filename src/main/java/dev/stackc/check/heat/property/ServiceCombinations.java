package dev.stackc.check.heat.property;

import dev.stackc.source.Wording;
import dev.stackc.stack.Term;
import dev.stackc.stack.heat.rule.HeatMissingProperty;
import dev.stackc.stack.heat.rule.HeatPropertyValue;
import java.util.List;

/** How the properties of the smaller services' types depend on each other. */
final class ServiceCombinations {
    private ServiceCombinations() {}

    static void check(String type, GivenProperties given) {
        switch (type) {
            case "OS::Keystone::User",
                    "OS::Keystone::Group",
                    "OS::Keystone::UserRoleAssignment",
                    "OS::Keystone::GroupRoleAssignment" -> {
                for (GivenProperties role : given.inside("roles")) {
                    role.exactlyOne("project", "domain");
                }
            }
            case "OS::Designate::Zone" -> {
                given.needsWhen("type", "PRIMARY", "email");
                given.needsWhen("type", "SECONDARY", "masters");
            }
            case "OS::Glance::Image", "OS::Glance::WebImage" -> {
                for (String format : List.of("ami", "ari", "aki")) {
                    given.forbids(
                            given.is("container_format", format) && given.isNot("disk_format", format),
                            "container_format",
                            "disk_format");
                }
                given.forbids(given.isNot("visibility", "shared"), "visibility", "members");
            }
            case "OS::Barbican::Order" -> order(given);
            case "OS::Barbican::Secret" -> {
                given.needs(given.isSet("payload_content_type"), "payload_content_type", "payload");
                given.needsWhen("payload_content_type", "application/octet-stream", "payload_content_encoding");
                given.needs(
                        given.isSet("payload_content_encoding"), "payload_content_encoding", "payload_content_type");
                given.forbids(
                        given.is("payload_content_type", "text/plain"),
                        "payload_content_type",
                        "payload_content_encoding");
            }
            case "OS::Manila::ShareNetwork" -> {
                given.exclusiveWhenSet("neutron_network", "nova_network");
                given.needs(given.isSet("neutron_network"), "neutron_network", "neutron_subnet");
            }
            case "OS::Mistral::CronTrigger" -> given.anyOf("pattern", "first_time");
            case "OS::Mistral::Workflow" -> workflow(given);
            case "OS::Monasca::Notification" -> {
                given.forbids(given.isNot("type", "webhook"), "type", "period");
                form(
                        given,
                        given.is("type", "webhook"),
                        "address",
                        "(?is)https?://[^/].*|",
                        "an HTTP or HTTPS address");
                form(given, given.is("type", "email"), "address", "(?=.+@.)\\S+|", "an e-mail address");
            }
            case "OS::Trove::Instance" -> {
                given.needs(given.isSet("users"), "users", "databases");
                for (GivenProperties network : given.inside("networks")) {
                    network.exactlyOne("network", "port");
                }
            }
            case "OS::Sahara::JobBinary" ->
                form(given, true, "url", "(?s)(swift|internal-db)://.*", "a swift:// or internal-db:// address");
            case "OS::Zaqar::Subscription" ->
                form(
                        given,
                        true,
                        "subscriber",
                        "(?s)((trust\\+)?https?|mailto)(:.*)?",
                        "an HTTP, HTTPS or mailto address");
            case "OS::Zun::Container" -> container(given);
            default -> {}
        }
    }

    private static void order(GivenProperties given) {
        boolean key = given.is("type", "key", "asymmetric");
        given.needs(key, "type", "algorithm");
        given.needs(key, "type", "bit_length");
        given.needs(!key && given.isSet("profile"), "profile", "ca_id");
        for (String name :
                List.of("request_type", "subject_dn", "source_container_ref", "ca_id", "profile", "request_data")) {
            given.forbids(key, "type", name);
        }
        for (String name :
                List.of("algorithm", "bit_length", "mode", "expiration", "pass_phrase", "payload_content_type")) {
            given.forbids(given.is("type", "certificate"), "type", name);
        }
        given.forbids(given.is("type", "key"), "type", "pass_phrase");
    }

    private static void workflow(GivenProperties given) {
        Term params = given.value("params");
        if (given.is("type", "reverse") && !(params instanceof Term.Unknown) && params.get("task_name") == null) {
            given.refuse("type", "a reverse workflow needs \"task_name\" in its \"params\"");
        }
        for (GivenProperties task : given.inside("tasks")) {
            if (task.isEmpty("action") && task.isEmpty("workflow")) {
                task.site().report(HeatMissingProperty.RULE, task.place(), "a task needs \"action\" or \"workflow\"");
            }
            task.exclusiveWhenSet("action", "workflow");
            task.needs(task.has("concurrency"), "concurrency", "with_items");
            if (given.is("type", "direct") && task.has("requires")) {
                task.refuse("requires", "only the tasks of a reverse workflow take \"requires\"");
            }
        }
    }

    private static void container(GivenProperties given) {
        form(
                given,
                true,
                "restart_policy",
                "always|unless-stopped|no|on-failure(:[^:]*)?|",
                "always, unless-stopped, no or on-failure");
        for (GivenProperties mount : given.inside("mounts")) {
            mount.anyOf("volume_id", "volume_size");
            mount.exclusiveWhenSet("volume_id", "volume_size");
        }
        for (GivenProperties network : given.inside("networks")) {
            network.anyOf("network", "port");
            network.forbids(network.has("port"), "port", "fixed_ip");
        }
    }

    private static void form(GivenProperties given, boolean when, String name, String pattern, String phrase) {
        Term value = given.value(name);
        String text = value.text();
        if (when && text != null && !text.matches(pattern)) {
            given.site().report(HeatPropertyValue.RULE, value.span(), Wording.quote(name) + " must be " + phrase);
        }
    }
}
