package dev.stackc.check.userdata;

import dev.stackc.document.ScalarNode;
import dev.stackc.source.SourceMap;
import dev.stackc.source.Span;
import dev.stackc.stack.Term;
import dev.stackc.stack.TextBuilder;
import dev.stackc.value.Str;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes the data of an {@code OS::Heat::CloudConfig} as YAML in which every value maps back to the template. */
final class CloudConfigText {
    private final TextBuilder text;

    private CloudConfigText(Span span) {
        text = new TextBuilder(span);
    }

    static Term.Scalar of(Term data) {
        CloudConfigText writer = new CloudConfigText(data.span());
        writer.add("#cloud-config\n", data.span());
        writer.write(data);
        return writer.text.build();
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
                quote(Term.of(field.getKey(), key));
                add(": ", key);
                write(field.getValue().value());
                add(",\n", key);
            }
            add("}", term.span());
        } else if (!(term instanceof Term.Scalar scalar) || scalar.hidden()) {
            text.add(term);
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
        add("\"", scalar.written());
        int done = 0;
        for (int i = 0; i < content.text().length(); i++) {
            String escape = escape(content.text().charAt(i));
            if (escape != null) {
                text.add(scalar, content, done, i);
                SourceMap map = content.map();
                Span place = map == null ? null : map.resolve(i, i + 1);
                add(escape, place == null ? scalar.written() : place);
                done = i + 1;
            }
        }
        text.add(scalar, content, done, content.text().length());
        add("\"", scalar.written());
    }

    private static @Nullable String escape(char c) {
        if (c == '"' || c == '\\' || c == '\n') {
            return c == '\n' ? "\\n" : "\\" + c;
        }
        boolean breaksYaml = Character.isISOControl(c) || c == 0x2028 || c == 0x2029 || c >= 0xfffe;
        return breaksYaml ? "\\u" + Integer.toHexString(0x10000 + c).substring(1) : null;
    }

    private void add(String piece, Span from) {
        text.add(Term.of(piece, from));
    }
}
