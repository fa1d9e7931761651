package dev.stackc.check.heat.property;

import dev.stackc.stack.Shape;
import dev.stackc.stack.Term;
import dev.stackc.stack.heat.PropertyConversion;
import dev.stackc.stack.heat.catalog.PropertySchema;
import dev.stackc.stack.heat.catalog.ResourceType;
import dev.stackc.stack.heat.rule.HeatDeprecated;
import dev.stackc.stack.heat.rule.HeatMissingProperty;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The properties that need or exclude each other. Heat has these rules as code, so the catalog cannot hold them. */
public final class PropertyCombinations {
    private PropertyCombinations() {}

    public static void check(ResourceType type, GivenProperties given) {
        String name = type.name();
        if (type.isNeutron()) {
            NetworkCombinations.valueSpecs(given);
        }
        if (name.startsWith("OS::Neutron::") || name.startsWith("OS::Octavia::")) {
            NetworkCombinations.check(name.replace("Neutron::LBaaS", "Octavia"), given);
        }
        switch (name) {
            case "OS::Nova::Server" -> ServerCombinations.check(given);
            case "OS::Nova::KeyPair" -> {
                if (given.isEmpty("public_key")) {
                    given.site()
                            .report(
                                    HeatDeprecated.RULE,
                                    given.place(),
                                    "from Zed on, Nova makes no keys and needs \"public_key\"");
                }
            }
            case "OS::Cinder::Volume" -> volume(given);
            case "OS::Cinder::VolumeType" -> given.exclusiveWhenSet("is_public", "projects");
            case "OS::Nova::Quota", "OS::Neutron::Quota", "OS::Cinder::Quota", "OS::Octavia::Quota" -> {
                if (given.values().fields().size() < 2) {
                    given.refuse("project", "a quota needs at least one limit");
                }
            }
            case "OS::Heat::AutoScalingGroup" -> sizes(given, "min_size", "desired_capacity", "max_size");
            case "AWS::AutoScaling::AutoScalingGroup" -> {
                sizes(given, "MinSize", "DesiredCapacity", "MaxSize");
                given.anyOf("LaunchConfigurationName", "InstanceId");
                given.exclusiveWhenSet("LaunchConfigurationName", "InstanceId");
            }
            case "AWS::AutoScaling::LaunchConfiguration" -> {
                if (given.isEmpty("InstanceId") && (given.isEmpty("ImageId") || given.isEmpty("InstanceType"))) {
                    String message = "without \"InstanceId\", both \"ImageId\" and \"InstanceType\" are needed";
                    given.site().report(HeatMissingProperty.RULE, given.place(), message);
                }
            }
            case "AWS::EC2::EIPAssociation" -> {
                given.anyOf("EIP", "AllocationId");
                given.exclusiveWhenSet("EIP", "AllocationId");
                given.anyOf("InstanceId", "NetworkInterfaceId");
            }
            case "AWS::EC2::Instance" -> {
                given.exclusiveWhenSet("SecurityGroups", "NetworkInterfaces");
                given.exclusiveWhenSet("SecurityGroupIds", "NetworkInterfaces");
            }
            case "OS::Heat::ScalingPolicy" ->
                given.forbids(
                        given.isNot("adjustment_type", "percent_change_in_capacity"),
                        "adjustment_type",
                        "min_adjustment_step");
            case "OS::Heat::RandomString" -> randomString(given);
            case "OS::Heat::Value" -> value(given);
            case "OS::Heat::SoftwareComponent" -> component(given);
            case "OS::Senlin::Cluster" -> {
                given.ordered("min_size", "desired_capacity");
                if (given.number("max_size") >= 0) {
                    given.ordered("desired_capacity", "max_size");
                }
            }
            default -> ServiceCombinations.check(name, given);
        }
    }

    private static void volume(GivenProperties given) {
        if (given.isEmpty("backup_id")) {
            given.anyOf("size", "snapshot_id", "source_volid");
            given.exclusiveWhenSet("snapshot_id", "source_volid");
            given.exclusiveWhenSet("snapshot_id", "image");
            given.exclusiveWhenSet("source_volid", "image");
        }
    }

    private static void sizes(GivenProperties given, String min, String desired, String max) {
        given.ordered(min, max);
        if (!(given.number(min) > given.number(max))) {
            given.ordered(min, desired);
            given.ordered(desired, max);
        }
    }

    private static void randomString(GivenProperties given) {
        double least = 0;
        for (String list : List.of("character_classes", "character_sequences")) {
            for (GivenProperties characters : given.inside(list)) {
                least += characters.number("min");
            }
        }
        if (least > given.number("length")) {
            given.refuse("length", "\"length\" is less than the sum of the minimums of its characters");
        }
    }

    /** The value must have the type that the resource declares. */
    private static void value(GivenProperties given) {
        String type = given.value("type").text();
        Shape shape = type == null ? null : Shape.ofParameter(type);
        Term.Field value = given.values().fields().get("value");
        if (shape != null
                && value != null
                && !value.value().isNull()
                && !"".equals(value.value().text())) {
            PropertySchema typed = new PropertySchema("value", shape, Set.of(), null, null, List.of(), Map.of());
            new PropertyConversion(given.site()).value(typed, value.value(), "\"value\"");
        }
    }

    private static void component(GivenProperties given) {
        Set<String> taken = new HashSet<>();
        for (GivenProperties config : given.inside("configs")) {
            Set<String> own = new HashSet<>();
            for (Term action : config.value("actions").items()) {
                String name = action.text();
                if (name != null && own.add(name) && !taken.add(name)) {
                    config.refuse("actions", "another config of this component has the action " + name);
                }
            }
        }
    }
}
