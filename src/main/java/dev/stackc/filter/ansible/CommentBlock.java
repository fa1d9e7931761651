package dev.stackc.filter.ansible;

import dev.stackc.filter.Call;
import dev.stackc.source.Fault;
import dev.stackc.source.Limit;
import dev.stackc.value.Arithmetic;
import dev.stackc.value.Int;
import dev.stackc.value.Numeric;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.util.HashMap;
import java.util.Map;

/** The {@code comment} filter: a style's marks, each of which a keyword can replace. */
final class CommentBlock {
    private final Map<String, Value> options = new HashMap<>();

    CommentBlock(Call call) {
        options.putAll(call.arguments().named());
        switch (call.bind().string("style", "plain")) {
            case "plain" -> style("", "# ", "");
            case "erlang" -> style("", "% ", "");
            case "c" -> style("", "// ", "");
            case "cblock" -> style("/*", " * ", " */");
            case "xml" -> style("<!--", " - ", "-->");
            default -> throw Fault.evaluation("the style of a comment must be plain, erlang, c, cblock or xml");
        }
    }

    private void style(String beginning, String decoration, String end) {
        options.putIfAbsent("beginning", Str.of(beginning));
        options.putIfAbsent("decoration", Str.of(decoration));
        options.putIfAbsent("end", Str.of(end));
    }

    String around(String text) {
        String newline = string("newline", "\n");
        String decoration = string("decoration", "");
        String bare = decoration.stripTrailing();
        String beginning = optional("beginning", "");
        String prefix = optional("prefix", bare);
        String end = optional("end", "");
        long lines = text.chars()
                .filter(c -> newline.isEmpty() || c == newline.charAt(0))
                .count();
        Limit.STRING.check(text.length() + lines * decoration.length());
        return (beginning.isEmpty() ? "" : beginning + newline)
                + (prefix.isEmpty() ? "" : repeat(prefix.equals(newline) ? newline : prefix + newline, "prefix_count"))
                + (decoration + text.replace(newline, newline + decoration))
                        .replace(decoration + newline, bare + newline)
                + repeat(newline + string("postfix", bare), "postfix_count")
                + (end.isEmpty() ? "" : newline + end);
    }

    private String string(String name, String fallback) {
        if (!(options.getOrDefault(name, Str.of(fallback)) instanceof Str string)) {
            throw Fault.evaluation("the argument \"" + name + "\" of comment must be a string");
        }
        return string.text();
    }

    /** A mark that any false value turns off. */
    private String optional(String name, String fallback) {
        Value mark = options.getOrDefault(name, Str.of(fallback));
        return mark.truthy() ? mark.str() : "";
    }

    private String repeat(String line, String name) {
        Value count = options.getOrDefault(name, Int.of(1));
        if (name.equals("prefix_count")
                && count instanceof Str digits
                && digits.text().matches("\\d+")) {
            count = Int.parse(digits.text(), 10);
        }
        if (!(count instanceof Numeric number) || !number.isIntegral()) {
            throw Fault.evaluation("the argument \"" + name + "\" of comment must be an integer");
        }
        return Arithmetic.apply("*", Str.of(line), count).str();
    }
}
