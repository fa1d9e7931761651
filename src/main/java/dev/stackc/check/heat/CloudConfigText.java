package dev.stackc.check.heat;

import dev.stackc.document.ScalarNode;
import dev.stackc.source.MappedText;
import dev.stackc.source.Placeholder;
import dev.stackc.source.Provenance;
import dev.stackc.source.SourceMap;
import dev.stackc.source.Span;
import dev.stackc.stack.Term;
import dev.stackc.value.Str;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes the data of an {@code OS::Heat::CloudConfig} as YAML in which every value maps back to the template. */
final class CloudConfigText {
    private final MappedText text = new MappedText();

    private CloudConfigText() {}

    static Str of(String header, Term data) {
        CloudConfigText writer = new CloudConfigText();
        writer.add(header + "\n", data.span());
        writer.write(data);
        return Str.mapped(writer.text);
    }

    /** In flow style, with a line for each item, so that an unknown value silences only its own line. */
    private void write(Term term) {
        if (term instanceof Term.Items) {
            add("[\n", term.span());
            for (Term item : term.items()) {
                write(item);
                add(",\n", item.span());
            }
            add("]", term.span());
        } else if (term instanceof Term.Fields) {
            add("{\n", term.span());
            for (Map.Entry<String, Term.Field> field : term.fields().entrySet()) {
                Span key = field.getValue().key();
                quote(Term.of(Str.of(field.getKey()), key));
                add(": ", key);
                write(field.getValue().value());
                add(",\n", key);
            }
            add("}", term.span());
        } else if (!(term instanceof Term.Scalar scalar) || scalar.hidden()) {
            add(Placeholder.UNKNOWN, term.span());
        } else if (scalar.value() instanceof Str) {
            quote(scalar);
        } else {
            // A number keeps its spelling, since a mode written as 0644 is right and one written as 420 is suspect.
            ScalarNode literal = scalar.literal();
            add(
                    term.isNull()
                            ? "null"
                            : literal != null ? literal.text() : scalar.value().str(),
                    scalar.written());
        }
    }

    private void quote(Term.Scalar scalar) {
        Str content = scalar.mapped();
        Provenance whole = Provenance.madeBy(scalar.written());
        text.append("\"", whole);
        int done = 0;
        for (int i = 0; i < content.text().length(); i++) {
            String escape = escape(content.text().charAt(i));
            if (escape != null) {
                content.substring(done, i).appendTo(text, whole);
                SourceMap map = content.map();
                Span place = map == null ? null : map.resolve(i, i + 1);
                add(escape, place == null ? scalar.written() : place);
                done = i + 1;
            }
        }
        content.substring(done, content.text().length()).appendTo(text, whole);
        text.append("\"", whole);
    }

    private static @Nullable String escape(char c) {
        if (c == '"' || c == '\\' || c == '\n') {
            return c == '\n' ? "\\n" : "\\" + c;
        }
        boolean breaksYaml = Character.isISOControl(c) || c == 0x2028 || c == 0x2029 || c >= 0xfffe;
        return breaksYaml ? "\\u" + Integer.toHexString(0x10000 + c).substring(1) : null;
    }

    private void add(String piece, Span from) {
        text.append(piece, Provenance.madeBy(from));
    }
}
