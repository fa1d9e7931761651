package dev.stackc.template.jinja;

import dev.stackc.value.Int;
import dev.stackc.value.ListValue;
import dev.stackc.value.None;
import dev.stackc.value.Sequence;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Follows a condition down to the variables that decide it. */
final class ConditionQuestions {
    /** Filters after which the answer still turns on the same values. */
    private static final Set<String> TRANSPARENT =
            Set.of("int", "float", "string", "lower", "upper", "trim", "list", "mandatory", "sort", "unique");

    private final Map<String, List<Expr>> assignments;
    private final List<Question> found = new ArrayList<>();
    private final Set<Expr> followed = Collections.newSetFromMap(new IdentityHashMap<>());

    /** A name that the template assigns stands for each expression that is assigned to it. */
    ConditionQuestions(Map<String, List<Expr>> assignments) {
        this.assignments = assignments;
    }

    List<Question> of(Expr expression, Question.About about) {
        return of(expression, Question.of(expression.span(), about, "", None.NONE));
    }

    List<Question> of(Expr expression, Question question) {
        found.clear();
        followed.clear();
        ask(expression, question);
        return List.copyOf(found);
    }

    private void ask(Expr expression, Question question) {
        if (expression instanceof Expr.Name name) {
            found.add(question.at(name.span()));
            for (Expr assigned : assignments.getOrDefault(name.name(), List.of())) {
                if (followed.add(assigned)) {
                    ask(assigned, question);
                }
            }
        } else if (expression instanceof Expr.Attribute attribute) {
            ask(attribute.owner(), question.below(attribute.name()));
        } else if (expression instanceof Expr.Item item && constant(item.key()) instanceof Str key) {
            ask(item.owner(), question.below(key.text()));
        } else if (expression instanceof Expr.Filter filter) {
            filter(filter.input(), filter.filter(), question);
        } else if (expression instanceof Expr.Test test) {
            test(test.input(), test.test());
        } else if (expression instanceof Expr.Unary unary && unary.operator().equals("not")) {
            ask(unary.operand(), plain(unary, Question.About.TRUTH));
        } else if (expression instanceof Expr.Binary binary
                && List.of("and", "or").contains(binary.operator())) {
            ask(binary.left(), question);
            ask(binary.right(), question);
        } else if (expression instanceof Expr.Compare compare) {
            for (int i = 0; i < compare.operators().size(); i++) {
                compare(
                        compare.operands().get(i),
                        compare.operators().get(i),
                        compare.operands().get(i + 1));
            }
        } else if (expression instanceof Expr.Call call
                && call.callee() instanceof Expr.Attribute method
                && method.name().equals("get")
                && argument(call.arguments(), 0) instanceof Str key) {
            ask(method.owner(), question.below(key.text()).orElse(argument(call.arguments(), 1)));
        }
    }

    private void filter(Expr input, Expr.Applied filter, Question question) {
        String name = filter.name().substring(filter.name().lastIndexOf('.') + 1);
        if (name.equals("bool")) {
            ask(input, plain(input, Question.About.FLAG));
        } else if (name.equals("default") || name.equals("d")) {
            ask(input, question.orElse(argument(filter.arguments(), 0)));
        } else if (name.equals("length") || name.equals("count")) {
            ask(
                    input,
                    question.about() == Question.About.VALUE
                            ? question.asking(Question.About.LENGTH)
                            : Question.of(input.span(), Question.About.LENGTH, "==", Int.of(0)));
        } else if (TRANSPARENT.contains(name)) {
            ask(input, question);
        }
    }

    private void test(Expr input, Expr.Applied test) {
        String name = test.name().substring(test.name().lastIndexOf('.') + 1);
        switch (name) {
            case "defined", "undefined" -> ask(input, plain(input, Question.About.DEFINED));
            case "none" -> ask(input, plain(input, Question.About.NONE));
            case "true", "false" -> ask(input, plain(input, Question.About.FLAG));
            case "truthy", "falsy" -> ask(input, plain(input, Question.About.TRUTH));
            default -> {
                String operator = switch (name) {
                    case "eq", "equalto", "ne", "sameas" -> "==";
                    case "lt", "lessthan", "ge" -> "<";
                    case "gt", "greaterthan", "le" -> "<=";
                    default -> name;
                };
                if (test.arguments().size() == 1) {
                    compare(input, operator, test.arguments().get(0).value());
                }
            }
        }
    }

    private void compare(Expr left, String operator, Expr right) {
        Value first = constant(left);
        Value second = constant(right);
        if (operator.replace(" ", "").matches("(not)?in")) {
            if (first != null) {
                ask(right, Question.of(right.span(), Question.About.CONTAINS, "", first));
            }
            for (Value item : second instanceof Sequence ? second.iterate() : List.<Value>of()) {
                ask(left, Question.of(left.span(), Question.About.VALUE, "==", item));
            }
            return;
        }
        String boundary = switch (operator) {
            case "==", "!=" -> "==";
            case "<", ">=" -> second != null ? "<" : "<=";
            case "<=", ">" -> second != null ? "<=" : "<";
            default -> "";
        };
        Value operand = second != null ? second : first;
        if (operand != null && !boundary.isEmpty()) {
            ask(second != null ? left : right, Question.of(left.span(), Question.About.VALUE, boundary, operand));
        }
    }

    private static Question plain(Expr expression, Question.About about) {
        return Question.of(expression.span(), about, "", None.NONE);
    }

    private static @Nullable Value argument(List<Expr.Argument> arguments, int index) {
        return index < arguments.size() ? constant(arguments.get(index).value()) : null;
    }

    private static @Nullable Value constant(Expr expression) {
        if (expression instanceof Expr.Literal literal) {
            return literal.value() instanceof Str text ? Str.of(text.text()) : literal.value();
        }
        List<Expr> items = expression instanceof Expr.ListOf list
                ? list.items()
                : expression instanceof Expr.TupleOf tuple ? tuple.items() : null;
        if (items == null) {
            return null;
        }
        ListValue values = new ListValue();
        for (Expr item : items) {
            Value value = constant(item);
            if (value == null) {
                return null;
            }
            values.add(value);
        }
        return values;
    }
}
