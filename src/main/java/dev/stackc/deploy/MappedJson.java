package dev.stackc.deploy;

import dev.stackc.document.JsonWriter;
import dev.stackc.document.ListNode;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.source.MappedText;
import dev.stackc.source.Provenance;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import dev.stackc.value.Dict;
import dev.stackc.value.Sequence;
import dev.stackc.value.Value;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes a template as JSON whose parts still map to where they were written. */
final class MappedJson {
    private MappedJson() {}

    static SourceFile of(String name, Dict template, @Nullable Node written) {
        if (written == null) {
            return SourceFile.of(name, JsonWriter.pretty(template));
        }
        MappedText text = new MappedText();
        append(template, written, written.span(), text);
        return text.toFile(written.span().file().name());
    }

    private static void append(Value value, @Nullable Node written, Span around, MappedText text) {
        Provenance from = Provenance.madeBy(written == null ? around : written.span());
        String separator = "";
        if (value instanceof Dict dict && written instanceof MapNode mapping) {
            text.append("{", from);
            for (Map.Entry<Value, Value> entry : dict.entries()) {
                MapNode.Entry twin = mapping.entry(entry.getKey().str());
                Span key = twin == null ? around : twin.key().span();
                text.append(separator + JsonWriter.compact(entry.getKey()) + ":", Provenance.madeBy(key));
                append(entry.getValue(), twin == null ? null : twin.value(), key, text);
                separator = ",";
            }
            text.append("}", from);
        } else if (value instanceof Sequence list
                && written instanceof ListNode
                && list.size() == written.items().size()) {
            for (int i = 0; i < list.size(); i++) {
                text.append(i == 0 ? "[" : ",", from);
                append(list.get(i), written.items().get(i), around, text);
            }
            text.append(list.size() == 0 ? "[]" : "]", from);
        } else {
            text.append(JsonWriter.compact(value), from);
        }
    }
}
