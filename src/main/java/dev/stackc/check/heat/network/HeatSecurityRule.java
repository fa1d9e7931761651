package dev.stackc.check.heat.network;

import dev.stackc.check.CheckContext;
import dev.stackc.check.StackCheck;
import dev.stackc.net.Cidr;
import dev.stackc.source.Rule;
import dev.stackc.source.Spelling;
import dev.stackc.source.Wording;
import dev.stackc.stack.ResolvedStack;
import dev.stackc.stack.Resource;
import dev.stackc.stack.Term;
import dev.stackc.stack.heat.HeatResource;
import dev.stackc.stack.heat.Position;
import dev.stackc.value.Numeric;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

public final class HeatSecurityRule implements StackCheck {
    public static final Rule RULE = Rule.error(
                    "heat/security-rule",
                    "A security group or rule that Neutron refuses: an unknown protocol, port 0, half a range, ports without a"
                            + " protocol that has them, a wrong ICMP type or code, a prefix or protocol of the other"
                            + " `ethertype`, or a rule resource that repeats another rule.")
            .wrong("stack.yaml", """
                    heat_template_version: 2018-08-31
                    resources:
                      web:
                        type: OS::Neutron::SecurityGroup
                        properties:
                          rules: [{port_range_min: 443, port_range_max: 443}]
                    """)
            .right("stack.yaml", """
                    heat_template_version: 2018-08-31
                    resources:
                      web:
                        type: OS::Neutron::SecurityGroup
                        properties:
                          rules: [{protocol: tcp, port_range_min: 443, port_range_max: 443}]
                    """);

    static final String GROUP = "OS::Neutron::SecurityGroup";
    private static final String MIN = "port_range_min";
    private static final String MAX = "port_range_max";

    @Override
    public Rule rule() {
        return RULE;
    }

    @Override
    public void check(ResolvedStack stack, CheckContext context) {
        List<Resource> resources = stack.representatives();
        for (HeatResource group : NeutronValues.ofType(resources, GROUP)) {
            String name = NeutronValues.text(group.properties(), "name");
            if ("default".equalsIgnoreCase(name) && !"default".equals(name)) {
                refuse(
                        group,
                        group.properties(),
                        "name",
                        "a security group cannot be named \"default\", in any letter case",
                        null);
            }
            for (Term rule : NeutronValues.items(group.properties(), "rules")) {
                if (rule instanceof Term.Fields) {
                    check(group, rule, true);
                }
            }
        }
        List<HeatResource> rules = NeutronValues.ofType(resources, "OS::Neutron::SecurityGroupRule");
        for (HeatResource rule : rules) {
            check(rule, rule.properties(), false);
        }
        if (!rules.isEmpty()) {
            RepeatedRules.check(rules);
        }
    }

    private static void check(HeatResource owner, Term rule, boolean inline) {
        boolean any = inline && rule.get("protocol") == null;
        String name = any ? null : NeutronValues.text(rule, "protocol", "tcp");
        int protocol = name == null ? IpProtocols.UNKNOWN : IpProtocols.number(name);
        if (name != null && protocol == IpProtocols.UNKNOWN) {
            String hint = Spelling.hint(name, IpProtocols.names());
            refuse(
                    owner,
                    rule,
                    "protocol",
                    "Neutron knows no protocol " + Wording.quote(name),
                    hint != null
                            ? hint
                            : "give a name such as tcp or a number up to 255; for every protocol, leave the key out");
        } else if (any || name != null) {
            ports(owner, rule, protocol);
        }
        String ethertype = NeutronValues.text(rule, "ethertype", "IPv4");
        Cidr prefix = NeutronValues.network(rule, "remote_ip_prefix");
        boolean usesPrefix = "remote_ip_prefix".equals(NeutronValues.text(rule, "remote_mode", "remote_ip_prefix"));
        String needed = prefix == null || prefix.version() == 4 ? "IPv4" : "IPv6";
        if (prefix != null && usesPrefix && ethertype != null && !ethertype.equals(needed)) {
            refuse(owner, rule, "remote_ip_prefix", "this prefix needs \"ethertype: " + needed + "\"", null);
        } else if (IpProtocols.needsVersionSix(protocol) && "IPv4".equals(ethertype)) {
            refuse(owner, rule, "protocol", "this protocol needs \"ethertype: IPv6\"", null);
        }
    }

