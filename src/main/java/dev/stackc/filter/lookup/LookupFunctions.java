package dev.stackc.filter.lookup;

import dev.stackc.filter.Call;
import dev.stackc.filter.Family;
import dev.stackc.filter.Signatures;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.source.FileUnreadable;
import dev.stackc.source.Severity;
import dev.stackc.source.Span;
import dev.stackc.source.TemplateEvaluation;
import dev.stackc.source.Unsupported;
import dev.stackc.value.Arguments;
import dev.stackc.value.ListValue;
import dev.stackc.value.None;
import dev.stackc.value.Str;
import dev.stackc.value.Undefined;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The functions through which a template reads something outside itself. */
final class LookupFunctions implements Family {
    private static final Signatures SIGNATURES = new Signatures(
            "lookup(name, *terms, **options)",
            "query(name, *terms, **options)",
            "q(name, *terms, **options)",
            "rendered(file)");

    @Override
    public Signatures signatures() {
        return SIGNATURES;
    }

    /** Each lookup decides for itself: {@code env} takes an undefined default. */
    @Override
    public boolean takesUndefined(String name) {
        return !name.equals("rendered");
    }

    @Override
    public Value call(Call call) {
        if (call.name().equals("rendered")) {
            return call.host().rendered(call.bind().string("file"));
        }
        List<Value> positional = call.arguments().positional();
        if (positional.isEmpty() || !(Undefined.require(positional.get(0)) instanceof Str name)) {
            throw Fault.evaluation(call.name() + " needs the name of a lookup first, such as 'file'");
        }
        Map<String, Value> options = new LinkedHashMap<>(call.arguments().named());
        Value wantList = options.remove("wantlist");
        boolean asList = !call.name().equals("lookup") || (wantList != null && wantList.truthy());
        Value errors = options.remove("errors");
        try {
            Value results = call.host()
                    .lookup(name.text(), new Arguments(call.arguments().skip(1).positional(), options), call.site());
            return asList || results instanceof Undefined ? results : joined(results, call.site());
        } catch (Fault fault) {
            String handling = errors == null ? "strict" : errors.str();
            if (!(handling.equals("ignore") || handling.equals("warn")) || !mayBeIgnored(fault.diagnostic())) {
                throw fault;
            }
            if (handling.equals("warn")) {
                call.host().taint(fault.diagnostic().withSeverity(Severity.WARNING));
            }
            return asList ? new ListValue() : None.NONE;
        }
    }

    /** Only what would fail in Ansible too. A refusal, a limit or a missing secret must not pass for a missing file. */
    private static boolean mayBeIgnored(Diagnostic cause) {
        return (cause.is(FileUnreadable.RULE) || cause.is(TemplateEvaluation.RULE)) && !Unsupported.is(cause);
    }

    /** One result stands for itself, and several strings are joined by commas. */
    private static Value joined(Value results, Span site) {
        List<Value> items = results.iterate();
        if (items.size() < 2) {
            return items.isEmpty() ? results : items.get(0);
        }
        List<Str> parts = new ArrayList<>();
        for (Value item : items) {
            if (!(Undefined.require(item) instanceof Str text)) {
                return results;
            }
            parts.add(Str.of(","));
            parts.add(text);
        }
        return Str.concat(parts.subList(1, parts.size()), site);
    }
}
