package dev.stackc.check.cloudformation.service;

import dev.stackc.check.cloudformation.index.Terms;
import dev.stackc.check.cloudformation.rule.property.CloudFormationPropertyValue;
import dev.stackc.check.cloudformation.rule.property.CloudFormationUnknownOffering;
import dev.stackc.document.Node;
import dev.stackc.schema.Schema;
import dev.stackc.source.Rule;
import dev.stackc.source.Wording;
import dev.stackc.stack.Resource;
import dev.stackc.stack.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** DynamoDB, RDS, ElastiCache and Backup. */
final class DataStores {
    private static final int LEAST_COLD_DAYS = 90;

    private DataStores() {}

    static void tableKeys(ServiceFindings found) {
        List<Term> defined = Terms.at(found.properties(), "AttributeDefinitions/*/AttributeName");
        List<Term> keys = new ArrayList<>();
        for (String holder : List.of("", "GlobalSecondaryIndexes/*/", "LocalSecondaryIndexes/*/")) {
            keys.addAll(Terms.at(found.properties(), holder + "KeySchema/*/AttributeName"));
        }
        Rule rule = CloudFormationPropertyValue.RULE;
        if (!defined.isEmpty() && found.requireAmong(rule, keys, defined, " is not in AttributeDefinitions")) {
            found.requireAmong(rule, defined, keys, " is defined, but is no key of the table or an index");
        }
    }

    static void instanceClass(ServiceFindings found) {
        String engine = Terms.text(found.properties(), "Engine");
        String version = Terms.text(found.properties(), "EngineVersion");
        Term size = found.properties().get("DBInstanceClass");
        String[] parts = String.valueOf(Terms.text(size)).split("\\.", -1);
        if (engine == null || version == null || size == null || parts.length < 3) {
            return;
        }
        Node lacking = found.template().catalog().shared("families/" + engine.toLowerCase(Locale.ROOT));
        String families = lacking == null ? null : Schema.of(lacking).text(version.split("\\.", -1)[0]);
        if (families != null && List.of(families.split(" ", -1)).contains(parts[1])) {
            found.report(
                    CloudFormationUnknownOffering.RULE,
                    size,
                    engine + " " + version + " is not offered on db." + parts[1] + " instances",
                    null);
        }
    }

    static void failover(ServiceFindings found) {
        Term properties = found.properties();
        Resource settings = Terms.target(properties.get("CacheParameterGroupName"), "AWS::ElastiCache::ParameterGroup");
        if (settings == null || !"yes".equals(Terms.text(settings.properties(), "Properties/cluster-enabled"))) {
            return;
        }
        String reason = ", since " + Wording.quote(settings.name()) + " turns cluster mode on";
        Term failover = properties.get("AutomaticFailoverEnabled");
        Term count = properties.get("NumCacheClusters");
        if (failover != null && "false".equalsIgnoreCase(Terms.text(failover))) {
            found.mismatch(failover, "\"AutomaticFailoverEnabled\" must be true" + reason);
        }
        if (count != null && "1".equals(Terms.text(count)) && Terms.lacks(properties, "NumNodeGroups")) {
            found.mismatch(count, "\"NumCacheClusters\" must be at least 2" + reason);
        }
    }

    static void coldStorage(ServiceFindings found) {
        for (String holder : List.of("", "CopyActions/*/")) {
            for (Term lifecycle : Terms.at(found.properties(), "BackupPlan/BackupPlanRule/*/" + holder + "Lifecycle")) {
                Term deletion = lifecycle.get("DeleteAfterDays");
                Long deleted = Terms.whole(deletion);
                Long moved = Terms.whole(lifecycle.get("MoveToColdStorageAfterDays"));
                // -1 stands for never.
                if (deletion != null
                        && deleted != null
                        && moved != null
                        && deleted >= 0
                        && moved >= 0
                        && deleted - moved < LEAST_COLD_DAYS) {
                    found.mismatch(
                            deletion,
                            "\"DeleteAfterDays\" must be at least " + (moved + LEAST_COLD_DAYS)
                                    + ", since a backup stays " + LEAST_COLD_DAYS + " days in cold storage");
                }
            }
        }
    }
}
