package dev.stackc.check.heat.property;

import dev.stackc.source.Wording;
import dev.stackc.stack.Term;
import dev.stackc.stack.Truth;
import dev.stackc.stack.heat.HeatStack;
import dev.stackc.stack.heat.Position;
import dev.stackc.stack.heat.rule.HeatPropertyCombination;
import dev.stackc.stack.heat.rule.HeatUnknownResource;
import java.util.List;
import java.util.Set;

/** What some types demand of the resources that their properties name. */
public final class LinkCheck {
    private LinkCheck() {}

    public static void check(String type, Term properties, HeatStack stack, Position site) {
        switch (type) {
            case "OS::Heat::SoftwareDeployment", "OS::Heat::StructuredDeployment" -> deployment(properties, site);
            case "OS::Heat::InstanceGroup", "AWS::AutoScaling::AutoScalingGroup" ->
                launchConfiguration(properties, stack, site);
            case "OS::Heat::AccessPolicy" -> {
                Term allowed = properties.get("AllowedResources");
                for (Term name : allowed == null ? List.<Term>of() : allowed.items()) {
                    checkExists(name, stack, site);
                }
            }
            default -> {}
        }
    }

    private static void deployment(Term properties, Position site) {
        if (properties.get("server") instanceof Term.Reference server
                && server.target().is("OS::Nova::Server")
                && server.target().properties() instanceof Term.Fields) {
            Term format = server.target().properties().get("user_data_format");
            if (format == null || (format.text() != null && !"SOFTWARE_CONFIG".equals(format.text()))) {
                String message = Wording.quote(server.target().name())
                        + " takes a software deployment only with user_data_format: SOFTWARE_CONFIG";
                site.report(HeatPropertyCombination.RULE, server.span(), message);
            }
        }
    }

    private static void launchConfiguration(Term properties, HeatStack stack, Position site) {
        Term name = properties.get("LaunchConfigurationName");
        if (name != null && name.truthy() == Truth.TRUE) {
            checkExists(name, stack, site);
        }
    }

    private static void checkExists(Term name, HeatStack stack, Position site) {
        String text = name.text();
        Set<String> known = stack.resourceNames();
        if (text != null && !known.contains(text)) {
            site.missing(
                    Position.Reach.RESOLVED,
                    HeatUnknownResource.RULE,
                    name.span(),
                    "a resource of this stack",
                    text,
                    known);
        }
    }
}
