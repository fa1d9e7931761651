package dev.stackc.check.suite;

import dev.stackc.check.Kind;
import dev.stackc.check.Validator;
import dev.stackc.check.cloudconfig.CloudConfigValidator;
import dev.stackc.check.cloudconfig.NetworkConfigValidator;
import dev.stackc.check.cloudformation.CloudFormationValidator;
import dev.stackc.check.heat.HeatEnvironmentValidator;
import dev.stackc.check.heat.HeatValidator;
import dev.stackc.check.inventory.InventoryValidator;
import dev.stackc.check.plain.Ec2IniValidator;
import dev.stackc.check.plain.IniValidator;
import dev.stackc.check.plain.XmlValidator;
import dev.stackc.check.plain.YamlValidator;
import dev.stackc.check.script.ScriptValidator;
import dev.stackc.check.userdata.UserDataValidator;
import dev.stackc.document.JsonReader;

/** Picks a kind's validator. Each is loaded only when a file of its kind is met. */
public final class Validators {
    private Validators() {}

    public static Validator of(Kind kind) {
        return switch (kind) {
            case HEAT -> new HeatValidator();
            case HEAT_ENVIRONMENT -> new HeatEnvironmentValidator();
            case CLOUDFORMATION -> new CloudFormationValidator();
            case CLOUD_CONFIG -> new CloudConfigValidator();
            case NETWORK_CONFIG -> new NetworkConfigValidator();
            case USER_DATA -> new UserDataValidator();
            case SCRIPT -> new ScriptValidator();
            case INVENTORY -> new InventoryValidator();
            case EC2_INI -> new Ec2IniValidator();
            case INI -> new IniValidator();
            case XML -> new XmlValidator();
            case YAML -> new YamlValidator();
            case JSON -> (file, context) -> context.document(file, JsonReader::read);
            case TEXT -> (file, context) -> {};
        };
    }
}
