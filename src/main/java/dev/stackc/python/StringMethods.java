package dev.stackc.python;

import dev.stackc.source.Fault;
import dev.stackc.source.Limit;
import dev.stackc.value.Arguments;
import dev.stackc.value.Bool;
import dev.stackc.value.Bytes;
import dev.stackc.value.Int;
import dev.stackc.value.ListValue;
import dev.stackc.value.Parameters;
import dev.stackc.value.Str;
import dev.stackc.value.TextSearch;
import dev.stackc.value.Tuple;
import dev.stackc.value.Value;
import java.util.List;
import java.util.Set;

/** The methods of Python's {@code str}, and those that markup adds. */
public final class StringMethods {
    static final Set<String> NAMES = Set.of(
            "capitalize",
            "casefold",
            "center",
            "count",
            "encode",
            "endswith",
            "expandtabs",
            "find",
            "format",
            "format_map",
            "index",
            "isalnum",
            "isalpha",
            "isascii",
            "isdecimal",
            "isdigit",
            "isidentifier",
            "islower",
            "isnumeric",
            "isprintable",
            "isspace",
            "istitle",
            "isupper",
            "join",
            "ljust",
            "lower",
            "lstrip",
            "maketrans",
            "partition",
            "removeprefix",
            "removesuffix",
            "replace",
            "rfind",
            "rindex",
            "rjust",
            "rpartition",
            "rsplit",
            "rstrip",
            "split",
            "splitlines",
            "startswith",
            "strip",
            "swapcase",
            "title",
            "translate",
            "upper",
            "zfill");
    static final Set<String> OF_MARKUP = Set.of("striptags", "unescape");

    private StringMethods() {}

    static Value call(Str self, String name, Arguments arguments) {
        String text = self.text();
        return switch (name) {
            case "split", "rsplit" -> split(self, name, arguments.bind(name, "sep", "maxsplit"));
            case "splitlines" ->
                new ListValue(
                        Splitting.lines(self, arguments.bind(name, "keepends").flag("keepends", false)));
            case "strip", "lstrip", "rstrip" ->
                Splitting.strip(
                        self,
                        arguments.bindPositional(name, "chars").optionalString("chars"),
                        !name.equals("rstrip"),
                        !name.equals("lstrip"));
            case "partition", "rpartition" ->
                Splitting.partition(self, arguments.bindPositional(name, "sep").string("sep"), name.startsWith("r"));
            case "startswith", "endswith", "count", "find", "rfind", "index", "rindex" ->
                search(self, name, arguments.bindPositional(name, "sub", "start", "end"));
            case "removeprefix", "removesuffix" ->
                remove(self, name, arguments.bindPositional(name, "affix").string("affix"));
            case "replace" -> replace(self, arguments.bindPositional(name, "old", "new", "count"));
            case "join" -> join(self, arguments.bindPositional(name, "iterable").get("iterable"));
            case "center", "ljust", "rjust" -> justify(self, name, arguments.bindPositional(name, "width", "fillchar"));
            case "zfill" ->
                self.withText(
                        zeroFill(text, arguments.bindPositional(name, "width").integer("width")));
            case "expandtabs" ->
                self.withText(expandTabs(text, arguments.bind(name, "tabsize").integer("tabsize", 8)));
            case "format" -> BraceFormat.format(self, arguments);
            case "format_map" ->
                BraceFormat.formatMap(
                        self, arguments.bindPositional(name, "mapping").get("mapping"));
            case "encode" -> encode(text, arguments.bind(name, "encoding", "errors"));
            case "maketrans" -> Translation.table(arguments.bindPositional(name, "x", "y", "z"));
            case "translate" ->
                self.withText(Translation.apply(
                        text, arguments.bindPositional(name, "table").get("table")));
            default -> {
                arguments.bind(name);
                if (OF_MARKUP.contains(name)) {
                    yield Str.of(name.equals("unescape") ? Entities.decode(text) : Entities.stripTags(text));
                }
                yield name.startsWith("is")
                        ? Bool.of(Letters.holds(name, text))
                        : self.withText(Letters.recase(name, text));
            }
        };
    }

    private static Value split(Str self, String name, Parameters given) {
        String separator = given.optionalString("sep");
        int count = given.integer("maxsplit", -1);
        return new ListValue(
                name.equals("split")
                        ? Splitting.split(self, separator, count)
                        : Splitting.splitFromEnd(self, separator, count));
    }

