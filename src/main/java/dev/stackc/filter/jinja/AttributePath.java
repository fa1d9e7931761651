package dev.stackc.filter.jinja;

import dev.stackc.python.Letters;
import dev.stackc.python.Members;
import dev.stackc.python.Splitting;
import dev.stackc.source.Span;
import dev.stackc.value.Int;
import dev.stackc.value.None;
import dev.stackc.value.Nothing;
import dev.stackc.value.Str;
import dev.stackc.value.Undefined;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The {@code attribute} argument of a filter: a key, an index, or several of them with dots between. */
final class AttributePath {
    private final List<Value> steps = new ArrayList<>();
    private final Span site;

    /** Without an attribute, the path leads to the item itself. */
    AttributePath(@Nullable Value attribute, Span site) {
        this.site = site;
        if (attribute instanceof Str path) {
            for (Str step : Splitting.split(path, ".", -1)) {
                steps.add(Letters.holds("isdecimal", step.text()) ? Int.parse(step.text(), 10) : step);
            }
        } else if (attribute != null && !(attribute instanceof None)) {
            steps.add(attribute);
        }
    }

    /** What the path leads to, which may be undefined. The fallback stands in at each step that is. */
    Value follow(Value item, @Nullable Value fallback) {
        Value value = item;
        for (Value step : steps) {
            value = Members.item(value, step, site);
            if (fallback != null
                    && ((value instanceof Undefined missing && !missing.isUnknown()) || value instanceof Nothing)) {
                value = fallback;
            }
        }
        return value;
    }

    /** What the path leads to, which must be defined. */
    Value require(Value item) {
        return Undefined.require(follow(item, null));
    }
}
