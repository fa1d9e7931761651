package dev.stackc.stack.heat;

import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.source.Limit;
import dev.stackc.source.Span;
import dev.stackc.source.Wording;
import dev.stackc.stack.Shape;
import dev.stackc.stack.Term;
import dev.stackc.stack.TextBuilder;
import dev.stackc.stack.Truth;
import dev.stackc.stack.heat.template.Version;
import dev.stackc.value.Numeric;
import dev.stackc.value.Str;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** {@code str_replace} and its strict forms. The result keeps a map to where each part was written. */
final class ReplaceFunction {
    private ReplaceFunction() {}

    static Term apply(FunctionCall call) {
        Term template = call.arguments().get("template");
        Term params = call.arguments().get("params");
        Node writtenParams = call.written().get("params");
        if (writtenParams == null || call.written().get("template") == null) {
            return call.malformed("a mapping of \"template\" and \"params\"");
        }
        if (!(writtenParams instanceof MapNode)) {
            return call.malformed("a mapping as \"params\"");
        }
        if (template == null
                || params == null
                || !call.expect(template, Shape.STRING, "its template")
                || !call.expect(params, Shape.MAP, "its params")) {
            return call.unknown(Shape.ANY);
        }
        Map<String, Term> replacements = new LinkedHashMap<>();
        for (Map.Entry<String, Term.Field> param : params.fields().entrySet()) {
            Term value = param.getValue().value();
            if (param.getKey().isEmpty()) {
                return call.refuse(Position.Reach.RESOLVED, param.getValue().key(), "cannot replace an empty string");
            }
            if (!call.version().isAtLeast(Version.LIBERTY)
                    && (value instanceof Term.Items || value instanceof Term.Fields)) {
                return call.fail(
                        value,
                        "takes " + value.describe() + " in its params only from heat_template_version "
                                + Version.LIBERTY.date() + " on");
            }
            if (call.name().equals("str_replace_vstrict") && isEmpty(value)) {
                return call.refuse(Position.Reach.RESOLVED, param.getValue().key(), "takes no empty value");
            }
            replacements.put(param.getKey(), value);
        }
        if (!(template instanceof Term.Scalar text) || !(params instanceof Term.Fields)) {
            return call.unknown(Shape.STRING);
        }
        Set<String> unmatched = new HashSet<>();
        Term result = replace(text, replacements, unmatched, call.span());
        for (Map.Entry<String, Term.Field> param : params.fields().entrySet()) {
            if (!call.name().equals("str_replace") && template.known() != null && unmatched.contains(param.getKey())) {
                String problem = "does not find " + Wording.quote(param.getKey()) + " in its template";
                call.refuse(Position.Reach.RESOLVED, param.getValue().key(), problem);
            }
        }
        return result;
    }

    private static boolean isEmpty(Term value) {
        return value.truthy() == Truth.FALSE && !(value.known() instanceof Numeric);
    }

    /** Replaces the longest keys first, and adds those that it does not find to {@code unmatched}. */
    static Term.Scalar replace(Term.Scalar source, Map<String, Term> replacements, Set<String> unmatched, Span span) {
        Str template = source.mapped();
        NavigableMap<Integer, Set<String>> byLength = new TreeMap<>();
        for (String key : replacements.keySet()) {
            byLength.computeIfAbsent(key.length(), length -> new TreeSet<>()).add(key);
        }
        BitSet taken = new BitSet();
        for (Term.Gap gap : source.gaps()) {
            taken.set(gap.offset(), gap.end());
        }
        Map<Integer, String> matches = new TreeMap<>();
        String text = template.text();
        Limit.STEPS.check((long) text.length() * replacements.size() / 16);
        for (Set<String> keys : byLength.descendingMap().values()) {
            for (String key : keys) {
                int before = matches.size();
                for (int at = text.indexOf(key); at >= 0; at = text.indexOf(key, at + 1)) {
                    if (taken.get(at, at + key.length()).isEmpty()) {
                        Limit.PIECES.check(matches.size());
                        taken.set(at, at + key.length());
                        matches.put(at, key);
                    }
                }
                if (matches.size() == before) {
                    unmatched.add(key);
                }
            }
        }
        TextBuilder result = new TextBuilder(span);
        Map<String, Term> printed = new HashMap<>();
        int done = 0;
        for (Map.Entry<Integer, String> match : matches.entrySet()) {
            result.add(source, template, done, match.getKey());
            result.add(printed.computeIfAbsent(
                    match.getValue(), key -> TextFunctions.printed(Objects.requireNonNull(replacements.get(key)))));
            done = match.getKey() + match.getValue().length();
        }
        return result.add(source, template, done, text.length()).build();
    }
}
