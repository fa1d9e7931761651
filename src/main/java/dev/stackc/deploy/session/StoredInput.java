package dev.stackc.deploy.session;

import dev.stackc.check.deploy.DeployInvalid;
import dev.stackc.compiler.Redactor;
import dev.stackc.deploy.aws.AwsClients;
import dev.stackc.deploy.aws.ParameterStore;
import dev.stackc.value.Dict;
import dev.stackc.value.None;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;

/** Reads an {@code ssm} input: the value of one parameter, or those below a path as a mapping that follows their names. */
final class StoredInput {
    private StoredInput() {}

    static Outputs read(AwsClients clients, String path, Redactor redactor) {
        ParameterStore store = new ParameterStore(clients);
        ParameterStore.Stored single = path.endsWith("/") ? null : store.find(path);
        if (single != null) {
            Value safe = withStandIns(single, redactor);
            return new Outputs(single.value(), safe, safe);
        }
        String folder = path.endsWith("/") ? path : path + "/";
        Dict real = new Dict();
        Dict safe = new Dict();
        List<ParameterStore.Stored> found =
                new ArrayList<>(path.matches("/[^:]*") ? store.below(folder.replaceFirst("(?<=.)/$", "")) : List.of());
        found.sort(Comparator.comparing(ParameterStore.Stored::name));
        for (ParameterStore.Stored stored : found) {
            String name = stored.name().startsWith(folder) ? stored.name().substring(folder.length()) : stored.name();
            put(real, name, stored.value());
            put(safe, name, withStandIns(stored, redactor));
        }
        if (found.isEmpty()) {
            throw DeployInvalid.RULE.fault(
                    "there is no SSM parameter at or below " + path + " in the region " + clients.region());
        }
        return new Outputs(real, safe, safe);
    }

    private static Value withStandIns(ParameterStore.Stored stored, Redactor redactor) {
        if (!stored.isSecret()) {
            return stored.value();
        }
        redactor.addSecret(stored.text());
        return Outputs.standIns(stored.value());
    }

    /** Where a step is a parameter itself, the rest of the name stays one key. */
    private static void put(Dict values, String name, Value value) {
        String[] steps = name.split("/", 2);
        Value inner = steps.length == 1 ? None.NONE : Objects.requireNonNullElse(values.get(steps[0]), new Dict());
        if (inner instanceof Dict folder) {
            values.put(steps[0], folder);
            put(folder, steps[1], value);
        } else {
            values.put(name, value);
        }
    }
}
