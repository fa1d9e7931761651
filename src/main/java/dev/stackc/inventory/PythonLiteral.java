package dev.stackc.inventory;

import dev.stackc.document.Node;
import dev.stackc.document.Nodes;
import dev.stackc.document.ScalarNode;
import dev.stackc.source.Fault;
import dev.stackc.source.Limit;
import dev.stackc.source.Span;
import dev.stackc.template.jinja.StringEscapes;
import dev.stackc.value.Bool;
import dev.stackc.value.Dict;
import dev.stackc.value.Int;
import dev.stackc.value.ListValue;
import dev.stackc.value.None;
import dev.stackc.value.Real;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.math.BigInteger;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a value of an INI inventory as Python's {@code literal_eval} does. Tuples and sets become lists. */
final class PythonLiteral {
    private static final Pattern NUMBER = Pattern.compile("([-+]?) *(?:(0[xX][0-9a-fA-F_]+|0[oO][0-7_]+|0[bB][01_]+)"
            + "|((?:[0-9][0-9_]*\\.[0-9_]*|\\.[0-9][0-9_]*)(?:[eE][-+]?[0-9]+)?|[0-9][0-9_]*[eE][-+]?[0-9]+)"
            + "|(0[0_]*|[1-9][0-9_]*))(?<!_)");

    private final String text;
    private int at;

    private PythonLiteral(String text) {
        this.text = text;
    }

    /** Null where the text is no literal, and Ansible keeps it as it is. */
    static @Nullable Value read(String text) {
        PythonLiteral reader = new PythonLiteral(text);
        Value value = reader.sequence(0, '#', false);
        return reader.next() == '#' ? value : null;
    }

    /** The node for a value as it reads at a span. */
    static Node node(String text, Span written) {
        Value value = read(text);
        if (value == null && text.equals(written.text())) {
            return ScalarNode.verbatim(written);
        }
        return Nodes.of(value != null ? value : Str.of(text), written);
    }

    /** The next character that is no space; the end counts as a comment's start. */
    private char next() {
        while (at < text.length() && Character.isWhitespace(text.charAt(at))) {
            at++;
        }
        return at < text.length() ? text.charAt(at) : '#';
    }

    private boolean take(char expected) {
        boolean found = next() == expected;
        at += found ? 1 : 0;
        return found;
    }

    /** Values with commas between them. One alone is itself, unless it stands in a list. */
    private @Nullable Value sequence(int depth, char close, boolean isList) {
        ListValue items = new ListValue();
        boolean comma = true;
        while (comma && next() != close) {
            Value item = value(depth + 1);
            if (item == null) {
                return null;
            }
            items.add(item);
            comma = take(',');
        }
        if (close == '#' ? items.size() == 0 : !take(close)) {
            return null;
        }
        return isList || comma || items.size() > 1 ? items : items.get(0);
    }

    private @Nullable Value value(int depth) {
        if (depth > Limit.NESTING.maximum()) {
            return null;
        }
        if (take('[')) {
            return sequence(depth, ']', true);
        }
        if (take('(')) {
            return sequence(depth, ')', false);
        }
        if (take('{')) {
            return braces(depth);
        }
        for (Value constant : List.<Value>of(Bool.TRUE, Bool.FALSE, None.NONE)) {
            if (text.startsWith(constant.repr(), at)) {
                at += constant.repr().length();
                return constant;
            }
        }
        return quoteAt() >= 0 ? strings() : number();
    }

    private @Nullable Value braces(int depth) {
        Dict dict = new Dict();
        boolean isSet = false;
        boolean comma = true;
        while (comma && next() != '}') {
            Value key = value(depth + 1);
            if (key == null || !Dict.isHashable(key)) {
                return null;
            }
            boolean alone = !take(':');
            Value item = alone ? key : value(depth + 1);
            if (item == null || (dict.size() > 0 && alone != isSet)) {
                return null;
            }
            isSet = alone;
            dict.put(key, item);
            comma = take(',');
        }
        return !take('}') ? null : isSet ? new ListValue(dict.iterate()) : dict;
    }

    /** Where the string that starts here has its quote, after any prefix; -1 where none starts. */
    private int quoteAt() {
        int quote = "rRuUbB".indexOf(next()) >= 0 ? at + 1 : at;
        return text.startsWith("\"", quote) || text.startsWith("'", quote) ? quote : -1;
    }

    /** Strings that follow each other are one. */
    private @Nullable Value strings() {
        StringBuilder joined = new StringBuilder();
        for (int open = quoteAt(); open >= 0; open = quoteAt()) {
            boolean raw = Character.toLowerCase(text.charAt(at)) == 'r';
            String quote = text.substring(open, open + 1);
            quote = text.startsWith(quote.repeat(3), open) ? quote.repeat(3) : quote;
            int close = open + quote.length();
            while (close < text.length() && !text.startsWith(quote, close)) {
                close += text.charAt(close) == '\\' ? 2 : 1;
            }
            if (close >= text.length()) {
                return null;
            }
            String content = text.substring(open + quote.length(), close);
            try {
                joined.append(raw ? content : StringEscapes.decode(content));
            } catch (Fault badEscape) {
                return null;
            }
            at = close + quote.length();
        }
        return Str.of(joined.toString());
    }

    private @Nullable Value number() {
        Matcher number = NUMBER.matcher(text).region(at, text.length());
        if (!number.lookingAt() || number.end() - at > 4000) {
            return null;
        }
        at = number.end();
        String sign = number.group(1);
        if (number.group(3) != null) {
            return Real.of(Double.parseDouble(sign + number.group(3).replace("_", "")));
        }
        String digits = number.group(2) != null ? number.group(2).substring(2) : number.group(4);
        int radix = number.group(2) == null
                ? 10
                : switch (Character.toLowerCase(number.group(2).charAt(1))) {
                    case 'x' -> 16;
                    case 'o' -> 8;
                    default -> 2;
                };
        return Int.of(new BigInteger(sign + digits.replace("_", ""), radix));
    }
}
