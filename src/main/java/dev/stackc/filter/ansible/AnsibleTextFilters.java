package dev.stackc.filter.ansible;

import dev.stackc.filter.Call;
import dev.stackc.filter.Family;
import dev.stackc.filter.Signatures;
import dev.stackc.python.Members;
import dev.stackc.source.Fault;
import dev.stackc.value.Dict;
import dev.stackc.value.HostObject;
import dev.stackc.value.None;
import dev.stackc.value.Parameters;
import dev.stackc.value.Str;
import dev.stackc.value.Value;

/** Filters that quote, split and decorate text. */
final class AnsibleTextFilters implements Family {
    private static final Signatures SIGNATURES = new Signatures(
            "quote", "split(sep, maxsplit)", "comment(style, **options)", "urlsplit(query, alias)", "urldecode");

    @Override
    public Signatures signatures() {
        return SIGNATURES;
    }

    @Override
    public Value call(Call call) {
        return switch (call.name()) {
            case "quote" ->
                Str.of(shellWord(call.sole() instanceof None ? "" : call.input().str()));
            case "split" -> split(call);
            case "comment" -> Str.of(new CommentBlock(call).around(call.inputString()));
            case "urlsplit" -> urlPart(call);
            case "urldecode" -> {
                call.bind();
                yield Str.of(Url.decode(call.inputString()));
            }
            default -> throw call.unanswered();
        };
    }

    private static String shellWord(String text) {
        boolean safe = !text.isEmpty();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            safe &= (c < 128 && Character.isLetterOrDigit(c)) || "_@%+=:,./-".indexOf(c) >= 0;
        }
        return safe ? text : "'" + text.replace("'", "'\"'\"'") + "'";
    }

    private static Value urlPart(Call call) {
        Parameters given = call.bind();
        Url url = Url.split(call.inputString());
        if (url == null) {
            throw Fault.evaluation("the brackets of the URL do not enclose an IPv6 address");
        }
        Dict parts = url.toDict();
        Value part = given.flag("query", false) ? parts.get(given.get("query")) : parts;
        if (part == null) {
            throw Fault.evaluation("a URL has no part " + given.get("query").repr())
                    .note("its parts are "
                            + String.join(
                                    ", ",
                                    parts.iterate().stream().map(Value::str).toList()));
        }
        return part;
    }

    private static Value split(Call call) {
        if (!(Members.ownAttribute(Str.of(call.inputString()), "split") instanceof HostObject method)) {
            throw call.unanswered();
        }
        return method.call(call.arguments());
    }
}
