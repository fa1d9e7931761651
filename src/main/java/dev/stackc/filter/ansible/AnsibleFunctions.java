package dev.stackc.filter.ansible;

import dev.stackc.filter.Call;
import dev.stackc.filter.Family;
import dev.stackc.filter.Signatures;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.rule.TemplateRefused;
import dev.stackc.value.Parameters;
import dev.stackc.value.Str;
import dev.stackc.value.Timestamp;
import dev.stackc.value.Undefined;
import dev.stackc.value.Value;

/** Ansible's global functions, but for those that run lookups. */
final class AnsibleFunctions implements Family {
    private static final Signatures SIGNATURES = new Signatures("undef(hint)", "now(utc, fmt)");

    @Override
    public Signatures signatures() {
        return SIGNATURES;
    }

    @Override
    public Value call(Call call) {
        return switch (call.name()) {
            case "undef" -> undef(call);
            case "now" -> now(call);
            default -> throw call.unanswered();
        };
    }

    private static Value now(Call call) {
        Parameters given = call.bind();
        Timestamp now = TimeFilters.now(call, "now()");
        return given.flag("fmt", false) ? Str.of(now.strftime(given.string("fmt"))) : now;
    }

    private static Value undef(Call call) {
        Parameters given = call.bind();
        String hint = given.optional("hint") == null ? "" : given.string("hint");
        String message = hint.isEmpty() ? "this value is undef(), and nothing overrides it" : hint;
        return new Undefined(() -> Diagnostic.of(TemplateRefused.RULE, call.site(), message));
    }
}
