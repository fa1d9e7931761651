package dev.stackc.review.diff;

import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.stack.cloudformation.catalog.CloudFormationCatalog;
import dev.stackc.stack.heat.catalog.HeatCatalog;
import dev.stackc.value.None;
import dev.stackc.value.Value;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a change does to a resource, and what is lost with it. */
final class Consequences {
    private static final String SERVER = "OS::Nova::Server";

    private Consequences() {}

    /** The effect of a change within a resolved resource; for a group, its effect on the members. */
    static PropertyChange.Effect effect(StackTemplate template, Node resource, PropertyChange change) {
        Value before = change.before();
        Value after = change.after();
        // Both clouds convert a scalar to the property's type, so quotes change nothing; nor does a null that is left
        // out.
        boolean same = (before != null || after != null)
                && Objects.requireNonNullElse(before, None.NONE)
                        .str()
                        .equals(Objects.requireNonNullElse(after, None.NONE).str());
        return same ? PropertyChange.Effect.IN_PLACE : effect(template, resource, change.path(), before);
    }

    private static PropertyChange.Effect effect(
            StackTemplate template, Node resource, List<String> path, @Nullable Value before) {
        Dialect dialect = template.dialect;
        if (path.equals(List.of(dialect.type))) {
            boolean staysNested = before != null && !before.str().contains("::") && template.nested(resource) != null;
            return staysNested ? PropertyChange.Effect.IN_PLACE : PropertyChange.Effect.REPLACES;
        }
        if (path.size() < 2 || !path.get(0).equals(dialect.properties)) {
            return PropertyChange.Effect.IN_PLACE;
        }
        Node member = Trees.at(resource, dialect.properties, path.get(1));
        if (member != null && path.get(1).equals(template.memberKey(resource))) {
            return effect(template, member, path.subList(2, path.size()), before);
        }
        String type = template.typeOf(resource);
        List<String> property = path.subList(1, path.size());
        if (dialect == Dialect.CLOUDFORMATION) {
            return CloudFormationCatalog.forcesReplacement(type, property)
                    ? PropertyChange.Effect.REPLACES
                    : CloudFormationCatalog.mayForceReplacement(type, property)
                            ? PropertyChange.Effect.MAY_REPLACE
                            : PropertyChange.Effect.IN_PLACE;
        }
        if (type.equals(SERVER) && List.of("image", "flavor", "user_data").contains(path.get(1))) {
            return byPolicy(path.get(1), Trees.at(resource, "properties", path.get(1) + "_update_policy"));
        }
        return HeatCatalog.forcesReplacement(type, property)
                ? PropertyChange.Effect.REPLACES
                : PropertyChange.Effect.IN_PLACE;
    }

    /** A Nova server says for itself what a new image, flavor or user data does to it. */
    private static PropertyChange.Effect byPolicy(String property, @Nullable Node written) {
        String standard = property.equals("image") ? "REBUILD" : property.equals("flavor") ? "RESIZE" : "REPLACE";
        String policy = written == null || written.isNull() ? standard : Trees.text(written);
        if (policy == null) {
            return PropertyChange.Effect.MAY_REPLACE;
        }
        return policy.equals("REPLACE")
                ? PropertyChange.Effect.REPLACES
                : policy.startsWith("REBUILD") ? PropertyChange.Effect.REBUILDS : PropertyChange.Effect.IN_PLACE;
    }

    /** What is lost when a resolved resource is removed or replaced, its nested templates included. */
    static List<String> holds(StackTemplate template, Node resource, boolean removed) {
        String key = template.dialect == Dialect.HEAT
                ? "deletion_policy"
                : removed ? "DeletionPolicy" : "UpdateReplacePolicy";
        if ("retain".equalsIgnoreCase(Trees.text(resource.get(key)))) {
            return List.of();
        }
        Set<String> held = new LinkedHashSet<>();
        StackTemplate nested = template.nested(resource);
        if (nested == null) {
            held.addAll(heldBy(template.typeOf(template.member(resource))));
        } else {
            for (MapNode.Entry entry : nested.resources()) {
                if (nested.creates(entry.value())) {
                    held.addAll(holds(nested, nested.resolve(entry.value()), true));
                }
            }
        }
        return List.copyOf(held);
    }

    static List<String> heldBy(String type) {
        String noun = noun(type);
        return noun.isEmpty() ? List.of() : List.of(noun);
    }

    private static String noun(String type) {
        return switch (type) {
            case SERVER, "AWS::EC2::Instance", "AWS::AutoScaling::AutoScalingGroup", "AWS::Lightsail::Instance" ->
                "server";
            case "OS::Cinder::Volume", "AWS::EC2::Volume", "AWS::Lightsail::Disk" -> "volume";
            case "OS::Swift::Container", "AWS::S3::Bucket", "AWS::S3Express::DirectoryBucket" -> "bucket";
            case "OS::Manila::Share", "AWS::EFS::FileSystem", "AWS::FSx::FileSystem" -> "file system";
            case "OS::Trove::Instance",
                    "OS::Trove::Cluster",
                    "AWS::RDS::DBInstance",
                    "AWS::RDS::DBCluster",
                    "AWS::DynamoDB::Table",
                    "AWS::DynamoDB::GlobalTable",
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
            case "OS::Zaqar::Queue", "AWS::SQS::Queue", "AWS::Kinesis::Stream" -> "queue";
            case "OS::Barbican::Secret", "AWS::SecretsManager::Secret", "AWS::KMS::Key" -> "secret";
            default -> "";
        };
    }
}
