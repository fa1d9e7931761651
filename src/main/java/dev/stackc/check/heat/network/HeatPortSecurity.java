package dev.stackc.check.heat.network;

import dev.stackc.check.CheckContext;
import dev.stackc.check.StackCheck;
import dev.stackc.source.Rule;
import dev.stackc.source.Wording;
import dev.stackc.stack.ResolvedStack;
import dev.stackc.stack.Resource;
import dev.stackc.stack.Term;
import dev.stackc.stack.heat.HeatResource;
import dev.stackc.value.Bool;
import java.util.List;

public final class HeatPortSecurity implements StackCheck {
    public static final Rule RULE = Rule.error(
                    "heat/port-security",
                    "Security groups or allowed address pairs on a port whose port security is off, which Neutron refuses.")
            .wrong("stack.yaml", """
                    heat_template_version: 2018-08-31
                    resources:
                      port:
                        type: OS::Neutron::Port
                        properties:
                          network: private
                          port_security_enabled: false
                          security_groups: [web]
                    """)
            .right("stack.yaml", """
                    heat_template_version: 2018-08-31
                    resources:
                      port:
                        type: OS::Neutron::Port
                        properties:
                          network: private
                          port_security_enabled: false
                          security_groups: []
                    """);

    @Override
    public Rule rule() {
        return RULE;
    }

    private static final String SWITCH = "port_security_enabled";

    @Override
    public void check(ResolvedStack stack, CheckContext context) {
        for (HeatResource port : NeutronValues.ofType(stack.representatives(), NeutronValues.PORT)) {
            Resource network = NeutronValues.target(port.properties(), "network", NeutronValues.NET);
            Resource deciding = port.properties().get(SWITCH) != null || network == null ? port : network;
            if (!Bool.FALSE.equals(NeutronValues.known(deciding.properties(), SWITCH))) {
                continue;
            }
            for (String key : List.of("security_groups", "allowed_address_pairs")) {
                Term.Field given = port.properties().fields().get(key);
                // An item under an undecided condition may be left out.
                if (given != null
                        && !given.value().items().isEmpty()
                        && !(given.value().items().get(0) instanceof Term.Unknown)) {
                    port.position()
                            .report(
                                    RULE,
                                    given.key(),
                                    Wording.quote(key) + " needs port security, which " + Wording.quote(deciding.name())
                                            + " switches off");
                }
            }
        }
    }
}
