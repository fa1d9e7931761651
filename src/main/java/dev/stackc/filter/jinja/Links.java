package dev.stackc.filter.jinja;

import dev.stackc.filter.Call;
import dev.stackc.python.Markup;
import dev.stackc.python.Splitting;
import dev.stackc.source.Fault;
import dev.stackc.source.Limit;
import dev.stackc.value.None;
import dev.stackc.value.Parameters;
import dev.stackc.value.Str;
import dev.stackc.value.Subscript;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The {@code urlize} filter, which turns the addresses in a text into HTML links. */
final class Links {
    /** Longer words are no links, which bounds the work of the patterns. */
    private static final int LONGEST = 2048;

    private static final Pattern WORD = Pattern.compile("(?U)\\S+");
    private static final Pattern WEB = Pattern.compile("(?iU)(?:"
            + "(?:https?://|www\\.)(?:[\\w%-]+\\.)*(?:[a-z]{2,63}|xn--[\\w%]{2,59})"
            + "|(?:[\\w%-]{2,63}\\.)+(?:com|edu|gov|info|int|mil|net|org)"
            + "|https?://(?:\\d{1,3}(?:\\.\\d{1,3}){3}|\\[(?:[\\da-f]{0,4}:){2}(?:[\\da-f]{0,4}:?){1,6}])"
            + ")(?::\\d{1,5})?(?:[/?#].*)?");
    private static final Pattern MAIL = Pattern.compile("(?U).+@\\w[\\w.-]*\\.\\w+");
    private static final Pattern SCHEME = Pattern.compile("(?U)[\\w.+-]{2,}:/{0,2}");

    private final Parameters given;
    private final String attributes;
    private final List<String> schemes = new ArrayList<>();

    private Links(Parameters given) {
        this.given = given;
        Set<String> relations = new TreeSet<>(List.of("noopener"));
        if (given.optional("rel") != null) {
            Splitting.split(Str.of(given.string("rel")), null, -1).forEach(word -> relations.add(word.text()));
        }
        if (given.flag("nofollow", false)) {
            relations.add("nofollow");
        }
        String target =
                given.flag("target", false) ? Markup.escape(given.get("target")).text() : "";
        this.attributes = " rel=\"" + Markup.escape(String.join(" ", relations)) + "\""
                + (target.isEmpty() ? "" : " target=\"" + target + "\"");
        for (Value scheme :
                given.flag("extra_schemes", false) ? given.get("extra_schemes").iterate() : List.<Value>of()) {
            if (!SCHEME.matcher(scheme.str()).matches()) {
                throw Fault.evaluation("an extra scheme of urlize must look like \"ftp://\" or \"tel:\"");
            }
            schemes.add(scheme.str());
        }
    }

    static String mark(Call call) {
        Links links = new Links(call.bind());
        StringBuilder out = new StringBuilder();
        Matcher words = WORD.matcher(Markup.escape(call.input()).text());
        while (words.find()) {
            String word = words.group();
            call.host().budget().spend((long) word.length() + links.schemes.size());
            words.appendReplacement(out, Matcher.quoteReplacement(word.length() > LONGEST ? word : links.word(word)));
            Limit.STRING.check(out.length());
        }
        return words.appendTail(out).toString();
    }

    /** Leaves the punctuation around an address outside its link, but for closers that the address itself needs. */
    private String word(String word) {
        int start = 0;
        while (word.startsWith("(", start) || word.startsWith("<", start) || word.startsWith("&lt;", start)) {
            start += word.charAt(start) == '&' ? 4 : 1;
        }
        int end = word.length();
        while (end > start && (")>.,".indexOf(word.charAt(end - 1)) >= 0 || word.startsWith("&gt;", end - 4))) {
            end -= word.charAt(end - 1) == ';' ? 4 : 1;
        }
        end = balance(word, start, end, "(", ")");
        end = balance(word, start, end, "<", ">");
        end = balance(word, start, end, "&lt;", "&gt;");
        return word.substring(0, start) + link(word.substring(start, end)) + word.substring(end);
    }

    private static int balance(String word, int start, int end, String opener, String closer) {
        Str address = Str.of(word.substring(start, end));
        int opened = Splitting.split(address, opener, -1).size() - 1;
        if (opened < Splitting.split(address, closer, -1).size()) {
            return end;
        }
        int balanced = end;
        for (int i = 0; i < opened && word.indexOf(closer, balanced) >= 0; i++) {
            balanced = word.indexOf(closer, balanced) + closer.length();
        }
        return balanced;
    }

    private String link(String address) {
        if (WEB.matcher(address).matches()) {
            boolean complete = address.startsWith("http://") || address.startsWith("https://");
            return anchor(complete ? address : "https://" + address, attributes, shortened(address));
        }
        if (address.startsWith("mailto:") && MAIL.matcher(address.substring(7)).matches()) {
            return anchor(address, "", address.substring(7));
        }
        if (!address.startsWith("www.")
                && !address.startsWith("@")
                && !address.contains(":")
                && MAIL.matcher(address).matches()) {
            return anchor("mailto:" + address, "", address);
        }
        boolean extra = schemes.stream().anyMatch(scheme -> address.startsWith(scheme) && !address.equals(scheme));
        return extra ? anchor(address, attributes, address) : address;
    }

    private String shortened(String address) {
        Str whole = Str.of(address);
        return given.optional("trim_url_limit") == null || whole.length() <= given.integer("trim_url_limit")
                ? address
                : Subscript.slice(whole, None.NONE, given.get("trim_url_limit"), None.NONE)
                                .str() + "...";
    }

    private static String anchor(String target, String attributes, String label) {
        return "<a href=\"" + target + "\"" + attributes + ">" + label + "</a>";
    }
}
