package dev.stackc.filter.ansible;

import dev.stackc.filter.Call;
import dev.stackc.filter.Family;
import dev.stackc.filter.Signatures;
import dev.stackc.python.Conversions;
import dev.stackc.source.Fault;
import dev.stackc.value.Int;
import dev.stackc.value.ListValue;
import dev.stackc.value.Numeric;
import dev.stackc.value.Parameters;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import dev.stackc.value.rule.ValueNotReproducible;
import java.math.BigInteger;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** {@code random} and {@code shuffle}. With a seed they pick what Ansible picks. */
final class RandomFilters implements Family {
    private static final Signatures SIGNATURES = new Signatures("random(start, step, seed)", "shuffle(seed)");

    @Override
    public Signatures signatures() {
        return SIGNATURES;
    }

    @Override
    public Value call(Call call) {
        return call.name().equals("random") ? pick(call) : shuffle(call);
    }

    private static Value pick(Call call) {
        Parameters given = call.bind();
        MersenneTwister generator = generator(call, given, given.optional("seed") != null);
        if (call.input() instanceof Numeric end && end.isIntegral()) {
            BigInteger start = whole(given, "start", BigInteger.ZERO);
            BigInteger step = whole(given, "step", BigInteger.ONE);
            BigInteger count = end.toBigInteger()
                    .subtract(start)
                    .add(step)
                    .subtract(BigInteger.valueOf(step.signum()))
                    .divide(step);
            if (count.signum() <= 0) {
                throw Fault.evaluation("random cannot pick from an empty range");
            }
            return Int.of(start.add(step.multiply(generator.below(count))));
        }
        if (!(call.input() instanceof Str) && !ListFilters.isSequence(call.input())) {
            throw call.wrongInput("an integer, a list or a string");
        }
        if (given.flag("start", false) || given.flag("step", false)) {
            throw Fault.evaluation("random takes start and step only for an integer");
        }
        List<Value> items = call.input().iterate();
        if (items.isEmpty()) {
            throw Fault.evaluation("random cannot pick from " + call.input().describe() + " that is empty");
        }
        return items.get(generator.below(items.size()));
    }

    private static BigInteger whole(Parameters given, String name, BigInteger fallback) {
        if (!given.flag(name, false)) {
            return fallback;
        }
        if (given.get(name) instanceof Numeric number && number.isIntegral()) {
            return number.toBigInteger();
        }
        throw given.wrongType(name, "an integer");
    }

    private static Value shuffle(Call call) {
        Parameters given = call.bind();
        if (!Conversions.isIterable(call.input())) {
            return call.input();
        }
        List<Value> items = new ArrayList<>(call.input().iterate());
        MersenneTwister generator = generator(call, given, given.flag("seed", false));
        for (int i = items.size() - 1; i > 0; i--) {
            Collections.swap(items, i, generator.below(i + 1));
        }
        return new ListValue(items);
    }

    private static MersenneTwister generator(Call call, Parameters given, boolean seeded) {
        call.host().budget().spend(20);
        if (!seeded) {
            call.host()
                    .taint(call.warning(
                                    ValueNotReproducible.RULE,
                                    call.name() + " has no seed, so each build gives other output")
                            .note("give it one, as in " + call.name() + "(seed=cluster_name)"));
            return new MersenneTwister(new BigInteger(512, new SecureRandom()));
        }
        BigInteger seed = MersenneTwister.seedOf(given.get("seed"));
        if (seed == null) {
            throw given.wrongType("seed", "a string or a number");
        }
        return new MersenneTwister(seed);
    }
}
