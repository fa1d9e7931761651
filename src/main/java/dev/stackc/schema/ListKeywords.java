package dev.stackc.schema;

import dev.stackc.document.ListNode;
import dev.stackc.document.Node;
import dev.stackc.schema.SchemaDialect.Occurrence;
import dev.stackc.source.Placeholder;
import dev.stackc.source.Wording;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The keywords of a schema that constrain a list. */
record ListKeywords(Node list, Schema schema, Subject subject, SchemaWalker walker, Verdict verdict) {
    void check() {
        items();
        size();
        contains(schema.child("contains"));
        if ("true".equals(schema.text("uniqueItems"))) {
            unique(list.items(), subject.name() + " holds this item twice");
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
            unique(values, "two items of " + subject.name() + " have this " + Wording.quote(keys.get(0)));
        }
    }

    private void items() {
        // Draft 4 gives the leading items as a list under "items".
        boolean draft4 = schema.node().get("items") instanceof ListNode;
        List<Schema> leading = schema.children(draft4 ? "items" : "prefixItems");
        Schema rest = schema.child(draft4 ? "additionalItems" : "items");
        int index = 0;
        for (Node item : list.items()) {
            Schema form = index < leading.size() ? leading.get(index) : rest;
            index++;
            if (form != null) {
                walker.walk(item, form, subject.item(item), verdict);
            }
        }
    }

    private Violation violation(String predicate) {
        return Violation.of(Violation.Breach.VALUE, list, subject, predicate);
    }

    private void size() {
        int least = 0;
        int most = 0;
        for (Node item : list.items()) {
            Occurrence occurrence = walker.dialect.occurrence(item);
            least += occurrence == Occurrence.PRESENT ? 1 : 0;
            most += occurrence == Occurrence.ABSENT ? 0 : 1;
        }
        String demand = ScalarKeywords.size(least, most, schema, "Items", "item");
        if (demand != null) {
            verdict.add(violation("must " + demand + ", but has " + most));
        } else if (least != most) {
            verdict.doubt();
        }
    }

    private void contains(@Nullable Schema wanted) {
        if (wanted == null) {
            return;
        }
        boolean unsure = false;
        for (Node item : list.items()) {
            if (walker.dialect.occurrence(item) != Occurrence.ABSENT) {
                Verdict tried = walker.trial(item, wanted, subject);
                if (tried.fits()) {
                    return;
                }
                unsure |= !tried.fails();
            }
        }
        if (unsure) {
            verdict.doubt();
        } else {
            verdict.add(violation("lacks an item that it needs"));
        }
    }

    private void unique(List<Node> values, String message) {
        Set<String> seen = new HashSet<>();
        for (Node value : values) {
            String written = walker.dialect.occurrence(value) == Occurrence.PRESENT
                    ? value.toValue().repr()
                    : null;
            if (written != null && !Placeholder.isIn(written) && !seen.add(written)) {
                verdict.add(violation("").at(value).saying(message));
            }
        }
    }
}
