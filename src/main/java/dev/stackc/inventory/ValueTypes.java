package dev.stackc.inventory;

import dev.stackc.inventory.rule.InventoryValueType;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Span;
import dev.stackc.value.Bool;
import dev.stackc.value.Dict;
import dev.stackc.value.ListValue;
import dev.stackc.value.Numeric;
import dev.stackc.value.Value;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Warns where a value's type depends on its place. Ansible reads each as a Python literal, but on a host's line it takes
 * the quotes off first: {@code x="[1]"} is a list there, and a string under {@code :vars}.
 */
final class ValueTypes {
    private static final String STRING = "a string";

    private final InventoryFile source;
    private final Map<String, Typed> onHosts = new LinkedHashMap<>();
    private final Map<String, Typed> inVars = new HashMap<>();

    private record Typed(String type, Span span) {}

    ValueTypes(InventoryFile source) {
        this.source = source;
    }

    void onHostLine(String name, String unquoted, Span word) {
        String type = typeOf(unquoted);
        if (type.equals("a number") && !word.text().endsWith(unquoted)) {
            warn(
                    word,
                    "on a host's line the quotes are taken off, so \"" + name + "\" is a number",
                    "to keep a string, quote it twice: \"'" + unquoted + "'\"");
        } else {
            onHosts.putIfAbsent(name, new Typed(type, word));
        }
    }

    void underVars(String name, Span value) {
        String text = value.text();
        boolean quoted =
                text.length() > 2 && "\"'".contains(text.substring(0, 1)) && text.endsWith(text.substring(0, 1));
        String inner = quoted ? typeOf(text.substring(1, text.length() - 1)) : STRING;
        if (!inner.equals(STRING) && !inner.equals("a number")) {
            warn(
                    value,
                    "under :vars the quotes count, so \"" + name + "\" is a string; on a host's line it would be "
                            + inner,
                    "leave out the outer quotes to get " + inner);
        } else {
            inVars.putIfAbsent(name, new Typed(typeOf(text), value));
        }
    }

    void reportMismatches() {
        onHosts.forEach((name, host) -> {
            Typed group = inVars.get(name);
            if (group != null
                    && !group.type().equals(host.type())
                    && !group.span().text().contains("{{")
                    && !host.span().text().contains("{{")) {
                warn(
                        host.span(),
                        "\"" + name + "\" is " + host.type() + " here, but " + group.type() + " under :vars",
                        "the other is at " + group.span().location());
            }
        });
    }

    private void warn(Span span, String message, String note) {
        source.report(Diagnostic.of(InventoryValueType.RULE, span, message).note(note));
    }

    private static String typeOf(String text) {
        Value value = PythonLiteral.read(text);
        if (value instanceof Numeric) {
            return value instanceof Bool ? "a boolean" : "a number";
        }
        return value instanceof ListValue ? "a list" : value instanceof Dict ? "a mapping" : STRING;
    }
}
