package dev.stackc.template.jinja;

import dev.stackc.source.Diagnostic;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One scope of names, in a chain that ends at the top of a template. */
final class Frame {
    private final @Nullable Frame outer;
    private final Map<String, Value> locals = new HashMap<>();
    private @Nullable Map<String, List<Diagnostic>> taints;
    final Unit unit;

    /** Whether it lies in the text of an {@code autoescape} block that is on. */
    boolean escapes;

    /** One run of a template, with those that it extends. */
    static final class Unit {
        final Syntax syntax;

        /** False in a file that was imported without context. */
        final boolean seesVariables;

        /** Each block's definitions, the most derived first. */
        final Map<String, List<Stmt.Block>> blocks = new HashMap<>();

        /** Its copies of the lists and dicts that the including file wrote. */
        final Map<String, Value> handedOver = new HashMap<>();

        @Nullable
        Template parent;

        int ancestors;

        /** Where its top level writes. */
        @Nullable
        Output output;

        Unit(Syntax syntax, boolean seesVariables) {
            this.syntax = syntax;
            this.seesVariables = seesVariables;
        }
    }

    Frame(@Nullable Frame outer, Unit unit) {
        this.outer = outer;
        this.unit = unit;
    }

    Frame inner() {
        Frame inner = new Frame(this, unit);
        inner.escapes = escapes;
        return inner;
    }

    /** The outermost frame of this unit, which is all that a block sees. */
    Frame top() {
        return outer != null && outer.unit.equals(unit) ? outer.top() : this;
    }

    void set(String name, Value value) {
        locals.put(name, value);
    }

    /** Remembers the warnings to report if the name's value reaches the output or a condition. */
    void taint(String name, Collection<Diagnostic> warnings) {
        if (taints == null && !warnings.isEmpty()) {
            taints = new HashMap<>();
        }
        if (taints != null) {
            taints.put(name, List.copyOf(warnings));
        }
    }

    /** The value of a name, whose warnings are added to {@code pending}; null where no scope of this unit has it. */
    @Nullable
    Value find(String name, Collection<Diagnostic> pending) {
        for (Frame frame = this; frame != null && frame.unit.equals(unit); frame = frame.outer) {
            Value value = frame.locals.get(name);
            if (value != null) {
                if (frame.taints != null) {
                    pending.addAll(frame.taints.getOrDefault(name, List.of()));
                }
                return value;
            }
        }
        return null;
    }

    /** As {@link #find}, in the files that included or imported this one. */
    @Nullable
    Value findInIncluder(String name, Collection<Diagnostic> pending) {
        Frame includer = top().outer;
        if (includer == null) {
            return null;
        }
        Value value = includer.find(name, pending);
        if (value == null) {
            return includer.findInIncluder(name, pending);
        }
        return Handover.isLiteral(value) ? unit.handedOver.computeIfAbsent(name, unused -> Handover.of(value)) : value;
    }

    Map<String, Value> locals() {
        return locals;
    }

    List<String> visibleNames() {
        List<String> names = outer == null ? new ArrayList<>() : outer.visibleNames();
        names.addAll(locals.keySet());
        return names;
    }
}
