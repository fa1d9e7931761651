package dev.stackc.stack.cloudformation;

import dev.stackc.deploy.Effect;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.Nodes;
import dev.stackc.schema.Schema;
import dev.stackc.stack.Resource;
import dev.stackc.stack.Term;
import dev.stackc.stack.Truth;
import dev.stackc.stack.TypeFacts;
import dev.stackc.stack.cloudformation.catalog.CloudFormationCatalog;
import dev.stackc.value.Bool;
import dev.stackc.value.Value;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What CloudFormation does to a resource in an update, by its type's schema and AWS's documented rules. */
final class CloudFormationTypes implements TypeFacts {
    private static final Pattern IDENTIFYING =
            Pattern.compile(".*(Id|ID|Arn|ARN|Name|Url|URL|Uri|Endpoint|Address)|Default(SecurityGroup|NetworkAcl)");

    private final CloudFormationCatalog catalog = CloudFormationCatalog.BUNDLED;

    @Override
    public List<String> names() {
        return catalog.typeNames();
    }

    private @Nullable Schema schema(Resource resource) {
        Node facts = resource.type().startsWith("Custom::") || resource.is("AWS::CloudFormation::CustomResource")
                ? null
                : catalog.type(resource.type());
        return facts == null ? null : Schema.of(facts);
    }

    @Override
    public Term withDefaults(Resource resource) {
        Schema schema = schema(resource);
        if (schema == null || !(resource.properties() instanceof Term.Fields given)) {
            return resource.properties();
        }
        Map<String, Term.Field> fields = new LinkedHashMap<>(given.fields());
        for (MapNode.Entry property : schema.entries("properties")) {
            Node standard = property.value().get("default");
            if (standard != null) {
                fields.putIfAbsent(
                        property.name(),
                        new Term.Field(given.span(), Term.data(Nodes.of(standard.toValue(), given.span()))));
            }
        }
        return new Term.Fields(given.span(), fields);
    }

    @Override
    public Effect effect(Resource before, Resource after, List<String> path) {
        Schema schema = schema(after);
        if (schema == null || path.isEmpty()) {
            return Effect.MAY_REPLACE;
        }
        if (after.is("AWS::DynamoDB::Table")
                && path.get(0).matches("KeySchema|LocalSecondaryIndexes|AttributeDefinitions")) {
            // Only an attribute that is no key of the table itself can change in place.
            boolean rekeyed = !path.get(0).equals("AttributeDefinitions")
                    || !keyTypes(before).equals(keyTypes(after));
            return rekeyed ? Effect.REPLACES : Effect.IN_PLACE;
        }
        if (isSpared(after, path.get(0))) {
            return Effect.IN_PLACE;
        }
        String changed = joined(path);
        Effect effect = Effect.IN_PLACE;
        for (String listed : schema.texts("replace")) {
            String replacing = joined(List.of(listed.split("/", -1)));
            if (changed.startsWith(replacing)) {
                return Effect.REPLACES;
            }
            if (replacing.startsWith(changed)) {
                // The changed value holds the one that matters, which may itself be as it was.
                List<String> steps =
                        List.of(replacing.substring(0, replacing.length() - 1).split("/", -1));
                Value old = new Term.Items(after.span(), at(before.properties(), steps)).whole();
                Value now = new Term.Items(after.span(), at(after.properties(), steps)).whole();
                if (old != null && now != null && !old.equals(now)) {
                    return Effect.REPLACES;
                }
                effect = old == null || now == null ? Effect.MAY_REPLACE : effect;
            }
        }
        for (String listed : schema.texts("mayReplace")) {
            String conditional = joined(List.of(listed.split("/", -1)));
            effect = changed.startsWith(conditional) || conditional.startsWith(changed) ? Effect.MAY_REPLACE : effect;
        }
        return effect;
    }

    /** Whether the template itself chooses an update in place, where the schema says only that it depends. */
    private static boolean isSpared(Resource resource, String property) {
        if (resource.is("AWS::SSM::Document")) {
            return text(resource.properties(), "UpdateMethod").equals("NewVersion")
                    && property.matches("Content|Attachments|DocumentFormat|VersionName|TargetType|Requires");
        }
        // Running instances are left alone unless an update policy rolls or replaces them.
        Term policy = resource.settings().get("UpdatePolicy");
        boolean rolls = policy instanceof Term.Unknown
                || (policy != null
                        && (policy.get("AutoScalingRollingUpdate") != null
                                || policy.get("AutoScalingReplacingUpdate") != null));
        return resource.is("AWS::AutoScaling::AutoScalingGroup")
                && property.matches("LaunchTemplate|LaunchConfigurationName|MixedInstancesPolicy")
                && !rolls;
    }

