package dev.stackc.deploy.session;

import dev.stackc.check.deploy.DeployStaleInput;
import dev.stackc.compiler.Compiler;
import dev.stackc.compiler.SingleFile;
import dev.stackc.deploy.Json;
import dev.stackc.document.JsonWriter;
import dev.stackc.document.YamlScalars;
import dev.stackc.project.Input;
import dev.stackc.project.Target;
import dev.stackc.review.estate.SavedInputs;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Compares and writes the files in which {@code inputs:} are kept for the commands that touch no cloud. */
record InputFiles(Compiler compiler) {
    /** The files of all the inputs that come from a target. */
    Set<Path> fedBy(Target source) {
        Set<Path> files = new LinkedHashSet<>();
        for (Target target : compiler.project().targets()) {
            SavedInputs saved = new SavedInputs(compiler, target);
            for (Input input : target.stack().inputs()) {
                boolean fed = input.source() == Input.Source.TARGET
                        && source(input, saved).name().equals(source.name());
                Path path = fed ? saved.path(input) : null;
                if (path != null) {
                    files.add(path);
                }
            }
        }
        return files;
    }

    Target source(Input input, SavedInputs saved) {
        try {
            return compiler.project().single(saved.evaluate(input.from()).str());
        } catch (Fault fault) {
            throw fault.orAt(input.from().span());
        }
    }

    /**
     * A warning where an input's file is missing or differs from the live values; otherwise null.
     *
     * @param saver the target whose {@code outputs --save} writes the file
     */
    @Nullable
    Diagnostic stale(Input input, SavedInputs saved, Outputs live, String saver) {
        Path path = saved.path(input);
        Value held = saved.read(input);
        if (path == null || (held != null && Json.same(Json.of(held), live.withStandIns()))) {
            return null;
        }
        String from = saved.evaluate(input.from()).str();
        return Diagnostic.of(
                        DeployStaleInput.RULE,
                        Objects.requireNonNull(input.file()).span(),
                        name(path) + " is stale: it "
                                + (compiler.sandbox().exists(path) ? "differs from" : "is missing, and should hold")
                                + (input.source() == Input.Source.SSM ? " the live value of " : " the live outputs of ")
                                + from)
                .note("the live ones are used; stackc outputs " + saver + " --save updates the file");
    }

    void save(Path path, Target saver, Outputs outputs, Dialogue dialogue) {
        Value values = outputs.withStandIns();
        String text = path.toString().endsWith(".json") ? JsonWriter.pretty(values) : yaml(saver, values);
        SingleFile.write(path, text.getBytes(StandardCharsets.UTF_8), false);
        dialogue.progress("wrote " + name(path));
    }

    private String name(Path path) {
        return compiler.sandbox().sources().nameOf(path);
    }

    /** An output a line, each value as JSON, which YAML reads back without guessing at types. */
    private static String yaml(Target saver, Value values) {
        StringBuilder text = new StringBuilder("# Written by stackc outputs " + saver.name() + " --save.\n");
        for (Map.Entry<Value, Value> output : Json.dict(values).entries()) {
            String name = output.getKey().str();
            boolean plain = name.matches("[A-Za-z_][\\w.-]*") && YamlScalars.plain(name) instanceof Str;
            text.append(plain ? name : JsonWriter.compact(output.getKey()))
                    .append(": ")
                    .append(JsonWriter.compact(output.getValue()))
                    .append('\n');
        }
        return text.append(Json.dict(values).truthy() ? "" : JsonWriter.compact(values) + "\n")
                .toString();
    }
}
