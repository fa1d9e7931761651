package dev.stackc.check.heat.property;

import dev.stackc.check.heat.network.AddressCheck;
import dev.stackc.net.Cidr;
import dev.stackc.source.Wording;
import dev.stackc.stack.Term;
import dev.stackc.stack.heat.rule.HeatPropertyCombination;
import dev.stackc.stack.heat.rule.HeatPropertyValue;
import java.util.Map;

/** How the properties of Neutron's and Octavia's types depend on each other. */
final class NetworkCombinations {
    private NetworkCombinations() {}

    /** What Heat sets itself cannot be passed around it. */
    static void valueSpecs(GivenProperties given) {
        for (Map.Entry<String, Term.Field> spec :
                given.value("value_specs").fields().entrySet()) {
            String name = spec.getKey();
            if (name.equals("shared")
                    || name.equals("tenant_id")
                    || given.schema().children().containsKey(name)) {
                String message = Wording.quote(name) + " cannot be set through \"value_specs\"";
                given.site()
                        .report(HeatPropertyCombination.RULE, spec.getValue().key(), message);
            }
        }
    }

    static void check(String type, GivenProperties given) {
        switch (type) {
            case "OS::Neutron::Subnet" -> subnet(given);
            case "OS::Neutron::Port" -> given.exclusiveWhenSet("fixed_ips", "no_fixed_ips");
            case "OS::Neutron::RouterInterface" -> given.exactlyOne("subnet", "port");
            case "OS::Neutron::Router" -> {
                given.exclusiveWhenSet("distributed", "ha");
                given.exclusiveWhenSet("distributed", "l3_agent_ids");
                if (given.isEmpty("ha") && given.value("l3_agent_ids").items().size() > 1) {
                    given.refuse("l3_agent_ids", "only a router with \"ha\" takes several agents");
                }
            }
            case "OS::Neutron::FloatingIP" ->
                given.needs(given.has("fixed_ip_address") && given.isAbsent("port_id"), "fixed_ip_address", "port_id");
            case "OS::Neutron::ProviderNet" ->
                given.forbids(given.isNot("network_type", "vlan"), "network_type", "segmentation_id");
            case "OS::Neutron::SecurityGroup" -> {
                if (given.is("name", "default")) {
                    given.refuse("name", "a security group cannot be named \"default\"");
                }
            }
            case "OS::Neutron::SecurityGroupRule" -> {
                given.exclusive("remote_group", "remote_ip_prefix");
                if (AddressCheck.hasPorts(given.values())) {
                    given.ordered("port_range_min", "port_range_max");
                }
            }
            case "OS::Neutron::Segment" -> {
                given.needs(given.is("network_type", "flat", "vlan"), "network_type", "physical_network");
                given.needsWhen("network_type", "vlan", "segmentation_id");
                given.forbids(given.is("network_type", "local", "flat"), "network_type", "segmentation_id");
                given.forbids(given.is("network_type", "vxlan", "gre", "geneve"), "network_type", "physical_network");
            }
            case "OS::Neutron::SubnetPool" -> {
                given.ordered("min_prefixlen", "max_prefixlen");
                given.ordered("min_prefixlen", "default_prefixlen");
                given.ordered("default_prefixlen", "max_prefixlen");
            }
            case "OS::Neutron::Pool" -> {
                for (GivenProperties vip : given.inside("vip")) {
                    persistence(vip);
                }
            }
            default -> loadBalancing(type, given);
        }
    }

    private static void subnet(GivenProperties given) {
        given.anyOf("cidr", "subnetpool");
        given.forbids(given.has("subnetpool"), "subnetpool", "cidr");
        given.exclusiveWhenSet("cidr", "prefixlen");
        given.forbids(given.is("ip_version", "4"), "ip_version", "ipv6_ra_mode");
        given.forbids(given.is("ip_version", "4"), "ip_version", "ipv6_address_mode");
        String advertised = given.value("ipv6_ra_mode").text();
        given.forbids(
                advertised != null && given.isNot("ipv6_address_mode", advertised),
                "ipv6_ra_mode",
                "ipv6_address_mode");
        Term gateway = given.value("gateway_ip");
        String address = gateway.text();
        // Here Heat also takes the short forms of inet_aton, such as 10.1.
        if (address != null
                && !address.matches("~?|\\d{1,10}(\\.\\d{1,8}){0,2}")
                && Cidr.parseAddress(address) == null) {
            String message = "\"gateway_ip\" must be an IP address, but is " + Wording.quote(address);
            given.site().report(HeatPropertyValue.RULE, gateway.span(), message);
        }
    }

    private static void loadBalancing(String type, GivenProperties given) {
        switch (type) {
            case "OS::Octavia::Listener" -> {
                given.anyOf("loadbalancer", "default_pool");
                given.needsWhen("protocol", "TERMINATED_HTTPS", "default_tls_container_ref");
            }
            case "OS::Octavia::Pool" -> {
                given.anyOf("listener", "loadbalancer");
                persistence(given);
                for (GivenProperties persistence : given.inside("session_persistence")) {
                    persistence.forbids(persistence.is("type", "SOURCE_IP"), "type", "cookie_name");
                }
            }
            case "OS::Octavia::L7Policy" -> {
                given.needsWhen("action", "REDIRECT_TO_POOL", "redirect_pool");
                given.needsWhen("action", "REDIRECT_TO_URL", "redirect_url");
                given.forbids(given.is("action", "REJECT", "REDIRECT_TO_URL"), "action", "redirect_pool");
                given.forbids(given.is("action", "REJECT", "REDIRECT_TO_POOL"), "action", "redirect_url");
            }
            case "OS::Octavia::L7Rule" -> given.needs(given.is("type", "HEADER", "COOKIE"), "type", "key");
            default -> {}
        }
    }

    private static void persistence(GivenProperties owner) {
        for (GivenProperties persistence : owner.inside("session_persistence")) {
            persistence.needsWhen("type", "APP_COOKIE", "cookie_name");
        }
    }
}
