package dev.stackc.document;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import dev.stackc.value.Bool;
import dev.stackc.value.Dict;
import dev.stackc.value.Int;
import dev.stackc.value.None;
import dev.stackc.value.Real;
import dev.stackc.value.Sequence;
import dev.stackc.value.Value;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.Map;

/** Writes values as JSON for reports and requests. The {@code to_json} filter, with Python's bytes, is separate. */
public final class JsonWriter {
    private static final JsonFactory FACTORY = new JsonFactory();

    private JsonWriter() {}

    public static String compact(Value value) {
        return write(value, false);
    }

    /** Indented by two spaces, with a final newline. */
    public static String pretty(Value value) {
        return write(value, true) + "\n";
    }

    private static String write(Value value, boolean pretty) {
        StringWriter text = new StringWriter();
        try (JsonGenerator json = FACTORY.createGenerator(text)) {
            if (pretty) {
                DefaultIndenter indenter = new DefaultIndenter("  ", "\n");
                Separators separators = Separators.createDefaultInstance()
                        .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
                        .withArrayEmptySeparator("")
                        .withObjectEmptySeparator("");
                json.setPrettyPrinter(new DefaultPrettyPrinter(separators)
                        .withObjectIndenter(indenter)
                        .withArrayIndenter(indenter));
            }
            write(value, json);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return text.toString();
    }

    private static void write(Value value, JsonGenerator json) throws IOException {
        if (value instanceof Dict dict) {
            json.writeStartObject();
            for (Map.Entry<Value, Value> entry : dict.entries()) {
                json.writeFieldName(entry.getKey().str());
                write(entry.getValue(), json);
            }
            json.writeEndObject();
        } else if (value instanceof Sequence) {
            json.writeStartArray();
            for (Value item : value.iterate()) {
                write(item, json);
            }
            json.writeEndArray();
        } else if (value instanceof Bool) {
            json.writeBoolean(value.truthy());
        } else if (value instanceof Int || (value instanceof Real real && Double.isFinite(real.toDouble()))) {
            json.writeNumber(value.repr());
        } else if (value instanceof None) {
            json.writeNull();
        } else {
            json.writeString(value.str());
        }
    }
}
