package dev.stackc.document;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.stackc.source.ByteOrderMark;
import dev.stackc.source.Fault;
import dev.stackc.source.Limit;
import dev.stackc.source.SourceFile;
import dev.stackc.source.rule.JsonSyntax;
import dev.stackc.value.Bool;
import dev.stackc.value.Int;
import dev.stackc.value.None;
import dev.stackc.value.Real;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Builds a tree from Jackson's tokens; an {@code ObjectMapper} would cost more than a whole run. */
public final class JsonReader {
    private static final JsonFactory STRICT = factory(false);
    private static final JsonFactory PYTHON = factory(true);

    private final SourceFile file;
    private final JsonParser parser;
    private final List<Document.Duplicate> duplicates = new ArrayList<>();

    private JsonReader(SourceFile file, JsonParser parser) {
        this.file = file;
        this.parser = parser;
    }

    private static JsonFactory factory(boolean nonNumbers) {
        return JsonFactory.builder()
                .configure(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS, nonNumbers)
                .streamReadConstraints(StreamReadConstraints.builder()
                        .maxStringLength(Integer.MAX_VALUE)
                        .maxNumberLength(Integer.MAX_VALUE)
                        .maxNestingDepth(Integer.MAX_VALUE)
                        .build())
                .build();
    }

    /** Reads JSON as its standard defines it, after any byte-order mark. */
    public static Document read(SourceFile file) {
        return read(file, STRICT);
    }

    /** Reads JSON as Python does, with {@code NaN} and {@code Infinity}. */
    public static Document readAsPython(SourceFile file) {
        return read(file, PYTHON);
    }

    private static Document read(SourceFile file, JsonFactory factory) {
        char[] text = file.text().toCharArray();
        if (ByteOrderMark.starts(file.text())) {
            text[0] = ' ';
        }
        try (JsonParser parser = factory.createParser(text)) {
            return new JsonReader(file, parser).document();
        } catch (JsonProcessingException malformed) {
            JsonLocation location = malformed.getLocation();
            int offset = location == null ? 0 : (int) Math.min(location.getCharOffset(), text.length - 1L);
            String cause = malformed
                    .getOriginalMessage()
                    .replaceFirst("(?s)maybe a \\(non-standard\\) comment.*", "JSON has no comments")
                    .replaceAll(
                            "(?s) ?\\((for \\w+ starting|start marker) at .*|: enable `.*| \\(code \\d+[^)]*\\)", "");
            throw new Fault(JsonSyntax.RULE, file.span(offset, offset + 1), "not valid JSON: " + cause);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    private Document document() throws IOException {
        if (parser.nextToken() == null) {
            throw new Fault(JsonSyntax.RULE, file.firstLine(), "not valid JSON: the text is empty");
        }
        try {
            Node root = node(0);
            if (parser.nextToken() != null) {
                throw new Fault(JsonSyntax.RULE, null, "not valid JSON: more text follows the value");
            }
            return new Document(root, List.copyOf(duplicates), List.of());
        } catch (Fault fault) {
            throw fault.orAt(file.span(start(), start() + 1));
        }
    }

    private Node node(int depth) throws IOException {
        Limit.NESTING.check(depth);
        int start = start();
        if (parser.currentToken() == JsonToken.START_OBJECT) {
            List<MapNode.Entry> entries = entries(depth);
            return new MapNode(file.span(start, start() + 1), null, entries);
        }
        if (parser.currentToken() == JsonToken.START_ARRAY) {
            List<Node> items = new ArrayList<>();
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                items.add(node(depth + 1));
            }
            return new ListNode(file.span(start, start() + 1), null, items);
        }
        String text = parser.getText();
        Value value = switch (parser.currentToken()) {
            case VALUE_NUMBER_INT -> Int.parse(text, 10);
            case VALUE_NUMBER_FLOAT -> Real.of(parser.getDoubleValue());
            case VALUE_TRUE -> Bool.TRUE;
            case VALUE_FALSE -> Bool.FALSE;
            case VALUE_NULL -> None.NONE;
            default -> Str.of(text);
        };
        return value instanceof Str
                ? string(text)
                : new ScalarNode(file.span(start, start + text.length()), null, text, value, ScalarNode.Style.PLAIN);
    }

    private List<MapNode.Entry> entries(int depth) throws IOException {
        List<MapNode.Entry> entries = new ArrayList<>();
        Map<String, ScalarNode> seen = new HashMap<>();
        while (parser.nextToken() != JsonToken.END_OBJECT) {
            ScalarNode key = string(parser.currentName());
            ScalarNode earlier = seen.put(key.text(), key);
            if (earlier != null) {
                duplicates.add(new Document.Duplicate(earlier, key));
            }
            parser.nextToken();
            entries.add(new MapNode.Entry(key, node(depth + 1)));
        }
        return entries;
    }

    private ScalarNode string(String content) {
        String text = file.text();
        int end = start() + 1;
        while (end < text.length() && text.charAt(end) != '"') {
            end += text.charAt(end) == '\\' ? 2 : 1;
        }
        return new ScalarNode(
                file.span(start(), end + 1), null, content, Str.of(content), ScalarNode.Style.DOUBLE_QUOTED);
    }

    private int start() {
        return (int) parser.currentTokenLocation().getCharOffset();
    }
}
