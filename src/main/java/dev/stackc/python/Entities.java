package dev.stackc.python;

import dev.stackc.source.Unsupported;
import dev.stackc.value.Int;
import dev.stackc.value.Str;
import java.math.BigInteger;
import java.nio.charset.Charset;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Decodes HTML character references: the numeric ones, Latin-1's and common punctuation. */
public final class Entities {
    private static final Pattern REFERENCE = Pattern.compile("&(#[0-9]+;?|#[xX][0-9a-fA-F]+;?|[a-zA-Z0-9]{1,32};?)");

    /** The names of U+00A0 to U+00FF, in order. */
    private static final List<String> LATIN_1 = List.of(("nbsp iexcl cent pound curren yen brvbar sect uml copy ordf"
                    + " laquo not shy reg macr deg plusmn sup2 sup3 acute micro para middot cedil sup1 ordm raquo"
                    + " frac14 frac12 frac34 iquest Agrave Aacute Acirc Atilde Auml Aring AElig Ccedil Egrave Eacute"
                    + " Ecirc Euml Igrave Iacute Icirc Iuml ETH Ntilde Ograve Oacute Ocirc Otilde Ouml times Oslash"
                    + " Ugrave Uacute Ucirc Uuml Yacute THORN szlig agrave aacute acirc atilde auml aring aelig"
                    + " ccedil egrave eacute ecirc euml igrave iacute icirc iuml eth ntilde ograve oacute ocirc"
                    + " otilde ouml divide oslash ugrave uacute ucirc uuml yacute thorn yuml")
            .split(" ", -1));

    private static final List<String> PUNCTUATION =
            List.of("apos ndash mdash lsquo rsquo ldquo rdquo bull hellip euro trade larr uarr rarr darr harr le ge ne"
                    .split(" ", -1));
    private static final String PUNCTUATION_MARKS = "'–—‘’“”•…€™←↑→↓↔≤≥≠";

    private Entities() {}

    /** The text without tags and comments, its white space collapsed and its references decoded. */
    public static String stripTags(String html) {
        StringBuilder out = new StringBuilder();
        int done = 0;
        for (int open = html.indexOf('<'); open >= 0; open = html.indexOf('<', done)) {
            String closer = html.startsWith("<!--", open) ? "-->" : ">";
            int close = html.indexOf(closer, open + (closer.length() > 1 ? 4 : 0));
            if (close < 0) {
                break;
            }
            out.append(html, done, open);
            done = close + closer.length();
        }
        List<Str> words =
                Splitting.split(Str.of(out.append(html, done, html.length()).toString()), null, -1);
        return decode(words.stream().map(Str::text).collect(Collectors.joining(" ")));
    }

    static String decode(String text) {
        return REFERENCE
                .matcher(text)
                .replaceAll(match -> Matcher.quoteReplacement(
                        match.group(1).startsWith("#") ? numbered(match.group(1)) : named(match.group(1))));
    }

    private static String numbered(String reference) {
        boolean hex = Character.toLowerCase(reference.charAt(1)) == 'x';
        int code = Int.parse(reference.substring(hex ? 2 : 1).replace(";", ""), hex ? 16 : 10)
                .toBigInteger()
                .min(BigInteger.valueOf(0x110000))
                .intValue();
        if (code == 0 || code > 0x10ffff || (code >= 0xd800 && code <= 0xdfff)) {
            return "\ufffd";
        }
        if (code >= 0x80 && code <= 0x9f) {
            return new String(new byte[] {(byte) code}, Charset.forName("windows-1252")).replace('\ufffd', (char) code);
        }
        boolean control = Character.isISOControl(code) && "\t\n\f\r".indexOf(code) < 0;
        return control || (code >= 0xfdd0 && code <= 0xfdef) || (code & 0xfffe) == 0xfffe
                ? ""
                : Character.toString(code);
    }

    private static String named(String reference) {
        if (reference.endsWith(";")) {
            String name = reference.substring(0, reference.length() - 1);
            int index = PUNCTUATION.indexOf(name);
            String character = index >= 0 ? PUNCTUATION_MARKS.substring(index, index + 1) : legacy(name);
            if (character == null) {
                throw Unsupported.fault("the HTML entity &" + reference + " is not supported")
                        .note("write the character itself, or its number");
            }
            return character;
        }
        for (int length = reference.length(); length > 1; length--) {
            String character = legacy(reference.substring(0, length));
            if (character != null) {
                return character + reference.substring(length);
            }
        }
        return "&" + reference;
    }

    /** The names that HTML also takes without a semicolon. */
    private static @Nullable String legacy(String name) {
        return switch (name) {
            case "amp", "AMP" -> "&";
            case "lt", "LT" -> "<";
            case "gt", "GT" -> ">";
            case "quot", "QUOT" -> "\"";
            case "COPY" -> "©";
            case "REG" -> "®";
            default -> LATIN_1.contains(name) ? Character.toString(0xa0 + LATIN_1.indexOf(name)) : null;
        };
    }
}