    /** The values at a path of keys; a list on the way stands for each of its items. */
    private static List<Term> at(@Nullable Term value, List<String> steps) {
        if (value == null || steps.isEmpty() || value instanceof Term.Unknown) {
            return value == null ? List.of() : List.of(CloudFormationText.asString(value));
        }
        return value instanceof Term.Items
                ? value.items().stream()
                        .flatMap(item -> at(item, steps).stream())
                        .toList()
                : at(value.get(steps.get(0)), steps.subList(1, steps.size()));
    }

    private static Map<String, String> keyTypes(Resource table) {
        Map<String, String> types = new HashMap<>();
        for (Term key : items(table, "KeySchema")) {
            types.put(text(key, "AttributeName"), "");
        }
        for (Term definition : items(table, "AttributeDefinitions")) {
            types.replace(text(definition, "AttributeName"), text(definition, "AttributeType"));
        }
        return types;
    }

    private static List<Term> items(Resource resource, String property) {
        Term list = resource.properties().get(property);
        return list == null ? List.of() : list.items();
    }

    private static String text(Term mapping, String key) {
        Term value = mapping.get(key);
        return value == null ? "" : Objects.requireNonNullElse(value.text(), "");
    }

    /** Without list positions. */
    private static String joined(List<String> steps) {
        StringBuilder path = new StringBuilder();
        for (String step : steps) {
            if (!step.equals("*") && !step.startsWith("[")) {
                path.append(step).append('/');
            }
        }
        return path.toString();
    }

    @Override
    public boolean isAlwaysReplaced(Resource resource) {
        return false;
    }

    @Override
    public boolean isRetained(Resource resource, boolean removed) {
        return text(resource.settings(), removed ? "DeletionPolicy" : "UpdateReplacePolicy")
                .startsWith("Retain");
    }

    @Override
    public @Nullable String mirrored(Resource resource, String attribute) {
        return resource.properties().get(attribute) != null && schema(resource) != null ? attribute : null;
    }

    @Override
    public boolean identifies(Resource resource, String attribute) {
        return schema(resource) != null && IDENTIFYING.matcher(attribute).matches() && !attribute.endsWith("ZoneId");
    }

    @Override
    public Truth follows(Resource resource, String attribute, Set<String> changed) {
        if (resource.is("AWS::EC2::LaunchTemplate") && attribute.equals("LatestVersionNumber")) {
            return Truth.of(changed.contains("LaunchTemplateData") || changed.contains("VersionDescription"));
        }
        return schema(resource) == null || attribute.startsWith("Outputs.") || changed.contains(attribute)
                ? Truth.UNKNOWN
                : Truth.FALSE;
    }

    @Override
    public boolean isSame(Value one, Value other) {
        String spelt = CloudFormationText.spelt(one);
        return (one instanceof Bool || other instanceof Bool)
                ? spelt.equalsIgnoreCase(CloudFormationText.spelt(other))
                : spelt.equals(CloudFormationText.spelt(other));
    }

    @Override
    public List<String> nameProperties(Resource resource) {
        Schema schema = schema(resource);
        if (schema == null) {
            return List.of();
        }
        List<String> keys = schema.texts("identifier");
        if (!keys.isEmpty() && Collections.disjoint(keys, schema.texts("readOnly"))) {
            return keys.stream().anyMatch(key -> key.matches(".*(Name|Identifier)")) ? keys : List.of();
        }
        // The id is AWS's own, such as a queue's URL, and is made from the name.
        String own = resource.type().substring(resource.type().lastIndexOf(':') + 1) + "Name";
        return schema.texts("replace").contains(own) ? List.of(own) : List.of();
    }

    @Override
    public @Nullable String holds(String type) {
        return switch (type) {
            case "AWS::EC2::Instance", "AWS::AutoScaling::AutoScalingGroup", "AWS::Lightsail::Instance" -> "server";
            case "AWS::EC2::Volume", "AWS::Lightsail::Disk" -> "volume";
            case "AWS::S3::Bucket", "AWS::S3Express::DirectoryBucket" -> "bucket";
            case "AWS::EFS::FileSystem", "AWS::FSx::FileSystem" -> "file system";
            case "AWS::RDS::DBInstance",
                    "AWS::RDS::DBCluster",
                    "AWS::DynamoDB::Table",
                    "AWS::DynamoDB::GlobalTable",
                    "AWS::Serverless::SimpleTable",
                    "AWS::DocDB::DBCluster",
                    "AWS::Neptune::DBCluster",
                    "AWS::Redshift::Cluster",
                    "AWS::ElastiCache::CacheCluster",
                    "AWS::ElastiCache::ReplicationGroup",
                    "AWS::MemoryDB::Cluster",
                    "AWS::Cassandra::Table",
                    "AWS::Timestream::Table",
                    "AWS::OpenSearchService::Domain",
                    "AWS::Elasticsearch::Domain" -> "database";
            case "AWS::SQS::Queue", "AWS::Kinesis::Stream" -> "queue";
            case "AWS::SecretsManager::Secret", "AWS::KMS::Key" -> "secret";
            default -> null;
        };
    }
}
