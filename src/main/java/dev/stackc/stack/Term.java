package dev.stackc.stack;

import dev.stackc.document.ListNode;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.source.Placeholder;
import dev.stackc.source.SourceFile;
import dev.stackc.source.SourceMap;
import dev.stackc.source.Span;
import dev.stackc.value.Bool;
import dev.stackc.value.Dict;
import dev.stackc.value.ListValue;
import dev.stackc.value.None;
import dev.stackc.value.Numeric;
import dev.stackc.value.Str;
import dev.stackc.value.Timestamp;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The value of an expression, as far as it can be known before the stack exists. Immutable. */
public sealed interface Term {
    /** The function of an {@link Unknown} attribute. Its arguments are a {@link Reference}, the name and a path. */
    String ATTRIBUTE = "attribute";

    /** The function of an {@link Unknown} choice. Its arguments are the condition and the two values. */
    String CHOICE = "if";

    /** The expression that gives the value. */
    Span span();

    /** The same value as the result of another expression. */
    Term at(Span use);

    /** What it is, for messages; it never quotes the value. */
    String describe();

    /**
     * A string, number, boolean or null.
     *
     * @param written where the value itself stands, such as a parameter's default
     * @param literal the node, if the value is just what it says
     * @param gaps the parts of a string that hold {@link Placeholder#UNKNOWN}, in order
     * @param hidden whether it is, or is made from, a hidden or {@code NoEcho} parameter
     */
    record Scalar(
            Span span, Span written, Value value, @Nullable ScalarNode literal, List<Gap> gaps, boolean hidden)
            implements Term {
        @Override
        public Term at(Span use) {
            return new Scalar(use, written, value, literal, gaps, hidden);
        }

        @Override
        public String describe() {
            if (value instanceof Numeric) {
                return value instanceof Bool ? "a boolean" : "a number";
            }
            return value instanceof Str ? "a string" : "null";
        }

        /** Another form of a value that has no gaps. */
        public Scalar with(Value converted) {
            return new Scalar(span, written, converted, null, List.of(), hidden);
        }

        /** The text, with a map back to where each part was written. */
        public Str mapped() {
            if (literal != null && value instanceof Str) {
                SourceFile content = literal.asFile(written.file().name());
                return Str.mapped(content.text(), content.map());
            }
            Str text = Str.from(value);
            return text.map() != null
                    ? text
                    : Str.mapped(text.text(), SourceMap.whole(text.text().length(), written));
        }
    }

    /** A part of a string that the cloud fills in, or that is hidden, so that no check can quote it. */
    record Gap(int offset, Term value) {
        public int end() {
            return offset + Placeholder.UNKNOWN.length();
        }
    }

    record Items(Span span, List<Term> items) implements Term {
        @Override
        public Term at(Span use) {
            return new Items(use, items);
        }

        @Override
        public String describe() {
            return "a list";
        }
    }

    record Fields(Span span, Map<String, Field> fields) implements Term {
        @Override
        public Term at(Span use) {
            return new Fields(use, fields);
        }

        @Override
        public String describe() {
            return "a mapping";
        }
    }

    record Field(Span key, Term value) {}

    /** The id of a resource. */
    record Reference(Span span, Resource target) implements Term {
        @Override
        public Term at(Span use) {
            return new Reference(use, target);
        }

        @Override
        public String describe() {
            return "a resource's id";
        }
    }

    /**
     * What only the cloud knows: a function, with its arguments as far as they are known. Two with the same function and
     * arguments have the same value, unless a resource among them changes.
     *
     * @param function empty where the sole argument is the value, but is not to be judged
     */
    record Unknown(Span span, Shape shape, String function, List<Term> arguments) implements Term {
        @Override
        public Term at(Span use) {
            return new Unknown(use, shape, function, arguments);
        }

        @Override
        public String describe() {
            return shape.phrase();
        }
    }

    static Scalar of(Value value, Span span) {
        return new Scalar(span, span, value, null, List.of(), false);
    }

    static Scalar of(String text, Span span) {
        return of(Str.of(text), span);
    }

    /** A value that checks must leave alone, as when its fault is reported already. A comparison still sees it. */
    static Term unjudged(Term value, Shape shape) {
        return new Unknown(value.span(), shape, "", List.of(value));
    }

    static Term unjudged(Term value) {
        return unjudged(value, Shape.ANY);
    }

    /** An attribute that only the cloud knows; the path starts with its name. */
    static Term attribute(Resource resource, List<Term> path, Span span) {
        List<Term> arguments = new ArrayList<>(List.of(new Reference(span, resource)));
        arguments.addAll(path);
        return new Unknown(span, Shape.ANY, ATTRIBUTE, arguments);
    }

    /** A node as plain data, in which nothing is a function. Both clouds read a date as a string. */
    static Term data(Node node) {
        if (node instanceof ScalarNode scalar) {
            Value value = scalar.toValue() instanceof Timestamp ? Str.of(scalar.text()) : scalar.toValue();
            return new Scalar(node.span(), node.span(), value, scalar, List.of(), false);
        }
        if (node instanceof ListNode) {
            List<Term> items = new ArrayList<>();
            for (Node item : node.items()) {
                items.add(data(item));
            }
            return new Items(node.span(), items);
        }
        Map<String, Field> fields = new LinkedHashMap<>();
        for (MapNode.Entry entry : node.entries()) {
            fields.put(entry.name(), new Field(entry.key().span(), data(entry.value())));
        }
        return new Fields(node.span(), fields);
    }

