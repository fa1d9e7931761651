package dev.stackc.cli.report.review;

import dev.stackc.cli.report.Report;
import dev.stackc.explore.Coverage;
import dev.stackc.explore.Exploration;
import dev.stackc.source.Span;
import dev.stackc.value.Bool;
import dev.stackc.value.Dict;
import dev.stackc.value.Int;
import dev.stackc.value.ListValue;
import dev.stackc.value.None;
import dev.stackc.value.Str;
import java.math.BigInteger;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The fields of {@code explore}'s JSON report: totals, each target, and coverage. */
public final class ExploreJson {
    private ExploreJson() {}

    public static void fields(Map<String, Exploration> results, Coverage coverage, Report report) {
        Dict totals = new Dict();
        counts(results.values(), totals);
        totals.entries().forEach(entry -> report.field(entry.getKey().str(), entry.getValue()));
        ListValue targets = new ListValue();
        results.forEach((name, result) -> targets.add(target(name, result)));
        report.field("targets", targets);
        ListValue gaps = new ListValue();
        for (Coverage.Gap gap : coverage.gaps()) {
            Dict object = new Dict();
            object.put("file", Str.of(gap.tag().file().name()));
            object.put("line", Int.of(gap.firstLine()));
            object.put("last_line", Int.of(gap.lastLine()));
            object.put("branch", Str.of(gap.tag().text().strip()));
            gaps.add(object);
        }
        Dict covered = new Dict();
        covered.put("branches", Int.of(coverage.branches()));
        covered.put("reached", Int.of(coverage.reached()));
        covered.put("unreached", gaps);
        report.field("coverage", covered);
    }

    private static void counts(Collection<Exploration> results, Dict object) {
        object.put("combinations", sum(results, Exploration::combinations));
        object.put("invalid", sum(results, Exploration::invalid));
        object.put("refused", sum(results, Exploration::refused));
        object.put("excluded", sum(results, Exploration::excluded));
        object.put("rendered", sum(results, result -> BigInteger.valueOf(result.rendered())));
        object.put("sampled", Bool.of(results.stream().anyMatch(Exploration::sampled)));
    }

    private static Int sum(Collection<Exploration> results, Function<Exploration, BigInteger> count) {
        return Int.of(results.stream().map(count).reduce(BigInteger.ZERO, BigInteger::add));
    }

    private static Dict target(String name, Exploration result) {
        Dict object = new Dict();
        object.put("target", Str.of(name));
        counts(List.of(result), object);
        object.put("possible", Int.of(result.possible()));
        object.put("strength", result.sampled() ? Int.of(result.strength()) : None.NONE);
        object.put("switches", result.switches());
        ListValue refusals = new ListValue();
        for (Exploration.Refusal refusal : result.refusals()) {
            Span span = refusal.diagnostic().span();
            Dict described = new Dict();
            described.put("message", Str.of(refusal.diagnostic().message()));
            described.put("file", span == null ? None.NONE : Str.of(span.file().name()));
            described.put("line", span == null ? None.NONE : Int.of(span.line()));
            described.put("combinations", Int.of(refusal.combinations()));
            refusals.add(described);
        }
        object.put("refusals", refusals);
        return object;
    }
}
