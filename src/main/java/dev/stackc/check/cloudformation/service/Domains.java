package dev.stackc.check.cloudformation.service;

import dev.stackc.check.cloudformation.index.Terms;
import dev.stackc.check.cloudformation.rule.property.CloudFormationPropertyValue;
import dev.stackc.source.Wording;
import dev.stackc.stack.Term;
import java.util.List;
import java.util.Locale;

/** Route 53, CloudFront and certificates. */
final class Domains {
    private Domains() {}

    private static boolean isWithin(String name, String domain) {
        return ("." + absolute(name)).endsWith("." + absolute(domain));
    }

    private static String absolute(String name) {
        return name.toLowerCase(Locale.ROOT) + (name.endsWith(".") ? "" : ".");
    }

    static void zone(ServiceFindings found) {
        Term zoneTerm = found.properties().get("HostedZoneName");
        Term nameTerm = found.properties().get("Name");
        String zone = Terms.text(zoneTerm);
        String name = Terms.text(nameTerm);
        if (zoneTerm == null || nameTerm == null || zone == null || name == null) {
            return;
        }
        if (!zone.endsWith(".")) {
            found.wrong(zoneTerm, "\"HostedZoneName\" must end with a dot");
        } else if (!isWithin(name, zone)) {
            found.wrong(nameTerm, Wording.quote(name) + " is not in the zone " + Wording.quote(zone));
        }
    }

    static void validation(ServiceFindings found) {
        for (Term option : Terms.at(found.properties(), "DomainValidationOptions/*")) {
            Term validation = option.get("ValidationDomain");
            String parent = Terms.text(validation);
            String name = Terms.text(option, "DomainName");
            if (validation != null && parent != null && name != null && !isWithin(name, parent)) {
                found.mismatch(
                        validation, "\"ValidationDomain\" must be " + Wording.quote(name) + " or a parent of it");
            }
        }
    }

    static void origins(ServiceFindings found) {
        for (Term config : Terms.at(found.properties(), "DistributionConfig")) {
            List<Term> origins = Terms.at(config, "Origins/*/Id");
            origins.addAll(Terms.at(config, "OriginGroups/Items/*/Id"));
            List<Term> targets = Terms.at(config, "DefaultCacheBehavior/TargetOriginId");
            targets.addAll(Terms.at(config, "CacheBehaviors/*/TargetOriginId"));
            if (!origins.isEmpty()) {
                found.requireAmong(CloudFormationPropertyValue.RULE, targets, origins, " is not the Id of an origin");
            }
        }
    }
}