    default List<Term> items() {
        return List.of();
    }

    default Map<String, Field> fields() {
        return Map.of();
    }

    default @Nullable Term get(String key) {
        Field field = fields().get(key);
        return field == null ? null : field.value();
    }

    /** The terms that this one is made of: items, values, gaps or arguments. */
    default List<Term> parts() {
        if (this instanceof Unknown unknown) {
            return unknown.arguments();
        }
        List<Term> parts = new ArrayList<>(items());
        for (Field field : fields().values()) {
            parts.add(field.value());
        }
        for (Gap gap : this instanceof Scalar scalar ? scalar.gaps() : List.<Gap>of()) {
            parts.add(gap.value());
        }
        return parts;
    }

    default boolean isNull() {
        return this instanceof Scalar scalar && scalar.value() instanceof None;
    }

    /** The value of a scalar in which nothing is left to fill in. */
    default @Nullable Value known() {
        if (this instanceof Scalar scalar) {
            return scalar.value() instanceof Str text && Placeholder.isIn(text.text()) ? null : scalar.value();
        }
        return null;
    }

    /** The text of a string that is wholly known. */
    default @Nullable String text() {
        return known() instanceof Str text ? text.text() : null;
    }

    /** The value as plain data; null where any part is unknown. */
    default @Nullable Value whole() {
        if (this instanceof Items) {
            ListValue list = new ListValue();
            for (Term item : items()) {
                Value value = item.whole();
                if (value == null) {
                    return null;
                }
                list.add(value);
            }
            return list;
        }
        if (this instanceof Fields) {
            Dict dict = new Dict();
            for (Map.Entry<String, Field> field : fields().entrySet()) {
                Value value = field.getValue().value().whole();
                if (value == null) {
                    return null;
                }
                dict.put(field.getKey(), value);
            }
            return dict;
        }
        return known();
    }

    /** Whether a hidden value went into any part. No report may show such a term. */
    default boolean isSensitive() {
        if (this instanceof Scalar scalar && scalar.hidden()) {
            return true;
        }
        for (Term part : parts()) {
            if (part.isSensitive()) {
                return true;
            }
        }
        return false;
    }

    /** Marked as hidden in every part, and placed so that no excerpt shows where the value was written. */
    default Term hiddenAt(Span place) {
        if (this instanceof Scalar scalar) {
            Value unmapped = scalar.value() instanceof Str text ? Str.of(text.text()) : scalar.value();
            return new Scalar(place, place, unmapped, null, scalar.gaps(), true);
        }
        if (this instanceof Fields) {
            Map<String, Field> hidden = new LinkedHashMap<>();
            fields().forEach((key, field) ->
                    hidden.put(key, new Field(place, field.value().hiddenAt(place))));
            return new Fields(place, hidden);
        }
        List<Term> parts = parts().stream().map(part -> part.hiddenAt(place)).toList();
        if (this instanceof Unknown unknown) {
            return new Unknown(place, unknown.shape(), unknown.function(), parts);
        }
        return this instanceof Items ? new Items(place, parts) : at(place);
    }

    /** The resources whose ids or attributes this value waits for. */
    default Set<Resource> awaited() {
        Set<Resource> awaited = new LinkedHashSet<>();
        if (this instanceof Reference reference) {
            awaited.add(reference.target());
        }
        for (Term part : parts()) {
            awaited.addAll(part.awaited());
        }
        return awaited;
    }

    default boolean mayBe(Shape wanted) {
        if (this instanceof Unknown unknown) {
            return unknown.shape() == Shape.ANY || unknown.shape() == wanted;
        }
        return switch (wanted) {
            case STRING -> this instanceof Reference || (this instanceof Scalar text && text.value() instanceof Str);
            case BOOLEAN -> known() instanceof Bool;
            case INTEGER, NUMBER -> known() instanceof Numeric;
            case LIST -> this instanceof Items;
            case MAP -> this instanceof Fields;
            case ANY -> true;
        };
    }

    /** Python's truth. */
    default Truth truthy() {
        if (this instanceof Scalar scalar) {
            return known() == null ? Truth.UNKNOWN : Truth.of(scalar.value().truthy());
        }
        if (this instanceof Unknown) {
            return Truth.UNKNOWN;
        }
        return Truth.of(this instanceof Reference || !items().isEmpty() || !fields().isEmpty());
    }

    /** Python's {@code ==}. */
    default Truth sameAs(Term other) {
        if (this instanceof Reference || other instanceof Reference) {
            // Nothing is known of an id, except that it is not empty.
            return truthy() == Truth.FALSE || other.truthy() == Truth.FALSE ? Truth.FALSE : Truth.UNKNOWN;
        }
        if (isOpen(this) || isOpen(other)) {
            return Truth.UNKNOWN;
        }
        Truth same = Truth.of(getClass() == other.getClass()
                && Objects.equals(known(), other.known())
                && items().size() == other.items().size()
                && fields().keySet().equals(other.fields().keySet()));
        for (int i = 0; same != Truth.FALSE && i < items().size(); i++) {
            same = same.and(items().get(i).sameAs(other.items().get(i)));
        }
        for (Map.Entry<String, Field> field : fields().entrySet()) {
            Term theirs = other.get(field.getKey());
            same = theirs == null
                    ? Truth.FALSE
                    : same.and(field.getValue().value().sameAs(theirs));
        }
        return same;
    }

    private static boolean isOpen(Term term) {
        return term instanceof Unknown || (term instanceof Scalar && term.known() == null);
    }
}
