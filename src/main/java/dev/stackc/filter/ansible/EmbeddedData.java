package dev.stackc.filter.ansible;

import dev.stackc.document.Document;
import dev.stackc.document.JsonReader;
import dev.stackc.document.ListNode;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.YamlReader;
import dev.stackc.filter.Call;
import dev.stackc.source.ByteOrderMark;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.source.PastLimit;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import dev.stackc.source.Unsupported;
import dev.stackc.source.rule.YamlSyntax;
import dev.stackc.value.Dict;
import dev.stackc.value.ListValue;
import dev.stackc.value.None;
import dev.stackc.value.Origin;
import dev.stackc.value.Str;
import dev.stackc.value.Value;

/** Reads the JSON or YAML that a string holds. Its faults stand at the filter, and say where in the string. */
final class EmbeddedData {
    private EmbeddedData() {}

    static Value json(Call call) {
        DataFormatFilters.requireTagless(call.bind());
        SourceFile text = SourceFile.of("the text", call.inputString());
        if (ByteOrderMark.starts(text.text())) {
            throw Fault.evaluation("from_json cannot read a text that starts with a byte-order mark");
        }
        try {
            return value(JsonReader.readAsPython(text).root());
        } catch (Fault malformed) {
            throw atFilter(call, malformed);
        }
    }

    static Value yaml(Call call) {
        boolean all = call.name().equals("from_yaml_all");
        if (!(call.sole() instanceof Str string)) {
            return all && call.input() instanceof None ? new ListValue() : call.input();
        }
        SourceFile text = SourceFile.of("the text", string.text());
        try {
            if (!all) {
                return value(YamlReader.read(text).root());
            }
            ListValue documents = new ListValue();
            for (Document document : YamlReader.readAll(text)) {
                documents.add(value(document.root()));
            }
            return documents;
        } catch (Fault malformed) {
            throw atFilter(call, malformed);
        }
    }

    private static Value value(Node node) {
        if (node.tag() != null) {
            Fault unread = new Fault(YamlSyntax.RULE, node.span(), "the tag " + node.tag() + " is not supported");
            throw node.hasUnsupportedTag() ? Unsupported.mark(unread) : unread;
        }
        if (node instanceof MapNode) {
            Dict dict = new Dict();
            for (MapNode.Entry entry : node.entries()) {
                dict.put(value(entry.key()), value(entry.value()));
            }
            return dict;
        }
        if (node instanceof ListNode) {
            ListValue list = new ListValue();
            for (Node item : node.items()) {
                list.add(value(item));
            }
            return list;
        }
        return node.toValue().withOrigin(Origin.UNKNOWN);
    }

    private static Fault atFilter(Call call, Fault malformed) {
        Diagnostic cause = malformed.diagnostic();
        if (cause.is(PastLimit.RULE)) {
            return new Fault(cause.at(call.site()));
        }
        Span place = cause.span();
        String message = call.name() + " cannot read its input: " + cause.message();
        return (Unsupported.is(cause) ? Unsupported.fault(message) : Fault.evaluation(message))
                .note(place == null ? null : "at line " + place.file().line(place.start()) + " of the input");
    }
}
