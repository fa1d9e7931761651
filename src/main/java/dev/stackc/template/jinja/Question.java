package dev.stackc.template.jinja;

import dev.stackc.source.Span;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a condition asks about a variable, from which follow the values that change its answer.
 *
 * @param site where the variable is named
 * @param keys the way into the variable, as in {@code cluster.network.mode}
 * @param operator for {@code VALUE} and {@code LENGTH}: {@code ==}, {@code <} or {@code <=}; negations need none of
 *     their own
 * @param fallback what {@code default()} gives where the variable is not set
 */
public record Question(
        Span site,
        List<String> keys,
        About about,
        String operator,
        Value operand,
        @Nullable Value fallback) {

    /** The property of the value that decides. */
    public enum About {
        TRUTH,
        /** Its truth as a boolean, as after {@code | bool}. */
        FLAG,
        DEFINED,
        NONE,
        VALUE,
        LENGTH,
        CONTAINS,
        /** Whether a loop over it runs. */
        ITEMS
    }

    public String variable() {
        return site.text();
    }

    static Question of(Span site, About about, String operator, Value operand) {
        return new Question(site, List.of(), about, operator, operand, null);
    }

    Question at(Span name) {
        return new Question(name, keys, about, operator, operand, fallback);
    }

    Question asking(About replaced) {
        return new Question(site, keys, replaced, operator, operand, fallback);
    }

    Question below(String key) {
        List<String> longer = new ArrayList<>(keys);
        longer.add(0, key);
        return new Question(site, longer, about, operator, operand, fallback);
    }

    Question orElse(@Nullable Value value) {
        return new Question(site, keys, about, operator, operand, value);
    }
}
