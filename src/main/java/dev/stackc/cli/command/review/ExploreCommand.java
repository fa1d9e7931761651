package dev.stackc.cli.command.review;

import dev.stackc.cli.args.Command;
import dev.stackc.cli.args.Declaration;
import dev.stackc.cli.args.Invocation;
import dev.stackc.cli.report.Paint;
import dev.stackc.cli.report.Report;
import dev.stackc.cli.report.review.ExploreJson;
import dev.stackc.compiler.Compiler;
import dev.stackc.compiler.Guard;
import dev.stackc.compiler.Parallel;
import dev.stackc.document.JsonWriter;
import dev.stackc.explore.Coverage;
import dev.stackc.explore.Exploration;
import dev.stackc.explore.Explorer;
import dev.stackc.project.Target;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.source.RememberedPaths;
import dev.stackc.source.Span;
import dev.stackc.value.Dict;
import dev.stackc.value.Int;
import dev.stackc.value.ListValue;
import dev.stackc.value.Value;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** {@code stackc explore}. */
final class ExploreCommand implements Command {
    private static final int MOST_BUDGET = 1_000_000;
    private static final int CAUSES_SHOWN = 4;
    private static final int REFUSALS_SHOWN = 10;

    /** A target's exploration, or the faults that stopped it. */
    private record Attempt(Target target, @Nullable Exploration result, List<Diagnostic> faults) {
        static Attempt of(Target target, Explorer explorer) {
            List<Exploration> result = new ArrayList<>();
            List<Diagnostic> faults = Guard.run(null, () -> result.add(explorer.explore(target)));
            return new Attempt(target, result.isEmpty() ? null : result.get(0), faults);
        }
    }

    @Override
    public String summary() {
        return "Validate every combination of a stack's switches.";
    }

    @Override
    public void declare(Declaration declaration) {
        declaration
                .arguments("TARGET", "0..*", "STACK or STACK/ENVIRONMENT. Default: all.")
                .flag("--auto", "Find the switches in the templates' conditions, and ignore the explore: list.")
                .option(
                        "--budget",
                        "N",
                        "The most renders for a target; past it, combinations are sampled. Default: "
                                + Explorer.DEFAULT_BUDGET + ".")
                .project();
    }

    @Override
    public void run(Invocation invocation, Report report) {
        int budget = budget(invocation.option("--budget"));
        Compiler compiler = invocation.compiler(report, invocation.options().files(new RememberedPaths()));
        List<Target> targets = compiler.project().select(invocation.arguments());
        boolean auto = invocation.flag("--auto");
        ProgressLine progress = new ProgressLine(invocation.terminal(), targets);
        Explorer explorer = new Explorer(compiler, auto, budget, progress);
        Map<String, Exploration> results = new LinkedHashMap<>();
        Parallel.overlapping(
                targets,
                target -> Attempt.of(target, explorer),
                attempt -> progress.finish(() -> {
                    String name = attempt.target().name();
                    Exploration result = attempt.result();
                    report.subject(name);
                    report.addFor(name, attempt.faults());
                    report.print(Paint.printable(name) + ": "
                            + (result == null ? "failed\n" : outcome(result, budget, auto)));
                    if (result != null) {
                        results.put(name, result);
                        result.findings().forEach(finding -> add(finding, result, report));
                    }
                }));
        report.print(coverage(explorer.coverage()));
        ExploreJson.fields(results, explorer.coverage(), report);
    }

    private static int budget(@Nullable String typed) {
        if (typed == null) {
            return Explorer.DEFAULT_BUDGET;
        }
        int budget = typed.matches("\\d{1,7}") ? Integer.parseInt(typed) : 0;
        if (budget < 1 || budget > MOST_BUDGET) {
            throw Fault.usage("--budget must be a whole number from 1 to " + MOST_BUDGET);
        }
        return budget;
    }

