package dev.stackc.check.heat;

import dev.stackc.document.ListNode;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.source.Placeholder;
import dev.stackc.source.SourceFile;
import dev.stackc.source.SourceMap;
import dev.stackc.source.Span;
import dev.stackc.value.Bool;
import dev.stackc.value.None;
import dev.stackc.value.Numeric;
import dev.stackc.value.Str;
import dev.stackc.value.Timestamp;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The value of an expression, as far as it can be known before the stack exists. */
sealed interface Term {
    /** The expression that gives the value. */
    Span span();

    /** The same value as the result of another expression. */
    Term at(Span use);

    String describe();

    /**
     * A string, number, boolean or null. A string holds {@link Placeholder#UNKNOWN} where the cloud fills in a part.
     *
     * @param written where the value itself stands, such as a parameter's default
     * @param literal the node, if the value is just what it says
     */
    record Scalar(
            Span span, Span written, Value value, @Nullable ScalarNode literal) implements Term {
        @Override
        public Term at(Span use) {
            return new Scalar(use, written, value, literal);
        }

        @Override
        public String describe() {
            if (value instanceof Numeric) {
                return value instanceof Bool ? "a boolean" : "a number";
            }
            return value instanceof Str ? "a string" : "null";
        }

        Scalar with(Value converted) {
            return new Scalar(span, written, converted, null);
        }

        /** The text, with a map back to where each part was written. */
        Str mapped() {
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

    /** What only the cloud knows; also the result of a faulty expression, so that one fault is reported once. */
    record Unknown(Span span, Shape shape) implements Term {
        @Override
        public Term at(Span use) {
            return new Unknown(use, shape);
        }

        @Override
        public String describe() {
            return shape.phrase();
        }
    }

    static Scalar of(Value value, Span span) {
        return new Scalar(span, span, value, null);
    }

    static Term unknown(Span span) {
        return new Unknown(span, Shape.ANY);
    }

    /** A node as plain data, in which nothing is a function. Heat reads a date as a string. */
    static Term data(Node node) {
        if (node instanceof ScalarNode scalar) {
            Value value = scalar.toValue() instanceof Timestamp ? Str.of(scalar.text()) : scalar.toValue();
            return new Scalar(node.span(), node.span(), value, scalar);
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
