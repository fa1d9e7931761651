package dev.stackc.check.suite;

import dev.stackc.check.Kind;
import dev.stackc.check.Validator;
import dev.stackc.check.cloudconfig.CloudConfigValidator;
import dev.stackc.check.cloudformation.CloudFormationValidator;
import dev.stackc.check.heat.HeatEnvironmentValidator;
import dev.stackc.check.heat.HeatValidator;
import dev.stackc.check.plain.PlainValidators;

/** Picks a kind's validator. Each is loaded only when a file of its kind is met. */
public final class Validators {
    private Validators() {}

    public static Validator of(Kind kind) {
        return switch (kind) {
            case HEAT -> new HeatValidator();
            case HEAT_ENVIRONMENT -> new HeatEnvironmentValidator();
            case CLOUDFORMATION -> new CloudFormationValidator();
            case CLOUD_CONFIG -> new CloudConfigValidator();
            default -> PlainValidators.of(kind);
        };
    }
}
