package dev.stackc.filter.jmespath;

import dev.stackc.source.Budget;
import dev.stackc.source.Fault;
import dev.stackc.value.Bool;
import dev.stackc.value.Comparison;
import dev.stackc.value.Dict;
import dev.stackc.value.Int;
import dev.stackc.value.ListValue;
import dev.stackc.value.None;
import dev.stackc.value.Numeric;
import dev.stackc.value.Real;
import dev.stackc.value.Str;
import dev.stackc.value.Timestamp;
import dev.stackc.value.Undefined;
import dev.stackc.value.Value;
import io.burt.jmespath.BaseRuntime;
import io.burt.jmespath.Expression;
import io.burt.jmespath.JmesPathException;
import io.burt.jmespath.JmesPathType;
import io.burt.jmespath.RuntimeConfiguration;
import io.burt.jmespath.function.FunctionRegistry;
import io.burt.jmespath.node.Node;
import io.burt.jmespath.node.NodeFactory;
import io.burt.jmespath.node.Operator;
import io.burt.jmespath.node.StandardNodeFactory;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Lets the JMESPath library walk and build our values. */
final class ValueRuntime extends BaseRuntime<Value> {
    private final Budget budget;

    private ValueRuntime(Budget budget) {
        super(RuntimeConfiguration.builder()
                .withFunctionRegistry(FunctionRegistry.defaultRegistry().extend(ExactFunction.values()))
                .build());
        this.budget = budget;
    }

    static Value search(String query, Value data, Budget budget) {
        budget.spend(query.length());
        try {
            return new ValueRuntime(budget).compile(Literals.strict(query)).search(data);
        } catch (JmesPathException invalid) {
            String cause =
                    String.valueOf(invalid.getMessage()).replaceFirst("(?s)^Unable to compile expression \".*\": ", "");
            throw Fault.evaluation("json_query cannot run the query: " + cause);
        }
    }

    @Override
    public NodeFactory<Value> nodeFactory() {
        return new StandardNodeFactory<>(this) {
            @Override
            public Node<Value> createComparison(Operator operator, Expression<Value> left, Expression<Value> right) {
                return new Relation(ValueRuntime.this, operator, left, right);
            }
        };
    }

    /** A comparison that, as in Python's library, also orders strings. */
    private static final class Relation extends Node<Value> {
        private final Operator operator;
        private final Expression<Value> left;
        private final Expression<Value> right;

        Relation(ValueRuntime runtime, Operator operator, Expression<Value> left, Expression<Value> right) {
            super(runtime);
            this.operator = operator;
            this.left = left;
            this.right = right;
        }

        @Override
        public Value search(Value input) {
            Value a = left.search(input);
            Value b = right.search(input);
            boolean equal = Comparison.equal(a, b) && runtime.typeOf(a) == runtime.typeOf(b);
            return switch (operator) {
                case EQUALS -> Bool.of(equal);
                case NOT_EQUALS -> Bool.of(!equal);
                case LESS_THAN -> ordered("<", a, b);
                case LESS_THAN_OR_EQUALS -> ordered("<=", a, b);
                case GREATER_THAN -> ordered(">", a, b);
                case GREATER_THAN_OR_EQUALS -> ordered(">=", a, b);
            };
        }

        private static Value ordered(String symbol, Value a, Value b) {
            return isOrdered(a) && isOrdered(b) ? Bool.of(Comparison.holds(symbol, a, b)) : None.NONE;
        }

        private static boolean isOrdered(Value value) {
            return value instanceof Str || value instanceof Int || value instanceof Real;
        }

        @Override
        protected boolean internalEquals(Object other) {
            return other instanceof Relation that
                    && operator == that.operator
                    && left.equals(that.left)
                    && right.equals(that.right);
        }

        @Override
        protected int internalHashCode() {
            return Objects.hash(operator, left, right);
        }
    }

    @Override
    public int compare(Value left, Value right) {
        return Comparison.compare(left, right);
    }

    @Override
    public Value parseString(String json) {
        return Literals.parse(json);
    }

    @Override
    public List<Value> toList(Value value) {
        List<Value> items = Undefined.requireKnown(value) instanceof Dict dict
                ? dict.entries().stream().map(Map.Entry::getValue).toList()
                : value instanceof ListValue ? value.iterate() : List.of();
        budget.spend(items.size());
        return items;
    }

    @Override
    public String toString(Value value) {
        return value instanceof Str || value instanceof Timestamp ? value.str() : Literals.compact(value);
    }

    @Override
    public @Nullable Number toNumber(Value value) {
        return value instanceof Numeric number ? Double.valueOf(number.toDouble()) : null;
    }

    @Override
    public boolean isTruthy(Value value) {
        return value instanceof Int || value instanceof Real || value.truthy();
    }

    @Override
    public JmesPathType typeOf(Value value) {
        if (Undefined.require(value) instanceof Numeric) {
            return value instanceof Bool ? JmesPathType.BOOLEAN : JmesPathType.NUMBER;
        }
        if (value instanceof Dict || value instanceof ListValue) {
            return value instanceof Dict ? JmesPathType.OBJECT : JmesPathType.ARRAY;
        }
        return value instanceof None ? JmesPathType.NULL : JmesPathType.STRING;
    }

    @Override
    public Value getProperty(Value value, Value name) {
        Value found = Undefined.requireKnown(value) instanceof Dict dict ? dict.get(name) : null;
        return found == null ? None.NONE : Undefined.require(found);
    }

    @Override
    public Collection<Value> getPropertyNames(Value value) {
        return Undefined.requireKnown(value) instanceof Dict ? value.iterate() : List.of();
    }

    @Override
    public Value createNull() {
        return None.NONE;
    }

    @Override
    public Value createArray(Collection<Value> items) {
        budget.spend(items.size());
        return new ListValue(items);
    }

    @Override
    public Value createString(String text) {
        budget.spend(text.length() / 1024);
        return Str.of(text);
    }

    @Override
    public Value createBoolean(boolean truth) {
        return Bool.of(truth);
    }

    @Override
    public Value createObject(Map<Value, Value> entries) {
        Dict dict = new Dict();
        entries.forEach(dict::put);
        return dict;
    }

    @Override
    public Value createNumber(double number) {
        return Real.of(number);
    }

    @Override
    public Value createNumber(long number) {
        return Int.of(number);
    }
}
