package dev.stackc.stack.heat;

import dev.stackc.deploy.Effect;
import dev.stackc.stack.Resource;
import dev.stackc.stack.Term;
import dev.stackc.stack.Truth;
import dev.stackc.stack.TypeFacts;
import dev.stackc.stack.heat.catalog.HeatCatalog;
import dev.stackc.stack.heat.catalog.PropertySchema;
import dev.stackc.stack.heat.catalog.ResourceType;
import dev.stackc.value.Value;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What Heat does to a resource in an update. It decides by the top-level property that changed. */
final class HeatTypes implements TypeFacts {
    private static final String SERVER = "OS::Nova::Server";
    private static final String TEST = "OS::Heat::TestResource";
    private static final Pattern IDENTIFYING =
            Pattern.compile("(?i).*(id|url|href|arn|mac_address)|name|show|value|.*_key|token|endpoint|curl_cli");

    @Override
    public List<String> names() {
        return HeatCatalog.BUNDLED.typeNames();
    }

    private static @Nullable ResourceType typeOf(Resource resource) {
        return HeatCatalog.BUNDLED.find(resource.type());
    }

    @Override
    public Term withDefaults(Resource resource) {
        ResourceType type = typeOf(resource);
        return type == null ? resource.properties() : filled(type.properties(), resource.properties());
    }

    private static Term filled(PropertySchema schema, Term value) {
        PropertySchema item = schema.children().get(PropertySchema.ITEM);
        if (item != null && value instanceof Term.Items) {
            return new Term.Items(
                    value.span(),
                    value.items().stream().map(each -> filled(item, each)).toList());
        }
        if (schema.children().isEmpty() || !(value instanceof Term.Fields)) {
            return value;
        }
        Map<String, Term.Field> fields = new LinkedHashMap<>(value.fields());
        for (PropertySchema property : schema.children().values()) {
            Term.Field given = fields.get(property.name());
            Term standard = given != null || property.renamedTo() != null
                    ? null
                    : PropertyConversion.standard(property, value.span());
            if (given != null) {
                fields.put(property.name(), new Term.Field(given.key(), filled(property, given.value())));
            } else if (standard != null) {
                fields.put(property.name(), new Term.Field(value.span(), filled(property, standard)));
            }
        }
        return new Term.Fields(value.span(), fields);
    }

    @Override
    public Effect effect(Resource before, Resource after, List<String> path) {
        ResourceType type = typeOf(after);
        if ((type != null && type.takesAnyProperty()) || after.settings().get("external_id") != null) {
            return Effect.IN_PLACE;
        }
        PropertySchema property = type == null || path.isEmpty()
                ? null
                : type.properties().children().get(path.get(0));
        if (property == null) {
            return after.role() == Resource.Role.NESTED_STACK ? Effect.IN_PLACE : Effect.MAY_REPLACE;
        }
        if (property.is(PropertySchema.Trait.IMMUTABLE)) {
            return Effect.REFUSED;
        }
        Term policy = after.is(SERVER) ? withDefaults(after).get(property.name() + "_update_policy") : null;
        if (policy != null) {
            return byPolicy(policy.text());
        }
        Term replaces = after.is(TEST) && property.name().equals("value")
                ? after.properties().get("update_replace")
                : null;
        if (replaces != null && replaces.truthy() != Truth.FALSE) {
            return replaces.truthy() == Truth.TRUE ? Effect.REPLACES : Effect.MAY_REPLACE;
        }
        return property.is(PropertySchema.Trait.UPDATES) ? Effect.IN_PLACE : Effect.REPLACES;
    }

    /** A Nova server says for itself what a new image, flavor or user data does to it. */
    private static Effect byPolicy(@Nullable String policy) {
        if (policy == null) {
            return Effect.MAY_REPLACE;
        }
        return policy.equals("REPLACE")
                ? Effect.REPLACES
                : policy.startsWith("REBUILD") ? Effect.REBUILDS : Effect.IN_PLACE;
    }

    @Override
    public boolean isAlwaysReplaced(Resource resource) {
        Term policy = resource.is("OS::Neutron::Port") ? resource.properties().get("replacement_policy") : null;
        return resource.is("OS::Heat::UpdateWaitConditionHandle")
                || (policy != null && "REPLACE_ALWAYS".equals(policy.text()));
    }

    @Override
    public boolean isRetained(Resource resource, boolean removed) {
        Term policy = resource.settings().get("deletion_policy");
        return resource.settings().get("external_id") != null
                || (policy != null && "retain".equalsIgnoreCase(policy.text()));
    }

    @Override
    public @Nullable String mirrored(Resource resource, String attribute) {
        if (attribute.equals("config")
                && (resource.is("OS::Heat::CloudConfig") || resource.is("OS::Heat::MultipartMime"))) {
            return resource.is("OS::Heat::CloudConfig") ? "cloud_config" : "parts";
        }
        String property = attribute.equals("network_id") ? "network" : attribute;
        // A port's fixed_ips come back with the addresses that Neutron chose.
        return !attribute.equals("fixed_ips")
                        && !attribute.equals("networks")
                        && withDefaults(resource).get(property) != null
                ? property
                : null;
    }

    @Override
    public boolean identifies(Resource resource, String attribute) {
        return IDENTIFYING.matcher(attribute).matches() && !attribute.matches("(tenant|project)_id");
    }

    @Override
    public Truth follows(Resource resource, String attribute, Set<String> changed) {
        boolean moved = attribute.matches("subnets|addresses|first_address")
                && (changed.contains("fixed_ips") || changed.contains("networks"));
        boolean computed =
                typeOf(resource) == null || resource.type().contains("Deployment") || attribute.equals("show");
        return moved || computed || changed.contains(attribute) ? Truth.UNKNOWN : Truth.FALSE;
    }

    @Override
    public boolean isSame(Value one, Value other) {
        return one.equals(other);
    }

    @Override
    public List<String> nameProperties(Resource resource) {
        return List.of();
    }

    @Override
    public @Nullable String holds(String type) {
        return switch (type) {
            case SERVER, "AWS::EC2::Instance", "AWS::AutoScaling::AutoScalingGroup" -> "server";
            case "OS::Cinder::Volume", "AWS::EC2::Volume" -> "volume";
            case "OS::Swift::Container", "AWS::S3::Bucket" -> "bucket";
            case "OS::Manila::Share" -> "file system";
            case "OS::Trove::Instance", "OS::Trove::Cluster" -> "database";
            case "OS::Zaqar::Queue" -> "queue";
            case "OS::Barbican::Secret" -> "secret";
            default -> null;
        };
    }
}
