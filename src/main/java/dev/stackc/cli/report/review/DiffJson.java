package dev.stackc.cli.report.review;

import dev.stackc.review.diff.Change;
import dev.stackc.review.diff.PropertyChange;
import dev.stackc.review.diff.StackDiff;
import dev.stackc.source.Span;
import dev.stackc.value.Bool;
import dev.stackc.value.Dict;
import dev.stackc.value.Int;
import dev.stackc.value.ListValue;
import dev.stackc.value.None;
import dev.stackc.value.Str;
import java.util.Locale;

/** A stack's changes as part of a JSON report. */
public final class DiffJson {
    private DiffJson() {}

    public static ListValue changes(StackDiff diff) {
        ListValue changes = new ListValue();
        for (Change change : diff.changes()) {
            Span origin = change.span().origin();
            Dict object = new Dict();
            object.put("section", Str.of(change.section()));
            object.put("name", Str.of(change.name()));
            object.put("type", change.type().isEmpty() ? None.NONE : Str.of(change.type()));
            object.put("action", label(change.action()));
            object.put("loses", ListValue.ofStrings(change.loses()));
            object.put("note", change.note() == null ? None.NONE : Str.of(change.note()));
            object.put("file", Str.of(origin.file().name()));
            object.put("line", Int.of(origin.line()));
            object.put(
                    "properties",
                    new ListValue(
                            change.properties().stream().map(DiffJson::property).toList()));
            changes.add(object);
        }
        return changes;
    }

    private static Dict property(PropertyChange property) {
        Dict object = new Dict();
        object.put("path", Str.of(property.pathText()));
        object.put("effect", label(property.effect()));
        if (property.before() != null) {
            object.put("before", property.before());
        }
        if (property.after() != null) {
            object.put("after", property.after());
        }
        if (property.text() != null) {
            object.put("diff", Str.of(property.text()));
        }
        if (property.follows() != null) {
            object.put("follows", Str.of(property.follows()));
        }
        if (!property.certain()) {
            object.put("certain", Bool.of(false));
        }
        if (property.masked()) {
            object.put("masked", Bool.of(true));
        }
        return object;
    }

    private static Str label(Enum<?> constant) {
        return Str.of(constant.name().toLowerCase(Locale.ROOT).replace('_', '-'));
    }
}
