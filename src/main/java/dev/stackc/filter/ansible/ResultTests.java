package dev.stackc.filter.ansible;

import dev.stackc.filter.Call;
import dev.stackc.filter.Family;
import dev.stackc.filter.Signatures;
import dev.stackc.source.Fault;
import dev.stackc.value.Bool;
import dev.stackc.value.Dict;
import dev.stackc.value.ListValue;
import dev.stackc.value.Value;
import org.jspecify.annotations.Nullable;

/** Tests of a task's result, which reaches a template as a dict. */
final class ResultTests implements Family {
    private static final Signatures SIGNATURES = new Signatures(
            "failed",
            "failure",
            "succeeded",
            "success",
            "successful",
            "reachable",
            "unreachable",
            "timedout",
            "changed",
            "change",
            "skipped",
            "skip",
            "started",
            "finished");

    @Override
    public Signatures signatures() {
        return SIGNATURES;
    }

    @Override
    public Value call(Call call) {
        if (!(call.sole() instanceof Dict result)) {
            throw call.wrongInput("a task's result, which is a dict");
        }
        return Bool.of(
                switch (call.name()) {
                    case "failed", "failure" -> says(result, "failed");
                    case "succeeded", "success", "successful" -> !says(result, "failed");
                    case "unreachable" -> says(result, "unreachable");
                    case "reachable" -> !says(result, "unreachable");
                    case "skipped", "skip" -> says(result, "skipped");
                    case "timedout" -> says(result, "timedout") && says(result.get("timedout"), "period");
                    case "started", "finished" -> result.get(call.name()) == null || says(result, call.name());
                    case "changed", "change" -> changed(result);
                    default -> throw call.unanswered();
                });
    }

    private static boolean changed(Dict result) {
        if (result.get("changed") == null
                && result.get("results") instanceof ListValue passes
                && passes.truthy()
                && passes.get(0) instanceof Dict) {
            return passes.iterate().stream().anyMatch(pass -> says(pass, "changed"));
        }
        return says(result, "changed");
    }

    private static boolean says(@Nullable Value result, String key) {
        if (!(result instanceof Dict dict)) {
            throw Fault.evaluation("the part of the result that should hold \"" + key + "\" is not a dict");
        }
        Value value = dict.get(key);
        return value != null && value.truthy();
    }
}
