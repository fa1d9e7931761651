package dev.stackc.filter.ansible;

import dev.stackc.source.Fault;
import dev.stackc.value.Dict;
import dev.stackc.value.Int;
import dev.stackc.value.None;
import dev.stackc.value.Str;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A URL in the parts of Python's {@code urlsplit}, which takes almost any text. */
record Url(String scheme, String netloc, String path, String query, String fragment) {
    private static final Pattern PARTS = Pattern.compile(
            "(?s)[\\x00- ]*+(?:([a-zA-Z][-+.a-zA-Z0-9]*+):)?(?://([^/?#]*+))?([^?#]*+)(?:\\?([^#]*+))?(?:#(.*))?");
    private static final Pattern HOST = Pattern.compile("(?s)(?:\\[([^\\]]*+)\\]|([^:]*+))[^:]*+(?::(.*))?");
    private static final Pattern BRACKETED = Pattern.compile(
            "(?s)(?:.*@)?\\[(?:v\\p{XDigit}++\\.[^\\]]++|[\\p{XDigit}.]*+:[\\p{XDigit}:.]++(?:%[^\\]]++)?)\\](?::.*)?");

    /** Null where brackets enclose no IPv6 address. */
    static @Nullable Url split(String text) {
        Matcher parts = PARTS.matcher(text.replaceAll("[\t\r\n]", ""));
        if (!parts.matches()) {
            return null;
        }
        String netloc = part(parts, 2);
        if ((netloc.contains("[") || netloc.contains("]"))
                && !BRACKETED.matcher(netloc).matches()) {
            return null;
        }
        return new Url(part(parts, 1).toLowerCase(Locale.ROOT), netloc, part(parts, 3), part(parts, 4), part(parts, 5));
    }

    private static String part(Matcher parts, int group) {
        return Objects.requireNonNullElse(parts.group(group), "");
    }

    /** Every part by its name, in alphabetical order. */
    Dict toDict() {
        int at = netloc.lastIndexOf('@');
        List<String> user = at < 0 ? List.of() : List.of(netloc.substring(0, at).split(":", 2));
        Matcher host = HOST.matcher(netloc.substring(at + 1));
        String name = host.matches() ? part(host, 1) + part(host, 2) : "";
        int zone = name.contains("%") ? name.indexOf('%') : name.length();
        String port = part(host, 3);
        if (!port.isEmpty() && (!port.matches("0*\\d{1,5}") || Integer.parseInt(port) > 65_535)) {
            throw Fault.evaluation("the port of the URL is not a number from 0 to 65535");
        }
        Dict parts = new Dict();
        parts.put("fragment", Str.of(fragment));
        parts.put(
                "hostname",
                name.isEmpty()
                        ? None.NONE
                        : Str.of(name.substring(0, zone).toLowerCase(Locale.ROOT) + name.substring(zone)));
        parts.put("netloc", Str.of(netloc));
        parts.put("password", user.size() < 2 ? None.NONE : Str.of(user.get(1)));
        parts.put("path", Str.of(path));
        parts.put("port", port.isEmpty() ? None.NONE : Int.of(Integer.parseInt(port)));
        parts.put("query", Str.of(query));
        parts.put("scheme", Str.of(scheme));
        parts.put("username", user.isEmpty() ? None.NONE : Str.of(user.get(0)));
        return parts;
    }

    /** Python's {@code unquote_plus}: a percent sign that starts no escape stays. */
    static String decode(String text) {
        return Pattern.compile("(?:%\\p{XDigit}\\p{XDigit})++")
                .matcher(text.replace('+', ' '))
                .replaceAll(run -> Matcher.quoteReplacement(
                        new String(HexFormat.of().parseHex(run.group().replace("%", "")), StandardCharsets.UTF_8)));
    }
}
