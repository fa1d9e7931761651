package dev.stackc.python;

import dev.stackc.source.Diagnostic;
import dev.stackc.source.Span;
import dev.stackc.source.Spelling;
import dev.stackc.source.rule.TemplateUndefined;
import dev.stackc.value.Dict;
import dev.stackc.value.HostObject;
import dev.stackc.value.None;
import dev.stackc.value.Numeric;
import dev.stackc.value.Range;
import dev.stackc.value.Str;
import dev.stackc.value.Subscript;
import dev.stackc.value.Tuple;
import dev.stackc.value.Undefined;
import dev.stackc.value.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Jinja's {@code value.name} and {@code value[key]}, each of which falls back on the other. */
public final class Members {
    private Members() {}

    /** An attribute or bound method, then an item. */
    public static Value attribute(Value value, String name, Span site) {
        if (value instanceof Undefined) {
            return value;
        }
        Value found = ownAttribute(value, name);
        if (found == null && value instanceof Dict dict) {
            found = dict.get(name);
        }
        return found != null ? found : missing(value, Str.of(name), site);
    }

    /** An item, then an attribute. */
    public static Value item(Value value, Value key, Span site) {
        if (value instanceof Undefined || key instanceof Undefined) {
            return value instanceof Undefined ? value : key;
        }
        Value found = Subscript.item(value, key);
        if (found == null && key instanceof Str name) {
            found = ownAttribute(value, name.text());
        }
        return found != null ? found : missing(value, key, site);
    }

    /** Python's {@code getattr}, or null. */
    public static @Nullable Value ownAttribute(Value value, String name) {
        if (value instanceof HostObject object) {
            return object.attribute(name);
        }
        Value field = null;
        if (value instanceof Tuple tuple) {
            field = tuple.named(name);
        } else if (value instanceof Numeric number) {
            field = NumberMethods.field(number, name);
        } else if (value instanceof Range range) {
            field = range.field(name);
        }
        return field != null ? field : Methods.bind(value, name);
    }

    private static Undefined missing(Value value, Value key, Span site) {
        return new Undefined(() -> {
            String what = value instanceof Dict ? "key" : key instanceof Str ? "attribute" : "item";
            String owner = value instanceof None ? "None" : "the " + value.typeName();
            List<String> keys = value instanceof Dict
                    ? value.iterate().stream().map(Value::str).toList()
                    : List.of();
            return Diagnostic.of(TemplateUndefined.RULE, site, owner + " has no " + what + " " + key.repr())
                    .note(Spelling.hint(key.str(), keys));
        });
    }
}
