package dev.stackc.deploy.session;

import dev.stackc.compiler.Redactor;
import dev.stackc.deploy.Cloud;
import dev.stackc.deploy.LiveStack;
import dev.stackc.deploy.masking.Leaves;
import dev.stackc.deploy.masking.MaskedDiff;
import dev.stackc.deploy.masking.SecretTokens;
import dev.stackc.source.Placeholder;
import dev.stackc.stack.ResolvedStack;
import dev.stackc.value.Dict;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * A stack's outputs, or the values of another input.
 *
 * @param shown with a mask for each that holds a secret or a hidden parameter
 * @param withStandIns for files and golden renders: a secret one keeps its shape, and has stand-ins for values
 */
record Outputs(Value real, Value shown, Value withStandIns) {
    static Outputs read(Cloud cloud, LiveStack stack, MaskedDiff masking, Dialogue dialogue) {
        List<String> problems = new ArrayList<>();
        Dict real = cloud.outputs(stack, problems::add);
        Dict shown = real.copy();
        Dict withStandIns = real.copy();
        Map<String, ResolvedStack.Output> defined = real.truthy()
                ? masking.resolvable(stack, cloud.snapshot(stack)).resolve().outputs()
                : Map.of();
        for (Map.Entry<Value, Value> output : real.entries()) {
            ResolvedStack.Output definition = defined.get(output.getKey().str());
            if (masking.redactor().finds(output.getValue())
                    || (definition != null
                            && SecretTokens.reaches(
                                    definition.value(), masking.platform().types()))) {
                masking.redactor().addSecrets(output.getValue());
                shown.put(output.getKey(), Str.of(Redactor.MASK));
                withStandIns.put(output.getKey(), standIns(output.getValue()));
            }
        }
        problems.forEach(problem -> dialogue.progress(masking.redactor().apply(problem)));
        return new Outputs(real, shown, withStandIns);
    }

    static Outputs plain(Value value) {
        return new Outputs(value, value, value);
    }

    static Value standIns(Value value) {
        return Leaves.map(value, key -> key, scalar -> Str.of(Placeholder.STAND_IN));
    }

    @Override
    public String toString() {
        return shown.str();
    }
}
