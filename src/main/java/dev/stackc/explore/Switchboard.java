package dev.stackc.explore;

import dev.stackc.compiler.Compiler;
import dev.stackc.compiler.TargetVariables;
import dev.stackc.compiler.Variants;
import dev.stackc.document.MapNode;
import dev.stackc.project.Target;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.template.Trace;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A target with its switches: it gives a combination its variables, and compiles it. Safe to share between threads. */
record Switchboard(Compiler compiler, Target target, List<Switch> switches) {
    int[] sizes() {
        return switches.stream().mapToInt(each -> each.choices().size()).toArray();
    }

    BigInteger possible() {
        return Arrays.stream(sizes()).mapToObj(BigInteger::valueOf).reduce(BigInteger.ONE, BigInteger::multiply);
    }

    BitSet everySwitch() {
        BitSet every = new BitSet();
        every.set(0, switches.size());
        return every;
    }

    MapNode variables(Combination combination) {
        return variables(combination, everySwitch());
    }

    /** The variables that give some switches their choices in a combination. */
    MapNode variables(Combination combination, BitSet chosen) {
        Map<String, MapNode.Entry> entries = new LinkedHashMap<>();
        for (int i = chosen.nextSetBit(0); i >= 0; i = chosen.nextSetBit(i + 1)) {
            switches.get(i).apply(combination.get(i), entries);
        }
        return new MapNode(target.stack().key().span(), null, List.copyOf(entries.values()));
    }

    /** The positions of the switches that some work read, in the order in which it did. */
    List<Integer> read(Trace trace) {
        return read(trace.reads().keySet());
    }

    List<Integer> read(Set<String> names) {
        List<Integer> read = new ArrayList<>();
        for (String name : names) {
            for (int position = 0; position < switches.size(); position++) {
                if (switches.get(position).variable().equals(name)) {
                    read.add(position);
                }
            }
        }
        return read;
    }

    List<Diagnostic> diagnosticsWith(MapNode variables) {
        return compiler.compile(target, Variants.request(variables)).diagnostics();
    }

    /** Whether a condition of {@code exclude} holds; what they read goes into the trace. */
    boolean isExcluded(Combination combination, Trace trace) {
        if (target.stack().exclude().isEmpty()) {
            return false;
        }
        TargetVariables variables;
        try {
            variables = compiler.variables(target, Variants.request(variables(combination)), trace);
        } catch (Fault reportedByTheCompilation) {
            return false;
        }
        return target.stack().exclude().stream().anyMatch(condition -> variables.holds(condition, List.of()));
    }
}
