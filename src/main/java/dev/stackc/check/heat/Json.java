package dev.stackc.check.heat;

import dev.stackc.filter.encoding.JsonDump;
import dev.stackc.value.Dict;
import dev.stackc.value.ListValue;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Terms as the plain data that Heat prints into text. */
final class Json {
    private Json() {}

    static String dump(Value value) {
        JsonDump.Layout sorted = new JsonDump.Layout(null, ", ", ": ", true, true, true);
        return JsonDump.write(value, JsonDump.Dialect.PYTHON, sorted, new ArrayList<>());
    }

    /** Null where any part is unknown. */
    static @Nullable Value value(Term term) {
        if (term instanceof Term.Items) {
            ListValue list = new ListValue();
            for (Term item : term.items()) {
                Value value = value(item);
                if (value == null) {
                    return null;
                }
                list.add(value);
            }
            return list;
        }
        if (term instanceof Term.Fields) {
            Dict dict = new Dict();
            for (Map.Entry<String, Term.Field> field : term.fields().entrySet()) {
                Value value = value(field.getValue().value());
                if (value == null) {
                    return null;
                }
                dict.put(field.getKey(), value);
            }
            return dict;
        }
        return term.known();
    }
}
