package dev.stackc.compiler;

import dev.stackc.check.Kind;
import dev.stackc.check.Reporter;
import dev.stackc.check.SoundTexts;
import dev.stackc.check.schema.UserSchema;
import dev.stackc.check.schema.rule.VarsSchema;
import dev.stackc.document.MapNode;
import dev.stackc.document.ScalarNode;
import dev.stackc.document.YamlPieces;
import dev.stackc.project.OutputFile;
import dev.stackc.project.Target;
import dev.stackc.source.Budget;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.source.PastLimit;
import dev.stackc.source.rule.TemplateRefused;
import dev.stackc.template.Trace;
import dev.stackc.vars.Layer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Compiles one target many times, whole or in part, with some variables switched. A file that read none of the switches that
 * differ is not rendered again, and a text that was found sound is not checked again. Safe to share between threads.
 */
public final class Variants {
    private final Compiler compiler;
    private final Target target;
    private final ReadCache<Rendered> renders = new ReadCache<>();
    private final SoundTexts sound = new SoundTexts();
    private final YamlPieces pieces = new YamlPieces();
    private final ResolvedVariables variables;

    /**
     * What is kept of one compilation.
     *
     * @param kinds of the files that were rendered, by path
     * @param named the paths that the checks looked for among the target's outputs
     * @param firstRefused the position among the stack's files of the first that refused; -1 where none did
     * @param stopped whether the variables have an error, so that nothing is rendered
     */
    public record Result(
            List<Diagnostic> diagnostics,
            Trace trace,
            Map<String, Kind> kinds,
            Set<String> named,
            int firstRefused,
            boolean stopped) {}

    /** How the render of one file ended. */
    record Rendered(Optional<Artifact> artifact, List<Diagnostic> faults) {
        /** Whether it ends so whenever it reads the same values. A limit or a ring also hangs on the work before it. */
        boolean isRepeatable() {
            return faults.isEmpty()
                    || (faults.get(0).is(TemplateRefused.RULE)
                            && faults.stream().noneMatch(fault -> fault.is(PastLimit.RULE)));
        }

        Optional<Artifact> get() {
            if (!faults.isEmpty()) {
                throw new Fault(faults);
            }
            return artifact;
        }
    }

    /**
     * How much of the target one compilation covers, and what it may reuse.
     *
     * @param files null for all
     * @param switches each switched variable's value, as a text to compare
     */
    record Share(
            @Nullable Set<String> files,
            boolean schema,
            Map<String, String> switches,
            ReadCache<Rendered> renders,
            SoundTexts sound,
            YamlPieces pieces,
            ResolvedVariables variables) {
        boolean covers(OutputFile file) {
            return files == null || files.contains(file.path());
        }
    }

    public Variants(Compiler compiler, Target target) {
        this.compiler = compiler;
        this.target = target;
        this.variables = new ResolvedVariables(compiler, target);
    }

    public static Request request(MapNode switched) {
        return Request.STAND_INS.withLayers(List.of(new Layer(switched, Layer.Reading.TEMPLATED)));
    }

    /**
     * Never throws for bad input.
     *
     * @param files the paths to render and check, once for all combinations that agree on what they read; null for all
     * @param schema whether the variables are held against {@code vars_schema}
     */
    public Result compile(MapNode switched, @Nullable Set<String> files, boolean schema) {
        Map<String, String> switches = new HashMap<>();
        for (MapNode.Entry entry : switched.entries()) {
            switches.put(entry.name(), entry.value().toValue().repr());
        }
        Share share = new Share(files, schema, switches, renders, sound, pieces, variables);
        Result result = new TargetCompiler(
                        compiler, target, request(switched), new Budget(compiler.options.cancellation), share)
                .variant();
        // Kept in vain, large renders would be most of what each collection copies.
        for (String path : files == null ? Set.<String>of() : files) {
            renders.forget(path, result.trace(), switches);
        }
        return result;
    }

    /**
     * Where {@code vars_schema} judges each variable by itself and finds nothing: for each variable that a switch may
     * change, the names that its value was made from. Null otherwise. Never throws for bad input.
     */
    public @Nullable Map<String, Set<String>> soundVariables(MapNode switched) {
        ScalarNode written = Objects.requireNonNull(target.stack().varsSchema());
        Set<String> names = Set.copyOf(switched.names());
        Map<String, Set<String>> sources = new HashMap<>();
        List<Diagnostic> faults = Guard.run(null, () -> {
            Trace trace = new Trace();
            TargetVariables values = compiler.variables(target, request(switched), trace);
            values.drawOn(new Budget(compiler.options.cancellation));
            UserSchema schema = compiler.schema(written, values.sandbox());
            if (schema.judgesKeysApart()) {
                Map<String, Set<String>> read = variables.sources(values, trace, names);
                Reporter reporter = new Reporter(Map.of());
                schema.check(variables.of(values, names), VarsSchema.RULE, reporter, values.budget());
                sources.putAll(reporter.diagnostics().isEmpty() ? read : Map.of());
            }
        });
        return faults.isEmpty() && !sources.isEmpty() ? sources : null;
    }

    /** The number of different renders of single files so far. */
    public int rendered() {
        return renders.count();
    }
}
