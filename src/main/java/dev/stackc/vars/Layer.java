package dev.stackc.vars;

import dev.stackc.document.MapNode;
import dev.stackc.document.Nodes;
import dev.stackc.source.Span;
import dev.stackc.value.Dict;
import java.util.Collection;
import java.util.List;

/** The variables of one file or one {@code -e}. Immutable, and shared between targets. */
public record Layer(MapNode variables, Reading reading) implements Tier {

    /** How a layer's strings are taken. */
    public enum Reading {
        /** A string may be a template over other variables. */
        TEMPLATED,
        /** Strings are data, as in {@code .tfvars} files and a cloud's outputs. */
        LITERAL,
        /** From a wholly encrypted file: templated, and every string and number is a secret. */
        SECRET
    }

    /** Values that are given as they are, and placed at one span. */
    public static Layer of(Dict values, Span span) {
        return new Layer(Nodes.mapping(values, span), Reading.LITERAL);
    }

    @Override
    public void addDefinitions(String name, List<Scope.Definition> into) {
        MapNode.Entry entry = variables.entry(name);
        if (entry != null) {
            into.add(new Scope.Definition(entry.key(), entry.value(), reading));
        }
    }

    @Override
    public Collection<String> names() {
        return variables.names();
    }
}
