package dev.stackc.stack.heat;

import dev.stackc.document.MapNode;
import dev.stackc.source.Wording;
import dev.stackc.stack.Shape;
import dev.stackc.stack.Term;
import dev.stackc.stack.heat.catalog.HeatScalars;
import dev.stackc.value.Dict;
import dev.stackc.value.Numeric;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** {@code make_url}. */
final class UrlFunction {
    private static final List<String> PARTS =
            List.of("scheme", "username", "password", "host", "port", "path", "query", "fragment");

    private UrlFunction() {}

    static Term apply(FunctionCall call) {
        if (!(call.written() instanceof MapNode) || !(call.arguments() instanceof Term.Fields)) {
            return call.refuse(Position.Reach.VALIDATED, call.span(), "takes a mapping of the parts of a URL");
        }
        boolean sound = true;
        for (Map.Entry<String, Term.Field> part : call.arguments().fields().entrySet()) {
            String problem = problem(part.getKey(), part.getValue().value());
            if (problem != null) {
                boolean literal =
                        !(call.written().get(part.getKey()) instanceof MapNode) || !PARTS.contains(part.getKey());
                call.refuse(
                        literal ? Position.Reach.VALIDATED : Position.Reach.RESOLVED,
                        part.getValue().key(),
                        problem);
                sound = false;
            }
        }
        return sound && call.arguments().whole() instanceof Dict parts
                ? Term.of(url(parts), call.span())
                : call.unknown(Shape.STRING);
    }

    private static @Nullable String problem(String part, Term value) {
        if (!PARTS.contains(part)) {
            return "has no part " + Wording.quote(part);
        }
        if (part.equals("port")) {
            Value known = value.known();
            Numeric port = known == null ? null : HeatScalars.wholeNumber(known);
            boolean valid = port != null && port.toDouble() >= 1 && port.toDouble() <= 65_535;
            return known == null || valid ? null : "needs a port from 1 to 65535";
        }
        Shape shape = part.equals("query") ? Shape.MAP : Shape.STRING;
        return value.mayBe(shape) ? null : "needs " + shape.phrase() + " as " + Wording.quote(part);
    }

    private static String url(Dict parts) {
        String user = quoted(text(parts, "username"), "") + prefixed(":", quoted(text(parts, "password"), ""));
        String host = quoted(text(parts, "host").replaceFirst("^\\[(.*)]$", "$1"), ":");
        String authority = (user.isEmpty() ? "" : user + "@")
                + (host.contains(":") ? "[" + host + "]" : host)
                + prefixed(":", text(parts, "port"));
        String path = quoted(text(parts, "path"), "/");
        List<String> query = new ArrayList<>();
        if (parts.get("query") instanceof Dict pairs) {
            pairs.entries()
                    .forEach(pair -> query.add((quoted(pair.getKey().str(), "/") + "="
                                    + quoted(pair.getValue().str(), "/"))
                            .replace("%20", "+")));
        }
        String scheme = text(parts, "scheme");
        return (scheme.isEmpty() ? "" : scheme + ":")
                + prefixed("//", authority)
                + (authority.isEmpty() || path.startsWith("/") ? path : prefixed("/", path))
                + prefixed("?", String.join("&", query))
                + prefixed("#", quoted(text(parts, "fragment"), "/"));
    }

    private static String text(Dict parts, String key) {
        return Objects.requireNonNullElse(parts.get(key), Str.EMPTY).str();
    }

    private static String prefixed(String prefix, String text) {
        return text.isEmpty() ? "" : prefix + text;
    }

    /** As Python's {@code quote}, with at most one safe character. */
    private static String quoted(String text, String safe) {
        return URLEncoder.encode(text, StandardCharsets.UTF_8)
                .replace("+", "%20")
                .replace("*", "%2A")
                .replace("%7E", "~")
                .replace(URLEncoder.encode(safe, StandardCharsets.UTF_8), safe);
    }
}
