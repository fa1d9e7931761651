package dev.stackc.check.cloudformation.value;

import dev.stackc.check.cloudformation.rule.property.CloudFormationPropertyValue;
import dev.stackc.document.Node;
import dev.stackc.source.Placeholder;
import dev.stackc.source.Wording;
import dev.stackc.stack.cloudformation.catalog.Schema;
import dev.stackc.stack.cloudformation.template.WrittenValues;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The keywords of a schema that constrain a list. */
final class ListKeywords {
    private ListKeywords() {}

    static void check(Node list, Schema schema, NamedValue subject, SchemaWalker walker, Verdict verdict) {
        List<Schema> leading = schema.children("prefixItems");
        Schema rest = schema.child("items");
        int index = 0;
        for (Node item : list.items()) {
            Schema form = index < leading.size() ? leading.get(index) : rest;
            index++;
            if (form != null) {
                walker.walk(item, form, subject.item(item), verdict);
            }
        }
        size(list, schema, subject, verdict);
        contains(list, schema.child("contains"), subject, walker, verdict);
        if (schema.has("uniqueItems")) {
            unique(list.items(), subject.name() + " holds this item twice", verdict);
        }
        List<String> keys = schema.texts("uniqueKeys");
        if (keys.size() == 1) {
            List<Node> values = new ArrayList<>();
            for (Node item : list.items()) {
                Node value = item.get(keys.get(0));
                if (value != null) {
                    values.add(value);
                }
            }
            unique(values, "two items of " + subject.name() + " have this " + Wording.quote(keys.get(0)), verdict);
        }
    }

    private static void size(Node list, Schema schema, NamedValue subject, Verdict verdict) {
        int least = 0;
        int most = 0;
        for (Node item : list.items()) {
            WrittenValues.Presence presence = WrittenValues.presence(item);
            least += presence == WrittenValues.Presence.PRESENT ? 1 : 0;
            most += presence == WrittenValues.Presence.ABSENT ? 0 : 1;
        }
        String demand = ScalarKeywords.size(least, most, schema, "Items", "item");
        if (demand != null) {
            verdict.add(
                    CloudFormationPropertyValue.RULE, list, subject.name() + " must " + demand + ", but has " + most);
        } else if (least != most) {
            verdict.doubt();
        }
    }

    private static void contains(
            Node list, @Nullable Schema wanted, NamedValue subject, SchemaWalker walker, Verdict verdict) {
        if (wanted == null) {
            return;
        }
        boolean unsure = false;
        for (Node item : list.items()) {
            Verdict tried = walker.trial(item, wanted, subject);
            if (tried.fits() && !tried.isUnsure() && WrittenValues.presence(item) == WrittenValues.Presence.PRESENT) {
                return;
            }
            unsure |= tried.isUnsure();
        }
        if (unsure) {
            verdict.doubt();
        } else {
            verdict.add(CloudFormationPropertyValue.RULE, list, subject.name() + " lacks an item that it needs");
        }
    }

    private static void unique(List<Node> values, String message, Verdict verdict) {
        Set<String> seen = new HashSet<>();
        for (Node value : values) {
            String written = WrittenValues.presence(value) == WrittenValues.Presence.PRESENT
                    ? value.toValue().repr()
                    : null;
            if (written != null && !Placeholder.isIn(written) && !seen.add(written)) {
                verdict.add(CloudFormationPropertyValue.RULE, value, message);
            }
        }
    }
}
