package dev.stackc.review.estate;

import dev.stackc.check.estate.EstateUnknownTarget;
import dev.stackc.compiler.Compilation;
import dev.stackc.compiler.Compiler;
import dev.stackc.compiler.Guard;
import dev.stackc.compiler.Request;
import dev.stackc.document.ScalarNode;
import dev.stackc.project.Input;
import dev.stackc.project.Project;
import dev.stackc.project.Target;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.source.Placeholder;
import dev.stackc.stack.ResolvedStack;
import dev.stackc.stack.StackInputs;
import dev.stackc.stack.Term;
import dev.stackc.stack.heat.Heat;
import dev.stackc.value.Dict;
import dev.stackc.value.ListValue;
import dev.stackc.value.None;
import dev.stackc.value.Omit;
import dev.stackc.value.Sequence;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How targets stand to each other. A target is compiled only when a question needs it, with stand-ins for secrets and with
 * forecasts for its inputs, so none of its stacks has to exist. Safe to share between threads.
 */
public final class Estate {
    private final Compiler compiler;
    private final List<Target> exporters;
    private final Map<String, List<Need>> declared = new HashMap<>();
    private final Map<String, Sketch> sketches = new HashMap<>();
    private final Map<String, List<Diagnostic>> faults = new HashMap<>();
    private @Nullable Map<String, List<Sketch>> byExport;

    /**
     * What other targets can see of one.
     *
     * @param outputs with {@link Placeholder#UNKNOWN} for what only the cloud knows; null where not even their names are known
     */
    record Sketch(
            Target target,
            @Nullable Location location,
            @Nullable Dict outputs,
            Exchange exchange) {}

    /** Only the exports of the given targets are matched with imports. */
    public Estate(Compiler compiler, List<Target> exporters) {
        this.compiler = compiler;
        this.exporters = exporters;
    }

    /** What the project file and the target's imports say. */
    public synchronized List<Need> needs(Target target) {
        List<Need> needs = new ArrayList<>(declaredNeeds(target));
        Sketch importer = sketch(target);
        importer.exchange().imports().forEach((name, place) -> {
            for (Sketch exporter : exportersOf(name, importer)) {
                needs.add(new Need(exporter.target(), place, true));
            }
        });
        return needs;
    }

    /** By {@code inputs} and {@code depends_on} alone. What names no target is left to {@link #faults}. */
    synchronized List<Need> declaredNeeds(Target target) {
        List<Need> needs = declared.get(target.name());
        if (needs == null) {
            List<Need> found = new ArrayList<>();
            List<Diagnostic> wrong = new ArrayList<>();
            for (Input input : target.stack().inputs()) {
                if (input.source() == Input.Source.TARGET) {
                    wrong.addAll(Guard.run(input.from().span(), () -> addNeeds(target, input.from(), true, found)));
                }
            }
            for (ScalarNode name : target.stack().dependsOn()) {
                wrong.addAll(Guard.run(name.span(), () -> addNeeds(target, name, false, found)));
            }
            needs = found;
            declared.put(target.name(), needs);
            faults.put(target.name(), wrong);
        }
        return needs;
    }

    /** What is wrong with a target's {@code from} and {@code depends_on}. */
    public synchronized List<Diagnostic> faults(Target target) {
        List<Need> unused = declaredNeeds(target);
        return faults.getOrDefault(target.name(), List.of());
    }

    private void addNeeds(Target target, ScalarNode written, boolean isInput, List<Need> needs) {
        Value value = new SavedInputs(compiler, target).evaluate(written);
        for (Value name : value instanceof Sequence ? value.iterate() : List.of(value)) {
            if (!isInput && (name instanceof Omit || !name.truthy())) {
                continue;
            }
            try {
                Project project = compiler.project();
                for (Target needed :
                        isInput ? List.of(project.single(name.str())) : project.select(List.of(name.str()))) {
                    needs.add(new Need(needed, written.span(), isInput));
                }
            } catch (Fault unknown) {
                throw new Fault(Diagnostic.of(
                                EstateUnknownTarget.RULE,
                                written.span(),
                                unknown.diagnostic().message())
                        .withNotes(unknown.diagnostic().notes()));
            }
        }
    }

    /** Of several that export a name, those of the importer's own environment, if there are any. */
    synchronized List<Sketch> exportersOf(String name, Sketch importer) {
        if (byExport == null) {
            Map<String, List<Sketch>> index = new HashMap<>();
            for (Target target : exporters) {
                Sketch sketch = sketch(target);
                sketch.exchange()
                        .exports()
                        .keySet()
                        .forEach(each -> index.computeIfAbsent(each, first -> new ArrayList<>())
                                .add(sketch));
            }
            byExport = index;
        }
        Location here = importer.location();
        List<Sketch> near = byExport.getOrDefault(name, List.of()).stream()
                .filter(each -> !each.target().name().equals(importer.target().name()))
                .filter(each -> here == null || each.location() == null || !here.isApartFrom(each.location()))
                .toList();
        List<Sketch> nearest = near.stream()
                .filter(each -> here != null && each.location() != null && here.sharesEnvironment(each.location()))
                .toList();
        return nearest.isEmpty() ? near : nearest;
    }

