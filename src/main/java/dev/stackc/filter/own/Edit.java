package dev.stackc.filter.own;

import dev.stackc.filter.Call;
import dev.stackc.source.Fault;
import dev.stackc.source.Limit;
import dev.stackc.value.Dict;
import dev.stackc.value.ListValue;
import dev.stackc.value.Str;
import dev.stackc.value.Undefined;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One change to a document. It copies what lies on its path and changes nothing in place. A fault stands where the
 * edit was written, since that is seldom the template.
 *
 * @param steps the parts of {@code key}: names, and indexes in their brackets
 */
record Edit(Str key, List<String> steps, String action, Value value, Call call) {
    private static final Set<String> FIELDS = Set.of("key", "value", "action");
    private static final Set<String> ACTIONS = Set.of("put", "append", "update");
    private static final Pattern STEP = Pattern.compile("\\G(?:(\\[[0-9]{1,9}])|(?:^|(?!^)\\.)([^.\\[\\]]+))");

    static Edit read(Value written, Call call) {
        if (!(Undefined.require(written) instanceof Dict fields)) {
            throw Refusal.of(written, "an edit is a mapping, not " + written.describe(), call);
        }
        for (Value field : fields.iterate()) {
            if (!FIELDS.contains(field.str())) {
                throw Refusal.of(field, "an edit has a key, a value and an action, and no " + field.repr(), call);
            }
        }
        Value value = fields.get("value");
        if (!(fields.get("key") instanceof Str key) || value == null) {
            throw Refusal.of(written, "an edit needs a path as its key, and a value", call);
        }
        Value action = fields.get("action");
        if (action != null && !ACTIONS.contains(action.str())) {
            throw Refusal.of(action, "an edit's action is put, append or update, not " + action.repr(), call);
        }
        return new Edit(key, steps(key, call), action == null ? "put" : action.str(), Undefined.require(value), call);
    }

    private static List<String> steps(Str key, Call call) {
        List<String> steps = new ArrayList<>();
        int end = 0;
        for (Matcher step = STEP.matcher(key.text()); step.find(); end = step.end()) {
            steps.add(step.group(1) != null ? step.group(1) : step.group(2));
            Limit.NESTING.check(steps.size());
        }
        if (steps.isEmpty() || end < key.text().length()) {
            throw Refusal.of(key, key.repr() + " is not a path such as spec.containers[0].env", call);
        }
        return steps;
    }

    Value appliedTo(Value document) {
        return edited(document, 0);
    }

    /** What takes the place of the value that the first {@code depth} steps lead to; null where there is none yet. */
    private Value edited(@Nullable Value found, int depth) {
        if (depth == steps.size()) {
            return switch (action) {
                case "append" -> appended(found);
                case "update" -> updated(found);
                default -> value;
            };
        }
        String step = steps.get(depth);
        if (step.startsWith("[")) {
            int index = Integer.parseInt(step.substring(1, step.length() - 1));
            if (!(found instanceof ListValue list) || index >= list.size()) {
                throw refused("the document has no item " + step + " on the path " + key.text());
            }
            ListValue copy = copy(list);
            copy.slots().set(index, edited(list.get(index), depth + 1));
            return copy;
        }
        Dict copy = mapping(found, "what holds \"" + step + "\" on the path " + key.text() + " is not a mapping");
        copy.put(step, edited(copy.get(step), depth + 1));
        return copy;
    }

    private Value appended(@Nullable Value found) {
        if (found == null) {
            return ListValue.of(value);
        }
        if (!(found instanceof ListValue list)) {
            throw refused("append needs a list, and " + key.text() + " is not one");
        }
        ListValue copy = copy(list);
        copy.add(value);
        return copy;
    }

    private Value updated(@Nullable Value found) {
        if (!(value instanceof Dict changes)) {
            throw refused("the value of an update is a mapping, not " + value.describe());
        }
        Dict copy = mapping(found, "update needs a mapping, and " + key.text() + " is not one");
        for (Map.Entry<Value, Value> change : changes.entries()) {
            copy.put(change.getKey(), change.getValue());
        }
        return copy;
    }

    /** A copy of a mapping, or an empty one in place of a missing value. */
    private Dict mapping(@Nullable Value found, String otherwise) {
        if (found == null) {
            return new Dict();
        }
        if (!(found instanceof Dict dict)) {
            throw refused(otherwise);
        }
        call.host().budget().spend(1 + dict.size() / 16);
        return dict.copy();
    }

    private ListValue copy(ListValue list) {
        call.host().budget().spend(1 + list.size() / 16);
        return new ListValue(list.slots());
    }

    private Fault refused(String reason) {
        return Refusal.of(key, reason, call);
    }
}
