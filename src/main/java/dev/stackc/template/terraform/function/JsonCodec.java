package dev.stackc.template.terraform.function;

import dev.stackc.document.JsonReader;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.source.Limit;
import dev.stackc.source.PastLimit;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import dev.stackc.template.terraform.data.Hcl;
import dev.stackc.template.terraform.data.HclBridge;
import dev.stackc.template.terraform.data.HclConversion;
import dev.stackc.template.terraform.data.HclNumber;
import dev.stackc.value.Int;
import dev.stackc.value.Real;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;

/** JSON as Terraform writes and reads it: compact, sorted by key, and safe to put into HTML. */
final class JsonCodec {
    private JsonCodec() {}

    static String encode(Hcl value) {
        StringBuilder out = new StringBuilder();
        write(value, out);
        return out.toString();
    }

    private static void write(Hcl value, StringBuilder out) {
        String separator = "";
        if (value instanceof Hcl.Attributes attributes) {
            out.append('{');
            for (Map.Entry<String, Hcl> entry : attributes.entries().entrySet()) {
                quote(entry.getKey(), out.append(separator));
                write(entry.getValue(), out.append(':'));
                separator = ",";
            }
            out.append('}');
        } else if (value instanceof Hcl.Items) {
            out.append('[');
            for (Hcl item : value.parts()) {
                write(item, out.append(separator));
                separator = ",";
            }
            out.append(']');
        } else if (value instanceof Hcl.Text text) {
            quote(text.text(), out);
        } else if (value instanceof HclNumber number && number.isInfinite()) {
            throw Fault.evaluation("JSON has no infinite numbers");
        } else {
            out.append(value instanceof Hcl.Null ? "null" : HclConversion.toText(value));
        }
        Limit.STRING.check(out.length());
    }

    private static void quote(String text, StringBuilder out) {
        out.append('"');
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            int simple = "\"\\\n\r\t\b\f".indexOf(c);
            if (simple >= 0) {
                out.append('\\').append("\"\\nrtbf".charAt(simple));
            } else if (c < ' ' || "<>&\u2028\u2029".indexOf(c) >= 0) {
                out.append("\\u").append(HexFormat.of().toHexDigits(c));
            } else {
                out.append(c);
            }
            Limit.STRING.check(out.length());
        }
        out.append('"');
    }

    static Hcl decode(Args args) {
        SourceFile text = SourceFile.of("JSON", args.soleText());
        try {
            return value(JsonReader.read(text).root());
        } catch (Fault fault) {
            // The fault stands in a text that nobody can open, so it moves to the call.
            Diagnostic found = fault.diagnostic();
            Span place = found.span();
            throw found.is(PastLimit.RULE)
                    ? new Fault(found.at(null))
                    : args.fail("cannot read " + (place == null ? "" : "line " + place.line() + " of ")
                            + "its argument: " + found.message());
        }
    }

    private static Hcl value(Node node) {
        if (node instanceof ScalarNode scalar) {
            boolean isNumber = scalar.toValue() instanceof Int || scalar.toValue() instanceof Real;
            return isNumber ? HclConversion.toNumber(Hcl.of(scalar.text())) : HclBridge.fromVariable(scalar.toValue());
        }
        List<Hcl> items = new ArrayList<>();
        for (Node item : node.items()) {
            items.add(value(item));
        }
        Map<String, Hcl> entries = new HashMap<>();
        for (MapNode.Entry entry : node.entries()) {
            entries.put(entry.name(), value(entry.value()));
        }
        return node instanceof MapNode ? Hcl.object(entries) : Hcl.tuple(items);
    }
}
