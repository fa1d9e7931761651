package dev.stackc.explore;

import dev.stackc.compiler.Compiler;
import dev.stackc.compiler.Request;
import dev.stackc.compiler.TargetVariables;
import dev.stackc.document.MapNode;
import dev.stackc.document.ScalarNode;
import dev.stackc.project.Target;
import dev.stackc.source.Fault;
import dev.stackc.value.Dict;
import dev.stackc.value.Results;
import dev.stackc.value.Value;
import dev.stackc.vars.Layer;
import dev.stackc.vars.Scope;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A target's variables as they are when no switch is set, with stand-ins for secrets. */
final class OwnValues {
    private final Compiler compiler;
    private final TargetVariables variables;
    private final Scope scope;

    OwnValues(Compiler compiler, Target target) {
        this.compiler = compiler;
        this.variables = compiler.variables(target, Request.STAND_INS);
        this.scope = variables.scope(List.of());
    }

    /** For a target that is only consulted: what is wrong with its files is not this exploration's to report. */
    static Optional<OwnValues> ifLoadable(Compiler compiler, Target target) {
        try {
            return Optional.of(new OwnValues(compiler, target));
        } catch (Fault unloadable) {
            return Optional.empty();
        }
    }

    TargetVariables variables() {
        return variables;
    }

    Scope.@Nullable Definition definition(String name) {
        List<Scope.Definition> definitions = scope.definitions(name);
        return definitions.isEmpty() ? null : definitions.get(0);
    }

    /** The value at some keys of a variable; null where it is not set or cannot be worked out. */
    @Nullable
    Value value(String name, List<String> keys) {
        try {
            Value value = scope.read(name, variables.context(scope, compiler.root()));
            for (String key : keys) {
                value = value instanceof Dict dict ? dict.get(key) : null;
            }
            return value == null ? null : new Results().finish(value);
        } catch (Fault reportedWhereItIsRead) {
            return null;
        }
    }

    /** Whether {@code -e} sets a variable, so that no combination can. */
    boolean isFixed(ScalarNode name) {
        Layer probe = new Layer(
                new MapNode(name.span(), null, List.of(new MapNode.Entry(name, name))), Layer.Reading.LITERAL);
        return variables.scope(List.of(probe)).definitions(name.text()).stream()
                .findFirst()
                .filter(first -> !first.key().equals(name))
                .isPresent();
    }
}