    synchronized Sketch sketch(Target target) {
        Sketch sketch = sketches.get(target.name());
        if (sketch == null) {
            // Entered first as unknown, which ends a ring of inputs.
            Sketch unknown = new Sketch(target, null, null, Exchange.NOT_KNOWN);
            sketches.put(target.name(), unknown);
            try {
                sketch = draw(target);
            } catch (Fault leftToTheChecks) {
                sketch = unknown;
            }
            sketches.put(target.name(), sketch);
        }
        return sketch;
    }

    private Sketch draw(Target target) {
        Compilation compilation =
                compiler.compile(target, Request.STAND_INS.withoutValidation().withInputs(forecastInputs(target)));
        if (compilation.failed()) {
            compilation = compiler.compile(target, Request.STAND_INS.withoutValidation());
        }
        if (compilation.failed()) {
            throw new Fault(compilation.diagnostics());
        }
        List<StackInputs> stacks = compilation.stacks().inputs();
        List<StackInputs> sent = stacks.size() == 1
                ? stacks
                : stacks.stream().filter(StackInputs::complete).toList();
        return new Sketch(
                target,
                Location.of(compilation),
                sent.size() == 1 ? outputs(sent.get(0).resolve()) : null,
                Exchange.of(sent));
    }

    private static @Nullable Dict outputs(ResolvedStack stack) {
        Dict outputs = new Dict();
        stack.outputs().forEach((name, output) -> {
            // Heat gives null for an output whose condition fails, and CloudFormation leaves it out.
            if (output.presence().mayBeCreated() || stack.inputs().platform() instanceof Heat) {
                outputs.put(name, output.presence().mayBeCreated() ? forecast(output.value()) : None.NONE);
            }
        });
        boolean rewritten =
                stack.notExpanded().stream().anyMatch(part -> part.address().isEmpty());
        return rewritten
                        || outputs.iterate().stream()
                                .anyMatch(name -> name.str().startsWith("Fn::"))
                ? null
                : outputs;
    }

    private static Value forecast(Term term) {
        if (term instanceof Term.Fields) {
            Dict fields = new Dict();
            term.fields().forEach((key, field) -> fields.put(key, forecast(field.value())));
            return fields;
        }
        if (term instanceof Term.Items) {
            return new ListValue(term.items().stream().map(Estate::forecast).toList());
        }
        Value known = term.isSensitive() ? null : term.known();
        return known != null ? known : Str.of(Placeholder.UNKNOWN);
    }

    /** What each of a target's inputs will be, by name, with {@link Placeholder#UNKNOWN} for what only the cloud knows. */
    public synchronized Map<String, Value> forecastInputs(Target target) {
        Map<String, Value> inputs = new HashMap<>();
        SavedInputs saved = new SavedInputs(compiler, target);
        for (Input input : target.stack().inputs()) {
            Target source = source(target, input);
            Dict outputs = source == null ? null : sketch(source).outputs();
            Value value = saved.readOrBlank(input);
            if (source != null) {
                value = outputs == null ? unknownLike(value) : shapedLike(outputs, value);
            }
            inputs.put(input.name().text(), value);
        }
        return inputs;
    }

    /** Null where the input comes from no target. */
    synchronized @Nullable Target source(Target target, Input input) {
        return declaredNeeds(target).stream()
                .filter(need -> need.place().equals(input.from().span()))
                .map(Need::target)
                .findFirst()
                .orElse(null);
    }

    /** A saved value tells whether an unknown one is a list or a mapping. */
    private static Dict shapedLike(Dict outputs, Value saved) {
        Dict shaped = outputs.copy();
        for (Map.Entry<Value, Value> output : outputs.entries()) {
            Value earlier = saved instanceof Dict values ? values.get(output.getKey()) : null;
            if (earlier != null && output.getValue().str().equals(Placeholder.UNKNOWN)) {
                shaped.put(output.getKey(), unknownLike(earlier));
            }
        }
        return shaped;
    }

    private static Value unknownLike(Value value) {
        if (value instanceof Dict dict) {
            Dict copy = new Dict();
            dict.entries().forEach(entry -> copy.put(entry.getKey(), unknownLike(entry.getValue())));
            return copy;
        }
        return value instanceof Sequence
                ? new ListValue(
                        value.iterate().stream().map(Estate::unknownLike).toList())
                : Str.of(Placeholder.UNKNOWN);
    }
}
