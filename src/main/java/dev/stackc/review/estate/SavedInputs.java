package dev.stackc.review.estate;

import dev.stackc.compiler.Compiler;
import dev.stackc.compiler.Request;
import dev.stackc.compiler.TargetVariables;
import dev.stackc.document.Document;
import dev.stackc.document.ScalarNode;
import dev.stackc.project.Input;
import dev.stackc.project.Target;
import dev.stackc.source.Fault;
import dev.stackc.source.Placeholder;
import dev.stackc.source.Sources;
import dev.stackc.value.Dict;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The files in which a target's {@code inputs:} are kept for the commands that touch no cloud. For one thread at a time. */
public final class SavedInputs {
    private final Compiler compiler;
    private final Target target;
    private @Nullable TargetVariables variables;

    public SavedInputs(Compiler compiler, Target target) {
        this.compiler = compiler;
        this.target = target;
    }

    /** A request in which every input is empty, for what has to be known before they are. */
    public static Request withoutInputs(Target target, Request request) {
        Map<String, Value> empty = new HashMap<>();
        target.stack().inputs().forEach(input -> empty.put(input.name().text(), new Dict()));
        return request.withInputs(empty);
    }

    /** A request with what the files hold, and a blank for each input that has none. A playbook needs values to run at all. */
    public Request orBlank(Request request) {
        Map<String, Value> values = new HashMap<>();
        target.stack().inputs().forEach(input -> values.put(input.name().text(), readOrBlank(input)));
        return request.withInputs(values);
    }

    Value readOrBlank(Input input) {
        Value saved = read(input);
        return saved != null ? saved : input.source() == Input.Source.SSM ? Str.of(Placeholder.UNKNOWN) : new Dict();
    }

    /** The value of an input's {@code from} or {@code file}, or of an entry of {@code depends_on}. */
    public Value evaluate(ScalarNode written) {
        if (!written.text().contains("{")) {
            return Str.of(written.text());
        }
        if (variables == null) {
            variables = compiler.variables(target, withoutInputs(target, Request.STAND_INS));
        }
        return variables.evaluate(written);
    }

    /** The file of an input, or null where it has none. */
    public @Nullable Path path(Input input) {
        ScalarNode file = input.file();
        try {
            return file == null
                    ? null
                    : compiler.sandbox()
                            .require(Sources.resolve(
                                    compiler.root(), evaluate(file).str()))
                            .normalize();
        } catch (Fault fault) {
            throw fault.orAt(file == null ? null : file.span());
        }
    }

    /** What the file of an input holds; null where there is none that can be read. */
    public @Nullable Value read(Input input) {
        try {
            Path path = path(input);
            return path == null
                    ? null
                    : Document.parse(compiler.sandbox().read(path)).root().toValue();
        } catch (Fault unreadable) {
            return null;
        }
    }
}