    private static void ports(HeatResource owner, Term rule, int protocol) {
        String min = NeutronValues.text(rule, MIN, "");
        String max = NeutronValues.text(rule, MAX, "");
        // Neutron takes the whole range for no range.
        if (min == null
                || max == null
                || (min.isEmpty() && max.isEmpty())
                || (min.equals("1") && max.equals("65535"))) {
            return;
        }
        String given = min.isEmpty() ? MAX : MIN;
        if (protocol == IpProtocols.UNKNOWN) {
            refuse(owner, rule, given, "a rule with ports needs a \"protocol\"", "in \"rules\" it has no default");
        } else if (IpProtocols.isIcmp(protocol)) {
            for (String key : List.of(MIN, MAX)) {
                if (NeutronValues.known(rule, key) instanceof Numeric number && number.toDouble() > 255) {
                    refuse(
                            owner,
                            rule,
                            key,
                            "for ICMP this is a " + (key.equals(MIN) ? "type" : "code") + ", so at most 255",
                            "for all of ICMP, leave both ports out");
                }
            }
            if (min.isEmpty()) {
                refuse(owner, rule, MAX, "an ICMP code needs its type in \"" + MIN + "\"", null);
            }
        } else if (!IpProtocols.hasPorts(protocol)) {
            refuse(owner, rule, given, "this protocol has no ports", "only TCP, UDP, UDP-Lite, SCTP and DCCP have");
        } else if (min.equals("0") || max.equals("0")) {
            refuse(
                    owner,
                    rule,
                    min.equals("0") ? MIN : MAX,
                    "Neutron refuses port 0",
                    "ports start at 1; for all of them, leave both keys out");
        } else if (min.isEmpty() || max.isEmpty()) {
            refuse(
                    owner,
                    rule,
                    given,
                    "a range needs \"" + (min.isEmpty() ? MIN : MAX) + "\" too",
                    "for one port, give it twice");
        }
    }

    private static void refuse(HeatResource owner, Term rule, String key, String message, @Nullable String note) {
        owner.position().report(Position.Reach.RESOLVED, RULE, NeutronValues.place(rule, key), message, note);
    }

    /** Heat passes over a conflict within {@code rules}, but a rule that is a resource fails on it. */
    private static final class RepeatedRules {
        static void check(List<HeatResource> rules) {
            Map<Object, Set<List<Object>>> byGroup = new HashMap<>();
            for (HeatResource rule : rules) {
                Object group = NeutronValues.identity(rule.properties(), "security_group");
                List<Object> key = key(rule.properties(), "tcp", "remote_group");
                if (group == null || key == null || !rule.presence().isCreated()) {
                    continue;
                }
                if (!byGroup.computeIfAbsent(group, RepeatedRules::ownRules).add(key)) {
                    rule.position()
                            .report(
                                    Position.Reach.RESOLVED,
                                    RULE,
                                    rule.span(),
                                    "the security group has this rule already",
                                    null);
                }
            }
        }

        private static Set<List<Object>> ownRules(Object group) {
            Set<List<Object>> keys = new HashSet<>();
            if (!(group instanceof Resource resource) || !resource.is(GROUP)) {
                return keys;
            }
            for (Term rule : NeutronValues.items(resource.properties(), "rules")) {
                List<Object> key = key(rule, "", "remote_group_id");
                if (key != null && rule.get("remote_mode") == null && rule.get("remote_group_id") == null) {
                    keys.add(key);
                }
            }
            return keys;
        }

        /** What Neutron compares; null where a part is unknown. */
        private static @Nullable List<Object> key(Term rule, String usualProtocol, String remoteKey) {
            String protocol = NeutronValues.text(rule, "protocol", usualProtocol);
            String prefix = NeutronValues.text(rule, "remote_ip_prefix", "");
            String min = NeutronValues.text(rule, MIN, "");
            String max = NeutronValues.text(rule, MAX, "");
            List<@Nullable Object> parts = Arrays.asList(
                    NeutronValues.text(rule, "direction", "ingress"),
                    NeutronValues.text(rule, "ethertype", "IPv4"),
                    protocol == null ? null : IpProtocols.number(protocol),
                    min == null || max == null ? null : (min + "-" + max).equals("1-65535") ? "-" : min + "-" + max,
                    "0.0.0.0/0".equals(prefix) || "::/0".equals(prefix) ? "" : prefix,
                    rule.get(remoteKey) == null ? "" : NeutronValues.identity(rule, remoteKey));
            return rule instanceof Term.Fields && !parts.contains(null) ? List.copyOf(parts) : null;
        }
    }
}
