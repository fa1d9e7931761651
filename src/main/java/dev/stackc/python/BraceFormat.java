package dev.stackc.python;

import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.source.Limit;
import dev.stackc.value.Arguments;
import dev.stackc.value.Dict;
import dev.stackc.value.Int;
import dev.stackc.value.Origin;
import dev.stackc.value.Printing;
import dev.stackc.value.Str;
import dev.stackc.value.Subscript;
import dev.stackc.value.Undefined;
import dev.stackc.value.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Python's {@code str.format} and {@code str.format_map}. */
final class BraceFormat {
    private final List<Value> positional;
    private final Value named;
    private final boolean escapes;
    private int automatic;
    private boolean numbered;
    private @Nullable Diagnostic caveat;

    private BraceFormat(List<Value> positional, Value named, boolean escapes) {
        this.positional = positional;
        this.named = named;
        this.escapes = escapes;
    }

    static Str format(Str format, Arguments arguments) {
        Dict named = new Dict();
        arguments.named().forEach(named::put);
        return new BraceFormat(arguments.positional(), named, format.isMarkup()).run(format);
    }

    static Str formatMap(Str format, Value mapping) {
        return new BraceFormat(List.of(), mapping, format.isMarkup()).run(format);
    }

    private Str run(Str format) {
        Str text = format.withText(expand(format.text(), 0));
        return text.withOrigin(new Origin(null, caveat));
    }

    /** The conversions {@code s}, {@code r} and {@code a}. */
    static Str convert(Value value, char conversion) {
        return switch (conversion) {
            case 's' -> Str.from(value);
            case 'r' -> Str.of(value.repr());
            case 'a' -> Str.of(Printing.ascii(value.repr()));
            default -> throw Fault.evaluation("the conversion after ! must be s, r or a");
        };
    }

    private String expand(String text, int depth) {
        if (depth > 1 && text.contains("{")) {
            throw Fault.evaluation("the fields of a format are nested too deeply");
        }
        StringBuilder out = new StringBuilder();
        int at = 0;
        while (at < text.length()) {
            char c = text.charAt(at);
            boolean brace = c == '{' || c == '}';
            if (!brace || (at + 1 < text.length() && text.charAt(at + 1) == c)) {
                out.append(c);
                at += brace ? 2 : 1;
            } else {
                int end = closing(text, at);
                out.append(field(text.substring(at + 1, end), depth));
                Limit.STRING.check(out.length());
                at = end + 1;
            }
        }
        return out.toString();
    }

    private static int closing(String text, int start) {
        int open = 0;
        for (int i = start; i < text.length() && open >= 0; i++) {
            open += text.charAt(i) == '{' ? 1 : text.charAt(i) == '}' ? -1 : 0;
            if (open == 0) {
                return i;
            }
        }
        throw Fault.evaluation("the format has a brace without its partner").note("double a brace to print it");
    }

    private String field(String field, int depth) {
        int end = 0;
        while (end < field.length() && field.charAt(end) != '!' && field.charAt(end) != ':') {
            end = field.charAt(end) == '[' ? bracketEnd(field, end) : end + 1;
        }
        Value value = Undefined.require(resolve(field.substring(0, end)));
        if (caveat == null && end == field.length()) {
            caveat = value.origin().caveat();
        }
        if (field.startsWith("!", end)) {
            int colon = field.indexOf(':', end) < 0 ? field.length() : field.indexOf(':', end);
            value = convert(value, colon == end + 2 ? field.charAt(end + 1) : '?');
            end = colon;
        }
        String text = FormatSpec.format(value, expand(field.substring(Math.min(end + 1, field.length())), depth + 1));
        return escapes && !(value instanceof Str string && string.isMarkup()) ? Markup.escape(text) : text;
    }

    private Value resolve(String path) {
        int at = nameEnd(path, 0);
        Value value = argument(path.substring(0, at));
        while (at < path.length()) {
            boolean item = path.charAt(at) == '[';
            int end = item ? bracketEnd(path, at) : nameEnd(path, at + 1);
            String name = path.substring(at + 1, item ? end - 1 : end);
            Value found = item ? Subscript.item(value, key(name)) : Members.ownAttribute(value, name);
            if (found == null || (!item && path.charAt(at) != '.')) {
                throw Fault.evaluation(
                        value.describe() + " has no " + (item ? "item" : "attribute") + " \"" + name + "\"");
            }
            value = found;
            at = end;
        }
        return value;
    }

    private Value argument(String name) {
        Value key = name.isEmpty() ? Int.of(automatic++) : key(name);
        numbered |= key instanceof Int && !name.isEmpty();
        if (numbered && automatic > 0) {
            throw Fault.evaluation("a format cannot mix {} with numbered fields");
        }
        Value value = key instanceof Int index
                ? (index.toInt() < positional.size() ? positional.get(index.toInt()) : null)
                : Subscript.item(named, key);
        if (value == null) {
            throw Fault.evaluation("the format has no value for its field {" + key.str() + "}");
        }
        return value;
    }

    private static Value key(String name) {
        return Letters.holds("isdecimal", name) ? Int.parse(name, 10) : Str.of(name);
    }

    private static int nameEnd(String path, int start) {
        int end = start;
        while (end < path.length() && path.charAt(end) != '.' && path.charAt(end) != '[') {
            end++;
        }
        return end;
    }

    private static int bracketEnd(String path, int start) {
        int close = path.indexOf(']', start);
        if (close < 0) {
            throw Fault.evaluation("a field of the format has a [ that is not closed");
        }
        return close + 1;
    }
}
