package dev.stackc.filter.ansible;

import dev.stackc.filter.Call;
import dev.stackc.filter.Family;
import dev.stackc.filter.Signatures;
import dev.stackc.source.Fault;
import dev.stackc.source.Placeholder;
import dev.stackc.source.Span;
import dev.stackc.source.rule.TemplateRefused;
import dev.stackc.value.Bool;
import dev.stackc.value.Int;
import dev.stackc.value.None;
import dev.stackc.value.Numeric;
import dev.stackc.value.Parameters;
import dev.stackc.value.Str;
import dev.stackc.value.Undefined;
import dev.stackc.value.Value;
import dev.stackc.value.rule.ValueStringCondition;
import dev.stackc.value.rule.ValueUnknownBoolean;
import java.util.Locale;

/** Filters that decide, insist or name a type. */
final class LogicFilters implements Family {
    private static final Signatures SIGNATURES =
            new Signatures("bool", "ternary(true_val, false_val, none_val)", "mandatory(msg)", "type_debug");

    @Override
    public Signatures signatures() {
        return SIGNATURES;
    }

    @Override
    public boolean takesUndefined(String name) {
        return !name.equals("bool");
    }

    @Override
    public Value call(Call call) {
        return switch (call.name()) {
            case "bool" -> bool(call);
            case "ternary" -> ternary(call);
            case "mandatory" -> mandatory(call);
            case "type_debug" -> Str.of(call.sole().typeName());
            default -> throw call.unanswered();
        };
    }

    private static Value bool(Call call) {
        Value value = call.sole();
        if (value instanceof Bool) {
            return value;
        }
        String word = value instanceof Str || value instanceof Int ? value.str().toLowerCase(Locale.ROOT) : "";
        return switch (word) {
            case "yes", "on", "true", "1" -> Bool.TRUE;
            case "no", "off", "false", "0" -> Bool.FALSE;
            default -> {
                // None and the empty string mean "not set", and false is what their authors expect.
                if (value.truthy() && !value.equals(Bool.TRUE) && !Placeholder.isIn(word)) {
                    String what = value instanceof Str
                            ? "this word"
                            : value instanceof Numeric ? "this number" : value.describe();
                    Span written = value.origin().span();
                    call.host()
                            .taint(call.warning(
                                            ValueUnknownBoolean.RULE,
                                            "bool does not know " + what + ", and takes it as false")
                                    .note(written == null ? null : "it is set at " + written.location())
                                    .note("bool knows true, yes, on and 1, and false, no, off and 0"));
                }
                yield Bool.of(value.equals(Bool.TRUE));
            }
        };
    }

    private static Value ternary(Call call) {
        Parameters given = call.bind();
        Value whenTrue = given.get("true_val");
        Value whenFalse = given.get("false_val");
        Value whenNone = given.optional("none_val");
        Value condition = call.input();
        if (condition instanceof None && whenNone != null) {
            return whenNone;
        }
        if (condition instanceof Str string && string.text().equalsIgnoreCase("false")) {
            call.host()
                    .taint(call.warning(
                                    ValueStringCondition.RULE,
                                    "this is the string \"" + string.text() + "\", which counts as true")
                            .note("add | bool, or write the value as a boolean"));
        }
        return condition.truthy() ? whenTrue : whenFalse;
    }

    private static Value mandatory(Call call) {
        Value message = call.bind().optional("msg");
        if (!(call.input() instanceof Undefined undefined) || undefined.isFailure()) {
            return call.input();
        }
        String cause = undefined.reason().message();
        throw message == null
                ? new Fault(TemplateRefused.RULE, call.site(), "a mandatory value is missing: " + cause)
                : new Fault(TemplateRefused.RULE, call.site(), message.str()).note(cause);
    }
}
