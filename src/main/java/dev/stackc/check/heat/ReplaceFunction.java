package dev.stackc.check.heat;

import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.source.Limit;
import dev.stackc.source.Span;
import dev.stackc.source.Wording;
import dev.stackc.value.Numeric;
import dev.stackc.value.Str;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** {@code str_replace} and its strict forms. The result keeps a map to where each part was written. */
final class ReplaceFunction {
    private ReplaceFunction() {}

    static Term apply(Invocation call) {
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
        Map<String, Str> replacements = new LinkedHashMap<>();
        for (Map.Entry<String, Term.Field> param : params.fields().entrySet()) {
            Term value = param.getValue().value();
            if (param.getKey().isEmpty()) {
                return call.refuse(Site.Reach.RESOLVED, param.getValue().key(), "cannot replace an empty string");
            }
            if (!call.version().isAtLeast(Version.LIBERTY)
                    && (value instanceof Term.Items || value instanceof Term.Fields)) {
                return call.fail(
                        value,
                        "takes " + value.describe() + " in its params only from heat_template_version "
                                + Version.LIBERTY.date() + " on");
            }
            if (call.name().equals("str_replace_vstrict") && isEmpty(value)) {
                return call.refuse(Site.Reach.RESOLVED, param.getValue().key(), "takes no empty value");
            }
            replacements.put(param.getKey(), TextFunctions.printed(value));
        }
        if (!(template instanceof Term.Scalar text) || !(params instanceof Term.Fields)) {
            return call.unknown(Shape.STRING);
        }
        Set<String> unmatched = new HashSet<>();
        Str result = replace(text.mapped(), replacements, unmatched, call.span());
        for (Map.Entry<String, Term.Field> param : params.fields().entrySet()) {
            if (!call.name().equals("str_replace") && template.known() != null && unmatched.contains(param.getKey())) {
                String problem = "does not find " + Wording.quote(param.getKey()) + " in its template";
                call.refuse(Site.Reach.RESOLVED, param.getValue().key(), problem);
            }
        }
        return Term.of(result, call.span());
    }

    private static boolean isEmpty(Term value) {
        return value.truthy() == Truth.FALSE && !(value.known() instanceof Numeric);
    }

    /** Replaces the longest keys first, and adds those that it does not find to {@code unmatched}. */
    static Str replace(Str template, Map<String, Str> replacements, Set<String> unmatched, Span span) {
        NavigableMap<Integer, Set<String>> byLength = new TreeMap<>();
        for (String key : replacements.keySet()) {
            byLength.computeIfAbsent(key.length(), length -> new TreeSet<>()).add(key);
        }
        BitSet taken = new BitSet();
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
        List<Str> parts = new ArrayList<>();
        int done = 0;
        for (Map.Entry<Integer, String> match : matches.entrySet()) {
            parts.add(template.substring(done, match.getKey()));
            parts.add(replacements.getOrDefault(match.getValue(), Str.EMPTY));
            done = match.getKey() + match.getValue().length();
        }
        parts.add(template.substring(done, text.length()));
        return Str.concat(parts, span);
    }
}
