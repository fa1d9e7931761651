package dev.stackc.review.estate;

import dev.stackc.check.Kind;
import dev.stackc.check.estate.EstateCycle;
import dev.stackc.check.estate.EstateDuplicateExport;
import dev.stackc.check.estate.EstateDuplicateStack;
import dev.stackc.check.estate.EstateUnknownOutput;
import dev.stackc.compiler.Artifact;
import dev.stackc.compiler.Compilation;
import dev.stackc.compiler.Compiler;
import dev.stackc.compiler.Placement;
import dev.stackc.compiler.Request;
import dev.stackc.document.MapNode;
import dev.stackc.project.Input;
import dev.stackc.project.Stack;
import dev.stackc.project.Target;
import dev.stackc.review.diff.TargetState;
import dev.stackc.review.golden.DeploymentRecord;
import dev.stackc.review.golden.GoldenFolder;
import dev.stackc.source.Cycles;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import dev.stackc.source.Spelling;
import dev.stackc.value.Dict;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The checks between the targets of one run. It keeps little of each, and compiles again only what may clash. */
public final class EstateChecks {
    private final Compiler compiler;
    private final List<Target> targets = new ArrayList<>();
    private final List<Location> locations = new ArrayList<>();
    private final List<Target> exchanging = new ArrayList<>();
    private final List<Diagnostic> found = new ArrayList<>();
    private final boolean several;
    private boolean linked;
    private @Nullable ExportsInUse exportsInUse;

    public EstateChecks(Compiler compiler) {
        this.compiler = compiler;
        this.several = compiler.project().targets().size() > 1;
    }

    public void add(Compilation compilation) {
        Stack stack = compilation.target().stack();
        linked |= !stack.inputs().isEmpty() || !stack.dependsOn().isEmpty();
        if (compilation.failed() || !(several || linked)) {
            return;
        }
        targets.add(compilation.target());
        Location location = stack.deploy() == null ? null : Location.of(compilation);
        if (location != null) {
            locations.add(location);
        }
        for (Artifact artifact : compilation.artifacts()) {
            String text = artifact.kind() == Kind.CLOUDFORMATION ? artifact.text() : "";
            if (text.contains("Export") || text.contains("ImportValue") || text.contains("TemplateURL")) {
                exchanging.add(compilation.target());
                return;
            }
        }
    }

    /** Looks for exports that the target has dropped or changed since its golden files, so call it before they are updated. */
    public void addEarlier(Compilation compilation, GoldenFolder golden) {
        boolean mayExport = false;
        for (Artifact artifact : several && !compilation.failed() ? compilation.artifacts() : List.<Artifact>of()) {
            mayExport |= artifact.kind() == Kind.CLOUDFORMATION;
        }
        try {
            found.addAll(mayExport ? changedExports(compilation, golden) : List.of());
        } catch (Fault leftToTheComparison) {
            return;
        }
    }

    private List<Diagnostic> changedExports(Compilation compilation, GoldenFolder golden) {
        Map<String, SourceFile> files = golden.read(compilation.target().name());
        if (files.values().stream().anyMatch(file -> file.text().contains("Export"))
                && !golden.compare(compilation).isEmpty()) {
            exportsInUse = exportsInUse != null ? exportsInUse : new ExportsInUse(compiler);
            TargetState now = DeploymentRecord.recorded(compilation);
            return exportsInUse.check(compilation, golden.state(files, now), now);
        }
        return List.of();
    }

    /** Once all are added. */
    public List<Diagnostic> finish() {
        checkNames();
        if (linked || exchanging.size() > 1) {
            Estate estate = new Estate(compiler, exchanging);
            for (Target target : targets) {
                report(target, estate.faults(target));
                for (Input input : target.stack().inputs()) {
                    checkKeys(estate, target, input);
                }
            }
            if (exchanging.size() > 1) {
                checkExports(estate);
            }
            checkRings(estate);
        }
        return found;
    }

    private void report(Target target, List<Diagnostic> diagnostics) {
        if (!diagnostics.isEmpty()) {
            found.addAll(Placement.place(target, diagnostics));
        }
    }

