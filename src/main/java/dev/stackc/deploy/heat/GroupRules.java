package dev.stackc.deploy.heat;

import dev.stackc.deploy.Drift;
import dev.stackc.deploy.Json;
import dev.stackc.stack.Resource;
import dev.stackc.stack.Term;
import dev.stackc.value.Bool;
import dev.stackc.value.Dict;
import dev.stackc.value.ListValue;
import dev.stackc.value.Value;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/**
 * The ingress rules of a security group, as it was given them and as Neutron has them. Egress rules are left out, since
 * Neutron adds its own.
 *
 * @param ownIds the ids of the stack's resources, among them rules that are resources of their own
 */
record GroupRules(Resource group, Dict actual, Collection<String> ownIds) {
    Optional<Drift.Difference> difference() {
        Term rules = group.properties().get("rules");
        Set<String> written = new TreeSet<>();
        if (rules != null && !rules.isNull() && !(rules instanceof Term.Items)) {
            return Optional.empty();
        }
        for (Term rule : rules == null ? List.<Term>of() : rules.items()) {
            Dict known = new Dict();
            for (Map.Entry<String, Term.Field> field : rule.fields().entrySet()) {
                Term term = field.getValue().value();
                Value value = field.getKey().equals("remote_group_id") && !term.isNull()
                        ? Bool.TRUE
                        : term.isSensitive() ? null : term.known();
                if (value == null) {
                    return Optional.empty();
                }
                known.put(field.getKey(), value);
            }
            if (!(rule instanceof Term.Fields)) {
                return Optional.empty();
            }
            add(known, Json.text(known, "remote_mode").equals("remote_group_id"), written);
        }
        Set<String> live = new TreeSet<>();
        for (Value rule : Json.list(actual, "security_group_rules")) {
            if (!ownIds.contains(Json.text(rule, "id"))) {
                add(rule, Json.at(rule, "remote_group_id").truthy(), live);
            }
        }
        return written.equals(live)
                ? Optional.empty()
                : Optional.of(new Drift.Difference(
                        List.of("rules"), ListValue.ofStrings(written), ListValue.ofStrings(live)));
    }

    /** In words that are the same for every way to write one rule. */
    private static void add(Value rule, boolean fromGroup, Set<String> rules) {
        if (Json.text(rule, "direction").equals("egress")) {
            return;
        }
        String protocol =
                Json.text(rule, "protocol").toLowerCase(Locale.ROOT).replaceFirst("^(icmpv6|58)$", "ipv6-icmp");
        boolean six = Json.text(rule, "ethertype").equals("IPv6");
        String ports = Json.text(rule, "port_range_min") + "-" + Json.text(rule, "port_range_max");
        String prefix =
                Json.text(rule, "remote_ip_prefix").toLowerCase(Locale.ROOT).replaceFirst(six ? "/128$" : "/32$", "");
        rules.add((six ? "IPv6 " : "")
                + (protocol.isEmpty() ? "any" : six && protocol.matches("icmp|1") ? "ipv6-icmp" : protocol)
                + (ports.matches("-|1-65535") ? "" : " " + ports)
                + " from "
                + (fromGroup ? "a group" : prefix.isEmpty() || prefix.endsWith("/0") ? "anywhere" : prefix));
    }
}
