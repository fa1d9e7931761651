package dev.stackc.explore;

import dev.stackc.source.Fault;
import dev.stackc.source.Placeholder;
import dev.stackc.template.jinja.Question;
import dev.stackc.value.Bool;
import dev.stackc.value.Comparison;
import dev.stackc.value.Dict;
import dev.stackc.value.Int;
import dev.stackc.value.ListValue;
import dev.stackc.value.None;
import dev.stackc.value.Numeric;
import dev.stackc.value.Sequence;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The values that change the answer to a question about a variable. */
final class Flips {
    /** Checks find no fault with this text, whatever it stands for. */
    private static final Str SOMETHING = Str.of(Placeholder.UNKNOWN);

    private static final int LONGEST_LIST = 64;

    private Flips() {}

    /** The answer for a value, which is null where the variable is not set. */
    static boolean answer(Question question, @Nullable Value given) {
        Value value = given != null ? given : question.fallback();
        if (value == null || question.about() == Question.About.DEFINED) {
            return given != null;
        }
        try {
            return switch (question.about()) {
                case TRUTH, ITEMS, DEFINED -> value.truthy();
                case FLAG ->
                    List.of("true", "yes", "on", "1").contains(value.str().toLowerCase(Locale.ROOT));
                case NONE -> value instanceof None;
                case VALUE ->
                    Comparison.holds(question.operator(), like(value, question.operand()), question.operand());
                case LENGTH ->
                    Comparison.holds(question.operator(), Int.of(value.iterate().size()), question.operand());
                case CONTAINS -> Comparison.holds("in", question.operand(), value);
            };
        } catch (Fault ofAnotherType) {
            return false;
        }
    }

    /** A count is often a string that the condition passes through {@code | int}. */
    private static Value like(Value value, Value operand) {
        return operand instanceof Int
                        && value instanceof Str text
                        && text.text().matches("\\d{1,9}")
                ? Int.of(Integer.parseInt(text.text()))
                : value;
    }

    /** Values for both answers, the likelier first. {@code current} is null where the variable is not set. */
    static List<Value> candidates(Question question, @Nullable Value current) {
        Value model = current != null ? current : question.fallback();
        Value operand = question.operand();
        return switch (question.about()) {
            case FLAG -> List.of(Bool.of(true), Bool.of(false));
            case TRUTH -> byTruth(model);
            case DEFINED -> List.of(SOMETHING);
            case NONE -> List.of(None.NONE, SOMETHING);
            case ITEMS -> List.of();
            case VALUE -> around(operand);
            case LENGTH ->
                around(operand).stream()
                        .filter(size -> size instanceof Int && size.str().matches("\\d{1,3}"))
                        .map(size -> Integer.parseInt(size.str()))
                        .filter(size -> size <= LONGEST_LIST)
                        .map(size -> sized(model, size))
                        .toList();
            case CONTAINS -> containing(model, operand);
        };
    }

    /** Whether a candidate is a guess at what the variable holds, rather than a value that the condition names. */
    static boolean isInvented(Question question, @Nullable Value current, Value candidate) {
        boolean untyped = question.about() == Question.About.TRUTH && current == null && question.fallback() == null;
        return untyped || Placeholder.isIn(candidate.repr());
    }

    private static List<Value> byTruth(@Nullable Value model) {
        if (model == null || model instanceof Bool) {
            return List.of(Bool.of(true), Bool.of(false));
        }
        if (model instanceof Numeric) {
            return List.of(Int.of(1), Int.of(0));
        }
        return model instanceof Str || model instanceof None
                ? List.of(SOMETHING, Str.of(""))
                : List.of(sized(model, 1), sized(model, 0));
    }

    private static List<Value> around(Value operand) {
        if (operand instanceof Bool) {
            return List.of(operand, Bool.of(!operand.truthy()));
        }
        if (operand instanceof Numeric number && Math.abs(number.toDouble()) < 1e15) {
            long whole = (long) Math.floor(number.toDouble());
            return List.of(operand, Int.of(whole + 1), Int.of(whole - 1));
        }
        return List.of(operand, operand instanceof Sequence ? ListValue.of(SOMETHING) : SOMETHING);
    }

    /** A string, mapping or list of some size, made of the model's own items as far as it has any. */
    private static Value sized(@Nullable Value model, int size) {
        if (model instanceof Str) {
            return Str.of(
                    size == 0
                            ? ""
                            : SOMETHING.text()
                                    + "x"
                                            .repeat(Math.max(
                                                    0, size - SOMETHING.text().length())));
        }
        if (model instanceof Dict dict) {
            List<Map.Entry<Value, Value>> entries = dict.entries();
            Dict sized = new Dict();
            for (int i = 0; i < size; i++) {
                sized.put(
                        i < entries.size() ? entries.get(i).getKey() : Str.of(SOMETHING.text() + "-" + i),
                        entries.isEmpty()
                                ? SOMETHING
                                : entries.get(i % entries.size()).getValue());
            }
            return sized;
        }
        List<Value> items = model instanceof Sequence ? model.iterate() : List.of();
        ListValue sized = new ListValue();
        for (int i = 0; i < size; i++) {
            boolean copies = !items.isEmpty() && !(items.get(0) instanceof Str);
            sized.add(
                    i < items.size() || copies
                            ? items.get(i % items.size())
                            : i == 0 ? SOMETHING : Str.of(SOMETHING.text() + "-" + i));
        }
        return sized;
    }

    private static List<Value> containing(@Nullable Value model, Value item) {
        if (model instanceof Str) {
            return List.of(item, SOMETHING);
        }
        if (model instanceof Dict dict && item instanceof Str) {
            Dict with = dict.copy();
            Dict without = dict.copy();
            with.put(item, SOMETHING);
            without.remove(item);
            return List.of(with, without);
        }
        List<Value> without = new ArrayList<>(model instanceof Sequence ? model.iterate() : List.of());
        without.removeIf(item::equals);
        ListValue with = new ListValue(without);
        with.add(item);
        return List.of(with, new ListValue(without));
    }
}