    private static Value search(Str self, String name, Parameters given) {
        int length = self.length();
        int start = Math.max(0, bound(given, "start", 0, length));
        int end = Math.max(0, Math.min(length, bound(given, "end", length, length)));
        String text = self.text();
        // Not even the empty string is found in a window that ends before it starts.
        String window =
                start > end ? null : text.substring(text.offsetByCodePoints(0, start), text.offsetByCodePoints(0, end));
        if (name.endsWith("with")) {
            Value wanted = given.get("sub");
            for (Value affix : wanted instanceof Tuple ? wanted.iterate() : List.of(wanted)) {
                if (!(affix instanceof Str)) {
                    throw Fault.evaluation(name + " needs a string or a tuple of strings, not " + affix.describe());
                }
                if (window != null
                        && (name.equals("startswith")
                                ? window.startsWith(affix.str())
                                : window.endsWith(affix.str()))) {
                    return Bool.TRUE;
                }
            }
            return Bool.FALSE;
        }
        String part = given.string("sub");
        if (name.equals("count")) {
            return Int.of(window == null ? 0 : count(window, part));
        }
        if (window != null) {
            int found = name.startsWith("r")
                    ? TextSearch.last(window, part, window.length())
                    : TextSearch.first(window, part, 0);
            if (found >= 0) {
                return Int.of((long) start + window.codePointCount(0, found));
            }
        }
        if (name.endsWith("index")) {
            throw Fault.evaluation(name + " did not find the substring");
        }
        return Int.of(-1);
    }

    private static int bound(Parameters given, String name, int fallback, int length) {
        int index = given.optional(name) == null ? fallback : given.integer(name);
        return index < 0 ? index + length : index;
    }

    private static int count(String text, String part) {
        if (part.isEmpty()) {
            return text.codePointCount(0, text.length()) + 1;
        }
        int count = 0;
        for (int at = TextSearch.first(text, part, 0); at >= 0; at = TextSearch.first(text, part, at + part.length())) {
            count++;
        }
        return count;
    }

    private static Str remove(Str self, String name, String affix) {
        int length = self.text().length();
        if (name.equals("removeprefix")) {
            return self.text().startsWith(affix) ? self.substring(affix.length(), length) : self;
        }
        return self.text().endsWith(affix) ? self.substring(0, length - affix.length()) : self;
    }

    private static Str replace(Str self, Parameters given) {
        String replacement = self.isMarkup() ? Markup.escape(given.get("new")).text() : given.string("new");
        return self.withText(replace(self.text(), given.string("old"), replacement, given.integer("count", -1)));
    }

    /** Python's {@code replace}. A negative count sets no bound. */
    public static String replace(String text, String old, String replacement, int count) {
        StringBuilder out = new StringBuilder();
        int done = 0;
        int at = TextSearch.first(text, old, 0);
        for (int made = 0; at >= 0 && made != count; made++) {
            out.append(text, done, at).append(replacement);
            Limit.STRING.check(out.length());
            done = at + old.length();
            if (old.isEmpty()) {
                at = at < text.length() ? text.offsetByCodePoints(at, 1) : -1;
            } else {
                at = TextSearch.first(text, old, done);
            }
        }
        return out.append(text, done, text.length()).toString();
    }

    private static Str join(Str self, Value items) {
        StringBuilder out = new StringBuilder();
        String separator = "";
        for (Value item : items.iterate()) {
            if (!(item instanceof Str) && !self.isMarkup()) {
                throw Fault.evaluation("the join method needs strings, not " + item.describe())
                        .note("the join filter takes any values");
            }
            out.append(separator).append(self.isMarkup() ? Markup.escape(item).text() : item.str());
            Limit.STRING.check(out.length());
            separator = self.text();
        }
        return self.withText(out.toString());
    }

    private static Str justify(Str self, String name, Parameters given) {
        String fill = given.string("fillchar", " ");
        if (fill.codePointCount(0, fill.length()) != 1) {
            throw Fault.evaluation(name + " fills with exactly one character");
        }
        int width = given.integer("width");
        return name.equals("center")
                ? center(self, width, fill)
                : self.withText(FormatSpec.pad(self.text(), width, fill, name.equals("ljust") ? '<' : '>'));
    }

    /** Python's {@code center}, which puts an odd space on the left where the width is odd too. */
    public static Str center(Str self, int width, String fill) {
        Limit.STRING.check(width);
        int margin = Math.max(0, Math.max(0, width) - self.length());
        int left = margin / 2 + (margin & width & 1);
        return self.withText(fill.repeat(left) + self.text() + fill.repeat(margin - left));
    }

    private static String zeroFill(String text, int width) {
        int sign = text.startsWith("-") || text.startsWith("+") ? 1 : 0;
        return text.substring(0, sign) + FormatSpec.pad(text.substring(sign), Math.max(0, width) - sign, "0", '>');
    }

    private static String expandTabs(String text, int size) {
        StringBuilder out = new StringBuilder();
        int column = 0;
        for (int i = 0; i < text.length(); i = text.offsetByCodePoints(i, 1)) {
            int c = text.codePointAt(i);
            if (c != '\t') {
                out.appendCodePoint(c);
                column = c == '\n' || c == '\r' ? 0 : column + 1;
            } else if (size > 0) {
                Limit.STRING.check((long) out.length() + size);
                out.append(" ".repeat(size - column % size));
                column = 0;
            }
        }
        return out.toString();
    }

    private static Bytes encode(String text, Parameters given) {
        String encoding = given.string("encoding", "utf-8");
        String errors = given.string("errors", "strict");
        if (encoding.equalsIgnoreCase("ascii") && (errors.equals("ignore") || errors.equals("replace"))) {
            return Bytes.encode(text.replaceAll("\\P{ASCII}", errors.equals("ignore") ? "" : "?"), encoding);
        }
        return Bytes.encode(text, encoding);
    }
}
