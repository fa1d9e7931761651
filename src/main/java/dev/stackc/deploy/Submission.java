package dev.stackc.deploy;

import dev.stackc.compiler.packaging.Uploads;
import dev.stackc.stack.ResolvedStack;
import dev.stackc.stack.StackInputs;
import dev.stackc.value.Dict;
import dev.stackc.value.None;
import dev.stackc.value.Value;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;

/**
 * What is to be deployed. It belongs to one thread at a time.
 *
 * @param stack the compiled stack, whose settings hold the name and stackc's tags, and the options that were asked for
 * @param timeout how long the user will wait
 */
public record Submission(ResolvedStack stack, Uploads uploads, Duration timeout) {
    public static final String ROLLBACK = "rollback";
    public static final String CAPABILITIES = "capabilities";
    public static final String ROLE = "role";
    public static final String PROTECTION = "termination_protection";
    public static final String POLICY = "stack_policy";
    public static final String NOTIFICATIONS = "notifications";

    public StackInputs inputs() {
        return stack.inputs();
    }

    public String name() {
        return Objects.requireNonNull(inputs().settings().name());
    }

    public Map<String, String> tags() {
        return inputs().settings().tags();
    }

    public Dict parameters() {
        Dict parameters = new Dict();
        inputs().parameters()
                .forEach(entry -> parameters.put(entry.name(), entry.value().toValue()));
        return parameters;
    }

    /** None where it is unset. */
    public Value option(String key) {
        return inputs().settings().options().getOrDefault(key, None.NONE);
    }

    public boolean rollback() {
        return option(ROLLBACK).truthy();
    }

    public Addresses addresses() {
        return new Addresses(stack);
    }
}
