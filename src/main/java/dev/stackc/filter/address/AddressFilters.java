package dev.stackc.filter.address;

import dev.stackc.filter.Call;
import dev.stackc.filter.Family;
import dev.stackc.filter.Signatures;
import dev.stackc.source.Budget;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.source.Placeholder;
import dev.stackc.source.TemplateEvaluation;
import dev.stackc.value.Bool;
import dev.stackc.value.Int;
import dev.stackc.value.ListValue;
import dev.stackc.value.None;
import dev.stackc.value.Parameters;
import dev.stackc.value.Str;
import dev.stackc.value.Tuple;
import dev.stackc.value.Value;
import dev.stackc.value.rule.ValueFailedAddress;

/** The address filters. Most say no with {@code False} or {@code None}, which earns a warning if it is printed. */
final class AddressFilters implements Family {
    private static final Signatures SIGNATURES = new Signatures(
            "ipaddr(query, version, alias)",
            "ipv4(query)",
            "ipv6(query)",
            "ipwrap(query)",
            "ipsubnet(query, index)",
            "ipmath(amount)",
            "nthhost(query)",
            "next_nth_usable(offset)",
            "previous_nth_usable(offset)",
            "network_in_network(test)",
            "network_in_usable(test)",
            "reduce_on_network(network)",
            "cidr_merge(action)",
            "usable_range",
            "ip4_hex(delimiter)",
            "ipcut(amount)",
            "ipv6form(format)",
            "hwaddr(query, alias)",
            "macaddr(query)",
            "slaac(query)");

    @Override
    public Signatures signatures() {
        return SIGNATURES;
    }

    @Override
    public Value call(Call call) {
        Value result = switch (call.name()) {
            case "ipaddr", "ipv4", "ipv6" -> ipaddr(call);
            case "ipwrap" -> ipwrap(call);
            case "ipsubnet" -> Subnetting.ipsubnet(call);
            case "ipmath" -> Subnetting.ipmath(call);
            case "nthhost" -> Subnetting.nthhost(call);
            case "next_nth_usable", "previous_nth_usable" -> Subnetting.nthUsable(call);
            case "network_in_network", "network_in_usable" -> NetworkLists.includes(call);
            case "reduce_on_network" -> NetworkLists.reduce(call);
            case "cidr_merge" -> NetworkLists.merge(call);
            case "usable_range" -> NetworkLists.usableRange(call);
            case "ip4_hex" -> Notations.hexadecimal(call);
            case "ipcut" -> Notations.cut(call);
            case "ipv6form" -> Notations.ipv6Form(call);
            case "hwaddr", "macaddr" -> HardwareAddress.query(call);
            case "slaac" -> HardwareAddress.slaac(call);
            default -> throw call.unanswered();
        };
        boolean refused = result instanceof None || (result instanceof Bool && !result.truthy());
        boolean unknown = call.input() instanceof Str text && Placeholder.isIn(text.text());
        return refused && !unknown && !asksYesOrNo(call) ? result.withCaveat(caveat(call, result)) : result;
    }

    private static boolean asksYesOrNo(Call call) {
        Value bool = Str.of("bool");
        return call.name().startsWith("network_in_")
                || call.arguments().positional().contains(bool)
                || call.arguments().named().containsValue(bool);
    }

    /** In a chain of filters, the first one that refused is to blame. */
    private static Diagnostic caveat(Call call, Value result) {
        Diagnostic earlier = call.input().origin().caveat();
        if (earlier != null && earlier.is(ValueFailedAddress.RULE)) {
            return earlier;
        }
        return call.warning(
                        ValueFailedAddress.RULE,
                        call.name() + " has no answer for its input, so the output gets "
                                + (result instanceof None ? "nothing" : "False"))
                .note("the input is no valid address, or has no part that fits the query");
    }

    private static Value ipaddr(Call call) {
        boolean general = call.name().equals("ipaddr");
        Parameters parameters = Coercion.bind(call);
        Value input = call.input();
        if (!(input instanceof Str || input instanceof ListValue || input instanceof Int || input instanceof Bool)) {
            throw call.wrongInput("a string, an integer or a list");
        }
        int version = general ? 0 : call.name().equals("ipv4") ? 4 : 6;
        if (parameters.optional("version") != null) {
            version = Coercion.integer(parameters, "version").intValue();
        }
        return query(
                input, Coercion.text(parameters, "query"), version, call.host().budget());
    }

    /** A list gives the answers that are true. Version 0 stands for both. */
    private static Value query(Value input, String query, int version, Budget budget) {
        budget.spend(1);
        if (input instanceof ListValue || input instanceof Tuple) {
            ListValue answers = new ListValue();
            budget.enter();
            try {
                for (Value item : input.iterate()) {
                    Value answer = query(item, query, version, budget);
                    if (answer.truthy()) {
                        answers.add(answer);
                    }
                }
            } finally {
                budget.leave();
            }
            return answers;
        }
        boolean readable = input.truthy() && (input instanceof Str || input instanceof Int);
        AddressInput subject = readable ? AddressInput.parse(input.str(), version == 6) : null;
        if (subject == null || (version != 0 && version != subject.cidr().version())) {
            return Bool.FALSE;
        }
        return new Queries(subject).answer(query);
    }

    /** The collection drops a positional query, and gives back whatever it cannot wrap. */
    private static Value ipwrap(Call call) {
        Coercion.bind(call);
        String query = Coercion.text(call.arguments().named().getOrDefault("query", Str.EMPTY));
        Budget budget = call.host().budget();
        Value input = call.input();
        if (!(input instanceof Str || input instanceof ListValue || input instanceof Bool)) {
            throw call.wrongInput("a string or a list");
        }
        try {
            if (!(input instanceof ListValue)) {
                Value answer = query(input, query, 0, budget);
                return answer.truthy() ? query(answer, "wrap", 0, budget) : input;
            }
            ListValue wrapped = new ListValue();
            for (Value item : input.iterate()) {
                wrapped.add(query(item, query, 0, budget).truthy() ? query(item, "wrap", 0, budget) : item);
            }
            return wrapped;
        } catch (Fault fault) {
            if (!fault.diagnostic().is(TemplateEvaluation.RULE)) {
                throw fault;
            }
            return input;
        }
    }
}
