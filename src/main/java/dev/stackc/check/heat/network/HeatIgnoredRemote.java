package dev.stackc.check.heat.network;

import dev.stackc.check.CheckContext;
import dev.stackc.check.StackCheck;
import dev.stackc.source.Rule;
import dev.stackc.stack.ResolvedStack;
import dev.stackc.stack.Term;
import dev.stackc.stack.Truth;
import dev.stackc.stack.heat.HeatResource;

public final class HeatIgnoredRemote implements StackCheck {
    public static final Rule RULE = Rule.warning(
                    "heat/ignored-remote",
                    "A rule's `remote_group_id` without `remote_mode: remote_group_id`, or its `remote_ip_prefix` with that."
                            + " Heat drops the key, which can open the port to everybody.")
            .wrong("stack.yaml", """
                    heat_template_version: 2018-08-31
                    resources:
                      database:
                        type: OS::Neutron::SecurityGroup
                        properties:
                          rules:
                            - protocol: tcp
                              remote_group_id: web
                    """)
            .right("stack.yaml", """
                    heat_template_version: 2018-08-31
                    resources:
                      database:
                        type: OS::Neutron::SecurityGroup
                        properties:
                          rules:
                            - protocol: tcp
                              remote_mode: remote_group_id
                              remote_group_id: web
                    """);

    @Override
    public Rule rule() {
        return RULE;
    }

    @Override
    public void check(ResolvedStack stack, CheckContext context) {
        for (HeatResource group : NeutronValues.ofType(stack.representatives(), HeatSecurityRule.GROUP)) {
            for (Term rule : NeutronValues.items(group.properties(), "rules")) {
                String mode = NeutronValues.text(rule, "remote_mode", "remote_ip_prefix");
                boolean byGroup = "remote_group_id".equals(mode);
                Term.Field dropped = rule.fields().get(byGroup ? "remote_ip_prefix" : "remote_group_id");
                if (mode != null && dropped != null && dropped.value().truthy() == Truth.TRUE) {
                    String effect =
                            !byGroup && rule.get("remote_ip_prefix") == null ? ", so the rule admits everybody" : "";
                    group.position()
                            .report(
                                    RULE,
                                    dropped.key(),
                                    "Heat drops this key " + (byGroup ? "beside" : "without")
                                            + " \"remote_mode: remote_group_id\"" + effect);
                }
            }
        }
    }
}
