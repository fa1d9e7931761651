package dev.stackc.filter.lookup;

import dev.stackc.filter.Call;
import dev.stackc.filter.Family;
import dev.stackc.filter.Signatures;
import dev.stackc.python.Splitting;
import dev.stackc.python.regex.PythonRegex;
import dev.stackc.source.Fault;
import dev.stackc.value.ListValue;
import dev.stackc.value.Str;
import dev.stackc.value.Undefined;
import dev.stackc.value.Value;
import java.util.Collection;
import java.util.List;

/** Lookups of the target's variables and of the environment. */
final class VariableLookups implements Family {
    private static final Signatures SIGNATURES =
            new Signatures("vars(*terms, **options)", "varnames(*terms, **options)", "env(*terms, **options)");

    @Override
    public Signatures signatures() {
        return SIGNATURES;
    }

    @Override
    public boolean takesUndefined(String name) {
        return name.equals("env");
    }

    @Override
    public Value call(Call call) {
        ListValue results = new ListValue();
        for (String term : LookupOptions.terms(call)) {
            switch (call.name()) {
                case "vars" -> results.add(variable(call, term));
                case "env" -> results.add(environment(call, term));
                case "varnames" -> results.addAll(namesLike(call, term));
                default -> throw call.unanswered();
            }
        }
        return results;
    }

    private static Value variable(Call call, String name) {
        Value value = call.host().variable(name, call.site());
        Value fallback = new LookupOptions(call).optional("default");
        // A variable that is set, but to something undefined, does not fall back.
        return fallback != null
                        && value instanceof Undefined
                        && !call.host().variableNames().contains(name)
                ? fallback
                : value;
    }

    private static Value environment(Call call, String term) {
        List<Str> words = Splitting.split(Str.of(term), null, 1);
        if (words.isEmpty()) {
            throw Fault.evaluation("the env lookup needs the name of an environment variable");
        }
        String name = words.get(0).text();
        String value = call.host().sandbox().environmentVariable(name);
        if (value != null) {
            return Str.of(value);
        }
        Value fallback = call.arguments().named().getOrDefault("default", Str.EMPTY);
        return fallback instanceof Undefined undefined && !undefined.isFailure()
                ? new Undefined(() -> undefined.reason().note("the environment variable " + name + " is not set"))
                : fallback;
    }

    private static List<Str> namesLike(Call call, String pattern) {
        PythonRegex regex =
                PythonRegex.compile(pattern, false, false).chargedTo(call.host().budget());
        Collection<String> names = call.host().variableNames();
        call.host().budget().spend(names.size());
        return names.stream()
                .filter(name -> regex.search(name) != null)
                .map(Str::of)
                .toList();
    }
}
