package dev.stackc.filter.jinja;

import dev.stackc.filter.Call;
import dev.stackc.filter.Family;
import dev.stackc.filter.Signatures;
import dev.stackc.python.Conversions;
import dev.stackc.python.DictMethods;
import dev.stackc.python.Entities;
import dev.stackc.python.Markup;
import dev.stackc.source.Fault;
import dev.stackc.source.Limit;
import dev.stackc.value.Dict;
import dev.stackc.value.None;
import dev.stackc.value.Nothing;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;

/** The filters for HTML, XML and URLs. */
final class WebFilters implements Family {
    private static final Signatures SIGNATURES = new Signatures(
            "escape",
            "e",
            "forceescape",
            "safe",
            "striptags",
            "urlencode",
            "urlize(trim_url_limit, nofollow, target, rel, extra_schemes)",
            "xmlattr(autospace)");
    private static final String HEX = "0123456789ABCDEF";

    @Override
    public Signatures signatures() {
        return SIGNATURES;
    }

    @Override
    public Value call(Call call) {
        return switch (call.name()) {
            case "escape", "e" -> Markup.escape(call.sole(), call.site());
            case "forceescape" -> Markup.escape(Str.of(Str.from(call.sole()).text()), call.site());
            case "safe" -> Str.from(call.sole()).asMarkup();
            case "striptags" -> Str.of(Entities.stripTags(call.sole().str()));
            case "urlencode" -> Str.of(urlEncode(call.sole()));
            case "urlize" -> html(call, Links.mark(call));
            case "xmlattr" -> html(call, attributes(call, call.bind().flag("autospace", true)));
            default -> throw call.unanswered();
        };
    }

    private static Str html(Call call, String text) {
        return call.host().escapes() ? Str.markup(text) : Str.of(text);
    }

    private static String urlEncode(Value value) {
        StringBuilder out = new StringBuilder();
        if (value instanceof Str || !Conversions.isIterable(value)) {
            return quote(value, false, out).toString();
        }
        for (Value pair : (value instanceof Dict dict ? DictMethods.items(dict) : value).iterate()) {
            List<Value> parts = pair.iterate();
            if (parts.size() != 2) {
                throw Fault.evaluation("urlencode needs pairs, but an item has the length " + parts.size());
            }
            quote(parts.get(0), true, out.append(out.isEmpty() ? "" : "&"));
            quote(parts.get(1), true, out.append('='));
        }
        return out.toString();
    }

    private static StringBuilder quote(Value value, boolean query, StringBuilder out) {
        for (byte each : value.str().getBytes(StandardCharsets.UTF_8)) {
            if ((each > 0 && Character.isLetterOrDigit(each)) || "_.-~".indexOf(each) >= 0 || (each == '/' && !query)) {
                out.append((char) each);
            } else if (each == ' ' && query) {
                out.append('+');
            } else {
                out.append('%').append(HEX.charAt((each >> 4) & 15)).append(HEX.charAt(each & 15));
            }
            Limit.STRING.check(out.length());
        }
        return out;
    }

    private static String attributes(Call call, boolean leadingSpace) {
        if (!(call.input() instanceof Dict dict)) {
            throw call.wrongInput("a dict");
        }
        StringBuilder out = new StringBuilder();
        for (Map.Entry<Value, Value> entry : dict.entries()) {
            if (entry.getValue() instanceof None || entry.getValue() instanceof Nothing) {
                continue;
            }
            if (!(entry.getKey() instanceof Str name)
                    || name.text().chars().anyMatch(c -> " />=".indexOf(c) >= 0 || (c >= '\t' && c <= '\r'))) {
                throw Fault.evaluation(entry.getKey().repr() + " cannot be the name of an attribute");
            }
            out.append(leadingSpace || !out.isEmpty() ? " " : "")
                    .append(Markup.escape(name).text())
                    .append("=\"")
                    .append(Markup.escape(entry.getValue()).text())
                    .append('"');
            Limit.STRING.check(out.length());
        }
        return out.toString();
    }
}