    private static String outcome(Exploration result, int budget, boolean auto) {
        boolean several = result.combinations().compareTo(BigInteger.ONE) > 0;
        StringBuilder text = new StringBuilder(
                several
                        ? (result.sampled() ? "" : "all ") + result.combinations() + " combinations"
                        : result.combinations() + " combination"
                                + (result.combinations().signum() == 0 ? "s" : ""));
        int switches = result.switches().size();
        text.append(switches == 0 ? "" : " of " + switches + (switches == 1 ? " switch" : " switches"))
                .append(", ")
                .append(result.invalid())
                .append(" invalid")
                .append(result.refused().signum() == 0 ? "" : ", " + result.refused() + " refused")
                .append(result.excluded().signum() == 0 ? "" : "; " + result.excluded() + " more excluded")
                .append('\n');
        List<String> details = new ArrayList<>();
        if (result.sampled()) {
            details.add("sampled, since " + result.possible() + " combinations take more renders than the budget of "
                    + budget + ": "
                    + switch (result.strength()) {
                        case 3 -> "every pair and every triple of settings was tried";
                        case 2 -> "every pair of settings was tried, but not every triple";
                        default -> "not every pair of settings was tried; raise --budget";
                    });
        }
        for (Map.Entry<Value, Value> found : auto ? result.switches().entries() : List.<Map.Entry<Value, Value>>of()) {
            details.add(found.getKey().str() + ": " + clipped(JsonWriter.compact(found.getValue())));
        }
        for (Exploration.Refusal refusal :
                result.refusals().stream().limit(REFUSALS_SHOWN).toList()) {
            Span span = refusal.diagnostic().span();
            details.add(refusal.combinations() + " refused"
                    + (span == null || span.file().path() == null ? "" : " at " + span.location()) + ": "
                    + clipped(refusal.diagnostic().message()));
        }
        details.forEach(line -> text.append("  ").append(Paint.printable(line)).append('\n'));
        return text.toString();
    }

    private static void add(Exploration.Finding finding, Exploration result, Report report) {
        Diagnostic diagnostic = finding.diagnostic();
        List<String> arguments =
                finding.reproduce().size() == 0 ? List.of() : List.of("-e", JsonWriter.compact(finding.reproduce()));
        String share = finding.combinations().signum() == 0
                ? ""
                : " (" + finding.combinations() + " of " + result.combinations() + " combinations)";
        for (int i = 0; i < Math.min(finding.causes().size(), CAUSES_SHOWN); i++) {
            Dict cause = finding.causes().get(i);
            if (cause.size() > 0) {
                diagnostic =
                        diagnostic.note(i == 0 ? "when " + settings(cause) + share : "also when " + settings(cause));
            } else if (!result.combinations().equals(BigInteger.ONE) && !share.isEmpty()) {
                diagnostic = diagnostic.note("whatever the switches are" + share);
            }
        }
        if (!arguments.isEmpty()) {
            diagnostic = diagnostic.note("to reproduce: -e '" + arguments.get(1).replace("'", "'\\''") + "'");
        }
        Dict extra = new Dict();
        extra.put("when", finding.causes().get(0));
        extra.put(
                "also_when",
                new ListValue(finding.causes().subList(1, finding.causes().size())));
        extra.put("reproduce", ListValue.ofStrings(arguments));
        extra.put("combinations", Int.of(finding.combinations()));
        report.add(diagnostic, extra);
    }

    private static String settings(Dict cause) {
        return cause.entries().stream()
                .map(entry -> entry.getKey().str() + "=" + clipped(JsonWriter.compact(entry.getValue())))
                .collect(Collectors.joining(" and "));
    }

    private static String coverage(Coverage coverage) {
        if (coverage.branches() == 0) {
            return "";
        }
        StringBuilder text = new StringBuilder();
        text.append("branches reached: ")
                .append(coverage.reached())
                .append(" of ")
                .append(coverage.branches())
                .append('\n');
        for (Coverage.Gap gap : coverage.gaps()) {
            String lines = gap.firstLine() + (gap.lastLine() > gap.firstLine() ? "-" + gap.lastLine() : "");
            text.append(Paint.printable("  never reached: " + gap.tag().file().name() + ":" + lines + "  "
                            + clipped(gap.tag().text().strip().replaceAll("\\s+", " "))))
                    .append('\n');
        }
        return text.toString();
    }

    private static String clipped(String text) {
        return text.length() > 120 ? text.substring(0, 117) + "..." : text;
    }
}
