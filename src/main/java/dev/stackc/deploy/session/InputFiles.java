package dev.stackc.deploy.session;

import dev.stackc.check.deploy.DeployStaleInput;
import dev.stackc.compiler.Compiler;
import dev.stackc.compiler.Request;
import dev.stackc.compiler.SingleFile;
import dev.stackc.compiler.TargetVariables;
import dev.stackc.deploy.Json;
import dev.stackc.document.Document;
import dev.stackc.document.JsonWriter;
import dev.stackc.document.ScalarNode;
import dev.stackc.document.YamlScalars;
import dev.stackc.project.Input;
import dev.stackc.project.Target;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.source.Sources;
import dev.stackc.value.Dict;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The files in which {@code inputs:} keep other targets' outputs for the commands that touch no cloud. */
record InputFiles(Compiler compiler) {
    /** A target's variables with empty inputs, for evaluating what has to be known before they are. */
    TargetVariables withoutInputs(Target target) {
        Map<String, Value> empty = new HashMap<>();
        target.stack().inputs().forEach(input -> empty.put(input.name().text(), new Dict()));
        return compiler.variables(target, Request.REAL.withInputs(empty));
    }

    /** The file of an input, or null where it has none. */
    @Nullable
    Path path(Input input, TargetVariables variables) {
        ScalarNode file = input.file();
        if (file == null) {
            return null;
        }
        try {
            return compiler.sandbox()
                    .require(Sources.resolve(
                            compiler.root(), variables.evaluate(file).str()))
                    .normalize();
        } catch (Fault fault) {
            throw fault.orAt(file.span());
        }
    }

    /** The files of all the inputs that come from a target. */
    Set<Path> fedBy(Target source) {
        Set<Path> files = new LinkedHashSet<>();
        for (Target target : compiler.project().targets()) {
            for (Input input : target.stack().inputs()) {
                TargetVariables variables = withoutInputs(target);
                Path path = source(input, variables).name().equals(source.name()) ? path(input, variables) : null;
                if (path != null) {
                    files.add(path);
                }
            }
        }
        return files;
    }

    Target source(Input input, TargetVariables variables) {
        try {
            return compiler.project().single(variables.evaluate(input.from()).str());
        } catch (Fault fault) {
            throw fault.orAt(input.from().span());
        }
    }

    /** A warning where an input's file is missing or differs from the live outputs; otherwise null. */
    @Nullable
    Diagnostic stale(Input input, TargetVariables variables, Outputs live) {
        Path path = path(input, variables);
        if (path == null || holds(path, live.withStandIns())) {
            return null;
        }
        String source = source(input, variables).name();
        return Diagnostic.of(
                        DeployStaleInput.RULE,
                        Objects.requireNonNull(input.file()).span(),
                        compiler.sandbox().sources().nameOf(path) + " is stale: it "
                                + (Files.exists(path) ? "differs from" : "is missing, and should hold")
                                + " the live outputs of " + source)
                .note("the live outputs are used; stackc outputs " + source + " --save updates the file");
    }

    private boolean holds(Path path, Dict outputs) {
        try {
            return Json.same(
                    Json.of(Document.parse(compiler.sandbox().read(path)).root()), outputs);
        } catch (Fault unreadable) {
            return false;
        }
    }

    void save(Path path, Target source, Outputs outputs) {
        Dict values = outputs.withStandIns();
        String text = path.toString().endsWith(".json") ? JsonWriter.pretty(values) : yaml(source, values);
        SingleFile.write(path, text.getBytes(StandardCharsets.UTF_8), false);
    }

    /** An output a line, each value as JSON, which YAML reads back without guessing at types. */
    private static String yaml(Target source, Dict values) {
        StringBuilder text = new StringBuilder("# Written by stackc outputs " + source.name() + " --save.\n");
        for (Map.Entry<Value, Value> output : values.entries()) {
            String name = output.getKey().str();
            boolean plain = name.matches("[A-Za-z_][\\w.-]*") && YamlScalars.plain(name) instanceof Str;
            text.append(plain ? name : JsonWriter.compact(output.getKey()))
                    .append(": ")
                    .append(JsonWriter.compact(output.getValue()))
                    .append('\n');
        }
        return text.append(values.truthy() ? "" : "{}\n").toString();
    }
}
