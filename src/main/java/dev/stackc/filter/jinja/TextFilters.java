package dev.stackc.filter.jinja;

import dev.stackc.filter.Call;
import dev.stackc.filter.Family;
import dev.stackc.filter.Signatures;
import dev.stackc.python.Conversions;
import dev.stackc.python.DictMethods;
import dev.stackc.python.Letters;
import dev.stackc.python.Markup;
import dev.stackc.python.PercentFormat;
import dev.stackc.python.Splitting;
import dev.stackc.python.StringMethods;
import dev.stackc.source.Fault;
import dev.stackc.value.Arguments;
import dev.stackc.value.Arithmetic;
import dev.stackc.value.Dict;
import dev.stackc.value.Int;
import dev.stackc.value.Parameters;
import dev.stackc.value.Str;
import dev.stackc.value.Tuple;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.List;

/** The filters that reshape text. {@code indent} and {@code trim} keep its source map. */
final class TextFilters implements Family {
    private static final Signatures SIGNATURES = new Signatures(
            "capitalize",
            "center(width)",
            "format(*values, **names)",
            "indent(width, first, blank)",
            "lower",
            "replace(old, new, count)",
            "title",
            "trim(chars)",
            "truncate(length, killwords, end, leeway)",
            "upper",
            "wordcount",
            "wordwrap(width, break_long_words, wrapstring, break_on_hyphens)");

    @Override
    public Signatures signatures() {
        return SIGNATURES;
    }

    @Override
    public Value call(Call call) {
        Str text = Str.from(call.input());
        return switch (call.name()) {
            case "capitalize", "lower", "upper" -> {
                call.bind();
                yield text.withText(Letters.recase(call.name(), text.text()));
            }
            case "center" -> StringMethods.center(text, call.bind().integer("width", 80), " ");
            case "format" -> format(text, call.arguments());
            case "indent" -> indent(call, call.bind());
            case "replace" -> replace(call, text, call.bind());
            case "title" -> Str.of(title(Str.from(call.sole()).text()));
            case "trim" -> Splitting.strip(text, call.bind().optionalString("chars"), true, true);
            case "truncate" -> truncate(call, call.bind());
            case "wordcount" -> Int.of(countWords(Str.from(call.sole()).text()));
            case "wordwrap" -> WordWrap.apply(call);
            default -> throw call.unanswered();
        };
    }

    private static Value format(Str format, Arguments arguments) {
        if (arguments.named().isEmpty()) {
            return PercentFormat.format(format, new Tuple(arguments.positional()));
        }
        if (!arguments.positional().isEmpty()) {
            throw Fault.evaluation("format takes its values by position or by name, not both");
        }
        return PercentFormat.format(format, DictMethods.update(new Dict(), "format", arguments));
    }

    private static Value indent(Call call, Parameters given) {
        if (!(call.input() instanceof Str text)) {
            throw call.wrongInput("a string");
        }
        Value width = given.get("width", Int.of(4));
        Str margin = Str.of(
                width instanceof Str
                        ? width.str()
                        : Arithmetic.apply("*", Str.of(" "), Int.of(given.integer("width", 4)))
                                .str());
        Str newline = Str.of("\n");
        boolean blank = given.flag("blank", false);
        List<Str> parts = new ArrayList<>();
        for (Str line : Splitting.lines(Str.concat(List.of(text, newline), call.site()), false)) {
            boolean first = parts.isEmpty();
            if (!first) {
                parts.add(newline);
            }
            if (first ? given.flag("first", false) : blank || line.truthy()) {
                parts.add(margin);
            }
            parts.add(line);
        }
        Str indented = Str.concat(parts, call.site());
        return text.isMarkup() ? indented.asMarkup() : indented;
    }

    private static Value replace(Call call, Str text, Parameters given) {
        Str old = Str.from(given.get("old"));
        Str replacement = Str.from(given.get("new"));
        int count = given.optional("count") == null ? -1 : given.integer("count");
        if (call.host().escapes() && (text.isMarkup() || old.isMarkup() || replacement.isMarkup())) {
            return Str.markup(StringMethods.replace(
                    Markup.escape(text).text(),
                    old.text(),
                    Markup.escape(replacement).text(),
                    count));
        }
        return Str.of(StringMethods.replace(text.text(), old.text(), replacement.text(), count));
    }

    /** Unlike Python's method, it starts a word only after white space, a hyphen or an opening bracket. */
    private static String title(String text) {
        StringBuilder out = new StringBuilder(text.length());
        int start = 0;
        for (int end = 0; end <= text.length(); end++) {
            if (end == text.length() || Letters.isSpace(text.charAt(end)) || "-({[<".indexOf(text.charAt(end)) >= 0) {
                int second = start == end ? end : text.offsetByCodePoints(start, 1);
                out.append(Letters.upper(text.substring(start, second)))
                        .append(Letters.lower(text.substring(second, end)))
                        .append(text, end, Math.min(end + 1, text.length()));
                start = end + 1;
            }
        }
        return out.toString();
    }

    private static Value truncate(Call call, Parameters given) {
        int length = given.integer("length", 255);
        Str end = Str.of(given.string("end", "..."));
        int leeway = given.optional("leeway") == null ? 5 : given.integer("leeway");
        if (length < end.length() || leeway < 0) {
            throw Fault.evaluation("truncate needs a length that holds its end mark, and a leeway of 0 or more");
        }
        int size = Conversions.length(call.input());
        if (size >= 0 && size <= (long) length + leeway) {
            return call.input();
        }
        String text = call.inputString();
        String kept = text.substring(0, text.offsetByCodePoints(0, length - end.length()));
        int cut = given.flag("killwords", false) || !kept.contains(" ") ? kept.length() : kept.lastIndexOf(' ');
        return Markup.concat(List.of(Str.from(call.input()).substring(0, cut), end), call.site());
    }

    private static int countWords(String text) {
        int words = 0;
        boolean inWord = false;
        for (int i = 0; i < text.length(); i = text.offsetByCodePoints(i, 1)) {
            boolean letter = Letters.isWord(text.codePointAt(i));
            words += letter && !inWord ? 1 : 0;
            inWord = letter;
        }
        return words;
    }
}