    /** Only a render can tell which keys are read, so one is made without those that the other stack lacks. */
    private void checkKeys(Estate estate, Target target, Input input) {
        Target source = estate.source(target, input);
        Dict outputs = source == null ? null : estate.sketch(source).outputs();
        if (source == null
                || outputs == null
                || !(new SavedInputs(compiler, target).read(input) instanceof Dict saved)) {
            return;
        }
        List<String> lacking = saved.iterate().stream()
                .filter(key -> !outputs.containsKey(key))
                .map(Value::str)
                .toList();
        if (lacking.isEmpty()) {
            return;
        }
        Dict kept = saved.copy();
        lacking.forEach(key -> kept.remove(Str.of(key)));
        Compilation without = compiler.compile(
                target,
                Request.STAND_INS
                        .withoutValidation()
                        .withInputs(Map.of(input.name().text(), kept)));
        List<Diagnostic> failures = new ArrayList<>(without.diagnostics());
        without.stacks().faults().forEach(fault -> failures.add(fault.diagnostic()));
        for (Diagnostic failure : failures) {
            lacking.stream()
                    .filter(key -> failure.isError()
                            && failure.message().matches("(?s).*[\"']" + Pattern.quote(key) + "[\"'].*"))
                    .forEach(key -> report(
                            target,
                            List.of(Diagnostic.of(
                                            EstateUnknownOutput.RULE,
                                            failure.span(),
                                            source.name() + " has no output \"" + key + "\"")
                                    .note(Spelling.hint(
                                            key,
                                            outputs.iterate().stream()
                                                    .map(Value::str)
                                                    .toList()))
                                    .note("only the saved file of the input \""
                                            + input.name().text() + "\" still has it"))));
        }
    }

    private void checkNames() {
        Map<String, List<Location>> byName = new HashMap<>();
        for (Location location : locations) {
            Location first = clash(byName, location.name(), location);
            MapNode deploy = location.deploy();
            if (first != null && deploy != null) {
                report(
                        location.target(),
                        List.of(Diagnostic.of(
                                EstateDuplicateStack.RULE,
                                Objects.requireNonNullElse(deploy.get("name"), deploy)
                                        .span(),
                                first.target().name() + " and "
                                        + location.target().name() + " both have the stack name \"" + location.name()
                                        + "\" in " + location.describe())));
            }
        }
    }

    private void checkExports(Estate estate) {
        Map<String, List<Location>> byName = new HashMap<>();
        for (Target target : exchanging) {
            Estate.Sketch sketch = estate.sketch(target);
            Location location = sketch.location();
            sketch.exchange().exports().forEach((name, export) -> {
                Location first = location == null ? null : clash(byName, name, location);
                if (first != null) {
                    report(
                            target,
                            List.of(Diagnostic.of(
                                    EstateDuplicateExport.RULE,
                                    export.place(),
                                    first.target().name() + " and " + target.name() + " both export \"" + name
                                            + "\" in " + first.describe())));
                }
            });
        }
    }

    /** Notes a use of a name, and gives an earlier one in the same place. */
    private static @Nullable Location clash(Map<String, List<Location>> uses, String name, Location location) {
        String key = name + "\n" + location.region();
        List<Location> earlier = uses.get(key);
        if (earlier == null) {
            earlier = new ArrayList<>();
            uses.put(key, earlier);
        }
        for (Location other : earlier) {
            if (other.isSurelyWith(location)) {
                return other;
            }
        }
        earlier.add(location);
        return null;
    }

    private void checkRings(Estate estate) {
        Set<String> importing = exchanging.stream().map(Target::name).collect(Collectors.toSet());
        Map<String, Target> byName = new LinkedHashMap<>();
        targets.forEach(target -> byName.put(target.name(), target));
        Cycles.<String, Span>find(
                List.copyOf(byName.keySet()),
                name -> {
                    Target target = Objects.requireNonNull(byName.get(name));
                    Map<String, Span> edges = new LinkedHashMap<>();
                    for (Need need : importing.size() > 1 && importing.contains(name)
                            ? estate.needs(target)
                            : estate.declaredNeeds(target)) {
                        byName.putIfAbsent(need.target().name(), need.target());
                        edges.putIfAbsent(need.target().name(), need.place());
                    }
                    return edges;
                },
                (ring, place) -> report(
                        Objects.requireNonNull(byName.get(ring.get(ring.size() - 1))), List.of(ring(ring, place))));
    }

    /** The finding for targets that each need the next. */
    public static Diagnostic ring(List<String> names, Span place) {
        return Diagnostic.of(
                EstateCycle.RULE,
                place,
                "these targets need each other, so none can be deployed first: "
                        + Cycles.describe(names, name -> name));
    }
}
