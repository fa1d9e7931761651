package dev.stackc.template.terraform.function;

import dev.stackc.source.Limit;
import dev.stackc.template.terraform.data.Hcl;
import dev.stackc.value.Str;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** The string functions. Those that trim or indent keep the source map. */
final class StringFunctions {
    static final String NAMES = " chomp endswith indent join lower split startswith strcontains strrev substr title "
            + "trim trimprefix trimspace trimsuffix upper ";

    private static final String SPACE = "\t\n\u000B\f\r \u0085\u00A0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006"
            + "\u2007\u2008\u2009\u200A\u2028\u2029\u202F\u205F\u3000";

    private StringFunctions() {}

    static Hcl call(Args args) {
        return switch (args.name()) {
            case "chomp" -> trim(args.exactly(1).string(0), "", "\r\n");
            case "trim" -> trim(args.exactly(2).string(0), args.text(1), args.text(1));
            case "trimspace" -> trim(args.exactly(1).string(0), SPACE, SPACE);
            case "trimprefix", "trimsuffix" -> trimAffix(args.exactly(2));
            case "startswith" -> Hcl.of(args.exactly(2).text(0).startsWith(args.text(1)));
            case "endswith" -> Hcl.of(args.exactly(2).text(0).endsWith(args.text(1)));
            case "strcontains" -> Hcl.of(find(args.exactly(2), args.text(0), args.text(1), 0) >= 0);
            case "lower", "upper", "title" -> Hcl.of(recase(args.name(), args.soleText()));
            case "indent" -> indent(args.exactly(2));
            case "join" -> join(args.between(2, Args.UNLIMITED));
            case "split" -> Hcl.strings(split(args.exactly(2), args.text(1), args.text(0)));
            case "strrev" -> Hcl.of(reverse(args.soleText()));
            case "substr" -> substring(args.exactly(3));
            default -> throw args.unanswered();
        };
    }

    private static Hcl trim(Str string, String leading, String trailing) {
        String text = string.text();
        BitSet cut = new BitSet();
        for (int c : trailing.codePoints().toArray()) {
            cut.set(c);
        }
        int start = 0;
        int end = text.length();
        while (start < end && !leading.isEmpty() && cut.get(text.codePointAt(start))) {
            start = text.offsetByCodePoints(start, 1);
        }
        while (end > start && cut.get(text.codePointBefore(end))) {
            end = text.offsetByCodePoints(end, -1);
        }
        return Hcl.Text.of(string.substring(start, end));
    }

    private static Hcl trimAffix(Args args) {
        String text = args.text(0);
        String affix = args.text(1);
        boolean prefix = args.name().equals("trimprefix");
        return Hcl.Text.of(args.string(0)
                .substring(
                        prefix && text.startsWith(affix) ? affix.length() : 0,
                        text.length() - (!prefix && text.endsWith(affix) ? affix.length() : 0)));
    }

    /** A character at a time, as Go does: ß stays ß. */
    private static String recase(String function, String text) {
        StringBuilder out = new StringBuilder(text.length());
        boolean startsWord = true;
        for (int i = 0; i < text.length(); i = text.offsetByCodePoints(i, 1)) {
            int c = text.codePointAt(i);
            out.appendCodePoint(
                    switch (function) {
                        case "lower" -> Character.toLowerCase(c);
                        case "upper" -> Character.toUpperCase(c);
                        default -> startsWord ? Character.toTitleCase(c) : c;
                    });
            startsWord = c < 0x80 ? !Character.isLetterOrDigit(c) && c != '_' : SPACE.indexOf(c) >= 0;
        }
        return out.toString();
    }

    private static Hcl indent(Args args) {
        long width = args.integer(0);
        if (width < 0) {
            throw args.wrong(0, "must not be negative");
        }
        Limit.STRING.check(width);
        Str padding = Str.of(" ".repeat((int) width));
        Str string = args.string(1);
        List<Str> parts = new ArrayList<>();
        int start = 0;
        for (int end = string.text().indexOf('\n');
                end >= 0;
                end = string.text().indexOf('\n', start)) {
            Limit.PIECES.check(parts.size());
            parts.add(string.substring(start, end + 1));
            parts.add(padding);
            start = end + 1;
        }
        parts.add(string.substring(start, string.text().length()));
        return Hcl.Text.of(Str.concat(parts, args.site()));
    }

    private static Hcl join(Args args) {
        List<String> texts = new ArrayList<>();
        for (int i = 1; i < args.size(); i++) {
            texts.addAll(args.texts(i));
        }
        return Hcl.of(joined(args.text(0), texts));
    }

    static String joined(String separator, List<String> texts) {
        long length = -separator.length();
        for (String text : texts) {
            length += (long) separator.length() + text.length();
        }
        Limit.STRING.check(length);
        return String.join(separator, texts);
    }

    /** An empty separator splits into code points. */
    static List<String> split(Args args, String text, String separator) {
        List<String> parts = new ArrayList<>();
        int start = 0;
        while (!separator.isEmpty() || start < text.length()) {
            int end = separator.isEmpty() ? text.offsetByCodePoints(start, 1) : find(args, text, separator, start);
            Limit.ITEMS.check(parts.size());
            parts.add(text.substring(start, end < 0 ? text.length() : end));
            if (end < 0) {
                break;
            }
            start = end + separator.length();
        }
        return parts;
    }

    /** Java's search is quadratic at worst, so a long needle is paid for at every place where it might start. */
    private static int find(Args args, String text, String needle, int from) {
        int probe = 64;
        if (needle.length() <= probe) {
            return text.indexOf(needle, from);
        }
        String start = needle.substring(0, probe);
        for (int at = text.indexOf(start, from); at >= 0; at = text.indexOf(start, at + 1)) {
            args.spend(needle.length() / probe);
            if (text.startsWith(needle, at)) {
                return at;
            }
        }
        return -1;
    }

    private static String reverse(String text) {
        int[] boundaries = Graphemes.boundaries(text);
        StringBuilder out = new StringBuilder(text.length());
        for (int i = boundaries.length - 1; i > 0; i--) {
            out.append(text, boundaries[i - 1], boundaries[i]);
        }
        return out.toString();
    }

    private static Hcl substring(Args args) {
        int[] boundaries = Graphemes.boundaries(args.text(0));
        int count = boundaries.length - 1;
        long offset = args.integer(1);
        long length = args.integer(2);
        int start = (int) Math.min(count, offset < 0 ? Math.max(0, offset + count) : offset);
        // Terraform takes a length of zero after a negative offset for "the rest".
        boolean rest = length < 0 || (length == 0 && offset < 0);
        int end = rest ? count : start + (int) Math.min(length, (long) count - start);
        return Hcl.Text.of(args.string(0).substring(boundaries[start], boundaries[end]));
    }
}
