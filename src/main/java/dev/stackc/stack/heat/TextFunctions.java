package dev.stackc.stack.heat;

import dev.stackc.document.ListNode;
import dev.stackc.filter.encoding.JsonDump;
import dev.stackc.source.Limit;
import dev.stackc.source.Wording;
import dev.stackc.stack.Shape;
import dev.stackc.stack.Term;
import dev.stackc.stack.TextBuilder;
import dev.stackc.stack.Truth;
import dev.stackc.stack.heat.catalog.HeatScalars;
import dev.stackc.stack.heat.template.Version;
import dev.stackc.value.Numeric;
import dev.stackc.value.Value;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Pattern;

/** The functions that join, split or make strings. */
public final class TextFunctions {

    private TextFunctions() {}

    /** A value as Heat puts it into a text: nothing for a null, and JSON for a collection. */
    static Term printed(Term term) {
        if (term.isNull()) {
            return Term.of("", term.span());
        }
        Value whole = term instanceof Term.Scalar || term.isSensitive() ? null : term.whole();
        JsonDump.Layout sorted = new JsonDump.Layout(null, ", ", ": ", true, true, true);
        return whole == null
                ? term
                : Term.of(JsonDump.write(whole, JsonDump.Dialect.PYTHON, sorted, new ArrayList<>()), term.span());
    }

    static Term join(FunctionCall call) {
        boolean several = call.version().isAtLeast(Version.LIBERTY);
        List<Term> arguments = call.arguments().items();
        if (!(call.written() instanceof ListNode) || arguments.size() < 2 || (arguments.size() > 2 && !several)) {
            return call.malformed("a list of a delimiter and " + (several ? "one or more lists" : "one list"));
        }
        if (!call.expect(arguments.get(0), Shape.STRING, "its delimiter")) {
            return call.unknown(Shape.ANY);
        }
        Term delimiter = arguments.get(0);
        TextBuilder text = new TextBuilder(call.span());
        boolean first = true;
        for (Term list : arguments.subList(1, arguments.size())) {
            if (list.isNull() || (several && list.truthy() == Truth.FALSE)) {
                continue;
            }
            if (!call.expect(list, Shape.LIST, "what to join")) {
                return call.unknown(Shape.ANY);
            }
            for (Term item : list instanceof Term.Unknown
                    ? List.<Term>of(new Term.Unknown(list.span(), Shape.ANY, call.name(), List.of(delimiter, list)))
                    : list.items()) {
                boolean collection = item instanceof Term.Items || item instanceof Term.Fields;
                if (!item.isNull() && !(several && collection) && !call.expect(item, Shape.STRING, "each item")) {
                    return call.unknown(Shape.ANY);
                }
                (first ? text : text.add(delimiter)).add(printed(item));
                first = false;
            }
        }
        return text.build();
    }

    static Term split(FunctionCall call) {
        List<Term> arguments = call.arguments().items();
        if (call.arguments() instanceof Term.Unknown) {
            return call.unknown(Shape.ANY);
        }
        if (arguments.size() < 2) {
            return call.malformed("a list of a delimiter, a string and perhaps an index");
        }
        Term subject = arguments.get(1);
        if (subject.isNull() || !call.expect(subject, Shape.STRING, "what to split")) {
            return call.unknown(Shape.ANY);
        }
        Value position = arguments.size() > 2 ? arguments.get(2).known() : null;
        Numeric index = position == null ? null : HeatScalars.wholeNumber(position);
        if (position != null && index == null) {
            return call.fail(arguments.get(2), "needs a whole number as its index");
        }
        String delimiter = arguments.get(0).text();
        String text = subject.text();
        if (delimiter == null || delimiter.isEmpty() || text == null || (arguments.size() > 2 && index == null)) {
            return call.unknown(Shape.ANY);
        }
        Limit.ITEMS.check(text.length() / 2);
        List<Term> parts = new ArrayList<>();
        for (String part : text.split(Pattern.quote(delimiter), -1)) {
            Term piece = Term.of(part, call.span());
            parts.add(subject.isSensitive() ? piece.hiddenAt(call.span()) : piece);
        }
        if (index == null) {
            return new Term.Items(call.span(), parts);
        }
        return index.toDouble() >= -parts.size() && index.toDouble() < parts.size()
                ? parts.get(Math.floorMod(index.toInt(), parts.size()))
                : call.fail(
                        arguments.get(2), "has no part " + index + ", since the string splits into " + parts.size());
    }

    static Term digest(FunctionCall call) {
        List<Term> arguments = call.arguments().items();
        if (call.arguments() instanceof Term.Unknown) {
            return call.unknown(Shape.ANY);
        }
        if (arguments.size() != 2
                || !arguments.get(0).mayBe(Shape.STRING)
                || !arguments.get(1).mayBe(Shape.STRING)) {
            return call.fail(call.arguments(), "takes a list of an algorithm and a string");
        }
        String algorithm = arguments.get(0).text();
        // Which ones exist depends on the server's OpenSSL, so this is the union.
        if (algorithm != null
                && !algorithm.matches("(?i)md[45]|md5-sha1|mdc2|sm3|ripemd160|whirlpool|blake2[bs]|shake_(128|256)"
                        + "|sha1|sha(3_)?(224|256|384|512)|sha512_(224|256)")) {
            return call.fail(arguments.get(0), "has no algorithm " + Wording.quote(algorithm));
        }
        String text = arguments.get(1).text();
        if (algorithm == null || text == null) {
            return call.unknown(Shape.STRING);
        }
        try {
            MessageDigest digest = MessageDigest.getInstance(
                    algorithm.replaceFirst("(?i)^sha(?=\\d+$)", "SHA-").replace("3_", "3-"));
            return Term.of(
                    HexFormat.of().formatHex(digest.digest(text.getBytes(StandardCharsets.ISO_8859_1))), call.span());
        } catch (NoSuchAlgorithmException onlyInOpenSsl) {
            return call.unknown(Shape.STRING);
        }
    }
}
