package dev.stackc.check.heat;

import dev.stackc.document.ListNode;
import dev.stackc.document.MapNode;
import dev.stackc.source.Limit;
import dev.stackc.source.Placeholder;
import dev.stackc.source.Wording;
import dev.stackc.value.Numeric;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The functions that join, split or make strings. */
final class TextFunctions {
    private static final List<String> URL_PARTS =
            List.of("scheme", "username", "password", "host", "port", "path", "query", "fragment");

    private TextFunctions() {}

    /** A value as Heat puts it into a text, with a map to where it was written. */
    static Str printed(Term term) {
        if (term instanceof Term.Scalar scalar) {
            return term.isNull() ? Str.EMPTY : scalar.mapped();
        }
        Value whole = Json.value(term);
        return Term.of(Str.of(whole == null ? Placeholder.UNKNOWN : Json.dump(whole)), term.span())
                .mapped();
    }

    static Term join(Invocation call) {
        boolean several = call.version().isAtLeast(Version.LIBERTY);
        List<Term> arguments = call.arguments().items();
        if (!(call.written() instanceof ListNode) || arguments.size() < 2 || (arguments.size() > 2 && !several)) {
            return call.malformed("a list of a delimiter and " + (several ? "one or more lists" : "one list"));
        }
        if (!call.expect(arguments.get(0), Shape.STRING, "its delimiter")) {
            return call.unknown(Shape.ANY);
        }
        Str delimiter = printed(arguments.get(0));
        List<Str> parts = new ArrayList<>();
        for (Term list : arguments.subList(1, arguments.size())) {
            if (list.isNull() || (several && list.truthy() == Truth.FALSE)) {
                continue;
            }
            if (!call.expect(list, Shape.LIST, "what to join")) {
                return call.unknown(Shape.ANY);
            }
            for (Term item : list instanceof Term.Unknown ? List.of(Term.unknown(list.span())) : list.items()) {
                boolean collection = item instanceof Term.Items || item instanceof Term.Fields;
                if (!item.isNull() && !(several && collection) && !call.expect(item, Shape.STRING, "each item")) {
                    return call.unknown(Shape.ANY);
                }
                parts.add(parts.isEmpty() ? Str.EMPTY : delimiter);
                parts.add(printed(item));
            }
        }
        return Term.of(Str.concat(parts, call.span()), call.span());
    }

    static Term split(Invocation call) {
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
        Numeric index = position == null ? null : Conversions.wholeNumber(position);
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
            parts.add(Term.of(Str.of(part), call.span()));
        }
        if (index == null) {
            return new Term.Items(call.span(), parts);
        }
        return index.toDouble() >= -parts.size() && index.toDouble() < parts.size()
                ? parts.get(Math.floorMod(index.toInt(), parts.size()))
                : call.fail(
                        arguments.get(2), "has no part " + index + ", since the string splits into " + parts.size());
    }

    static Term digest(Invocation call) {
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
        return call.unknown(Shape.STRING);
    }

    static Term url(Invocation call) {
        if (!(call.written() instanceof MapNode) || !(call.arguments() instanceof Term.Fields)) {
            return call.refuse(Site.Reach.VALIDATED, call.span(), "takes a mapping of the parts of a URL");
        }
        for (Map.Entry<String, Term.Field> part : call.arguments().fields().entrySet()) {
            Term value = part.getValue().value();
            String problem = urlProblem(part.getKey(), value);
            if (problem != null) {
                boolean literal =
                        !(call.written().get(part.getKey()) instanceof MapNode) || !URL_PARTS.contains(part.getKey());
                call.refuse(
                        literal ? Site.Reach.VALIDATED : Site.Reach.RESOLVED,
                        part.getValue().key(),
                        problem);
            }
        }
        return call.unknown(Shape.STRING);
    }

    private static @Nullable String urlProblem(String part, Term value) {
        if (!URL_PARTS.contains(part)) {
            return "has no part " + Wording.quote(part);
        }
        if (part.equals("port")) {
            Value known = value.known();
            Numeric port = known == null ? null : Conversions.wholeNumber(known);
            boolean valid = port != null && port.toDouble() >= 1 && port.toDouble() <= 65_535;
            return known == null || valid ? null : "needs a port from 1 to 65535";
        }
        Shape shape = part.equals("query") ? Shape.MAP : Shape.STRING;
        return value.mayBe(shape) ? null : "needs " + shape.phrase() + " as " + Wording.quote(part);
    }
}
