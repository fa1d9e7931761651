package dev.stackc.review.explain;

import dev.stackc.compiler.Artifact;
import dev.stackc.compiler.Compilation;
import dev.stackc.compiler.Compiler;
import dev.stackc.document.MapNode;
import dev.stackc.project.OutputFile;
import dev.stackc.project.Target;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.source.SourceFile;
import dev.stackc.source.SourceMap;
import dev.stackc.source.Span;
import dev.stackc.source.Spelling;
import dev.stackc.source.WrongUsage;
import dev.stackc.template.jinja.JinjaEngine;
import dev.stackc.template.jinja.Outline;
import dev.stackc.value.Str;
import dev.stackc.vars.Layer;
import dev.stackc.vars.Scope;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Where a variable's value comes from, and where it goes.
 *
 * @param expression the winning setting as it is written, where that is a template
 * @param overridden the settings that lose, the latest first
 * @param perFile the settings in a file's own {@code vars}, each under the file's name
 * @param madeFrom every variable that working out the value reads
 * @param faults why the value cannot be worked out, if it cannot
 */
public record VariableStory(
        Setting setting,
        @Nullable String expression,
        List<Setting> overridden,
        List<Setting> perFile,
        List<Setting> madeFrom,
        List<Use> uses,
        List<Diagnostic> faults) {

    /**
     * One place that names the variable.
     *
     * @param reached false in a branch that this target does not take
     * @param outputs the lines that it is printed to, as {@code file:line}
     */
    public record Use(Span site, boolean reached, List<String> outputs) {}

    /** The name may go on into the value, as {@code network.subnets.0} and {@code network.subnets[0]} do. Throws a fault for an unknown one. */
    public static VariableStory of(Compiler compiler, Compilation compilation, String typed) {
        Target target = compilation.target();
        String output = PlayTasks.about(compilation, path(typed).get(0));
        VariableSettings settings = new VariableSettings(compiler, target, output);
        List<String> parts = settings.scope().definitions(typed).isEmpty() ? path(typed) : List.of(typed);
        String name = parts.get(0);
        List<String> keys = parts.subList(1, parts.size());
        List<Setting> written = settings.scope().definitions(name).stream()
                .map(definition -> VariableSettings.written(name, definition, keys))
                .toList();
        List<Setting> perFile = PlayTasks.elsewhere(
                compilation,
                name,
                keys,
                written.isEmpty() ? null : written.get(0).place());
        Set<String> known = new LinkedHashSet<>(settings.scope().names());
        for (OutputFile file : target.stack().files()) {
            MapNode.Entry entry = file.vars() == null ? null : file.vars().entry(name);
            known.addAll(file.vars() == null ? List.of() : file.vars().names());
            if (entry != null) {
                perFile.add(VariableSettings.written(
                        file.path(), new Scope.Definition(entry.key(), entry.value(), Layer.Reading.TEMPLATED), keys));
            }
        }
        List<Use> uses = uses(compilation, name);
        if (!known.contains(name) && uses.isEmpty()) {
            known.addAll(compilation.trace().reads().keySet());
            throw Fault.usage(target.name() + " has no variable \"" + name + "\"")
                    .note(Spelling.hint(name, known));
        }
        Setting setting;
        List<Diagnostic> faults = List.of();
        try {
            setting = settings.of(name, keys);
        } catch (Fault fault) {
            if (fault.diagnostic().is(WrongUsage.RULE)) {
                throw fault;
            }
            setting = new Setting(name, null, written.get(0).place(), false);
            faults = fault.diagnostics();
        }
        List<String> madeFrom = List.copyOf(settings.reads().keySet());
        return new VariableStory(
                new Setting(typed, setting.value(), setting.place(), setting.secret()),
                !written.isEmpty() && written.get(0).value() instanceof Str text && JinjaEngine.isTemplate(text.text())
                        ? text.text()
                        : null,
                written.stream().skip(1).toList(),
                perFile,
                madeFrom.stream().map(settings::of).toList(),
                uses,
                faults);
    }

    private static List<String> path(String typed) {
        return List.of(
                typed.replaceAll("\\[['\"]?([^\\[\\]'\"]*)['\"]?]", ".$1").split("\\.", -1));
    }

    private static List<Use> uses(Compilation compilation, String name) {
        Map<Span, Boolean> sites = new LinkedHashMap<>();
        compilation.trace().reads().getOrDefault(name, Set.of()).forEach(site -> sites.put(site.origin(), true));
        for (Outline outline : ProjectTemplates.of(compilation.target().stack())) {
            outline.sites(name).forEach(site -> sites.put(site.origin(), true));
        }
        List<Span> skipped = compilation.trace().branches().entrySet().stream()
                .filter(branch -> !branch.getValue())
                .map(branch -> branch.getKey().body())
                .toList();
        for (SourceFile template : compilation.trace().templates()) {
            for (Span site :
                    template.text().contains(name) ? Outline.of(template).sites(name) : List.<Span>of()) {
                if (skipped.stream().anyMatch(body -> body.contains(site))) {
                    sites.putIfAbsent(site.origin(), false);
                }
            }
        }
        Map<String, Set<String>> outputs = outputs(compilation, name);
        Map<String, Use> byLine = new LinkedHashMap<>();
        sites.forEach((site, reached) -> byLine.putIfAbsent(
                site.location(), new Use(site, reached, List.copyOf(outputs.getOrDefault(site.location(), Set.of())))));
        return List.copyOf(byLine.values());
    }

    /** The output lines that print the variable, by the template line that prints it. */
    private static Map<String, Set<String>> outputs(Compilation compilation, String name) {
        Map<String, Set<String>> outputs = new HashMap<>();
        for (Artifact artifact : compilation.artifacts()) {
            for (SourceMap.Segment segment :
                    Objects.requireNonNull(artifact.content().map()).segments()) {
                if (segment.from().reads().contains(name)) {
                    outputs.computeIfAbsent(segment.from().span().location(), line -> new LinkedHashSet<>())
                            .add(artifact.path() + ":" + artifact.content().line(segment.start()));
                }
            }
        }
        return outputs;
    }
}
