package dev.stackc.filter.jmespath;

import dev.stackc.document.JsonReader;
import dev.stackc.filter.encoding.JsonDump;
import dev.stackc.source.Fault;
import dev.stackc.source.Limit;
import dev.stackc.source.SourceFile;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.util.ArrayList;

/**
 * Rewrites a query's literals as strict JSON. Python reads {@code `web`} as a string, as many roles rely on, and keeps
 * the backslashes of a raw string; the Java library does neither.
 */
final class Literals {
    private Literals() {}

    static String strict(String query) {
        StringBuilder out = new StringBuilder();
        int depth = 0;
        for (int i = 0; i < query.length(); i++) {
            char c = query.charAt(i);
            depth += "([{".indexOf(c) >= 0 ? 1 : ")]}".indexOf(c) >= 0 ? -1 : 0;
            Limit.NESTING.check(depth);
            int end = "`'\"".indexOf(c) < 0 ? i : closing(query, i);
            if (c == '`' || c == '\'') {
                String content = query.substring(i + 1, end).replace("\\" + c, String.valueOf(c));
                out.append('`')
                        .append(compact(c == '`' ? literal(content) : Str.of(content))
                                .replace("`", "\\u0060"))
                        .append('`');
            } else {
                out.append(query, i, end + 1);
            }
            i = end;
        }
        return out.toString();
    }

    private static int closing(String query, int start) {
        for (int i = start + 1; i < query.length(); i += query.charAt(i) == '\\' ? 2 : 1) {
            if (query.charAt(i) == query.charAt(start)) {
                return i;
            }
        }
        throw Fault.evaluation("the query is not valid JMESPath: a " + query.charAt(start) + " is never closed");
    }

    private static Value literal(String content) {
        try {
            return parse(content);
        } catch (Fault notJson) {
            try {
                return parse('"' + content.stripLeading() + '"');
            } catch (Fault notAWord) {
                throw Fault.evaluation("the query is not valid JMESPath: what stands between backticks is not JSON");
            }
        }
    }

    static Value parse(String json) {
        return JsonReader.read(SourceFile.of("query", json)).root().toValue();
    }

    static String compact(Value value) {
        return JsonDump.write(
                value,
                JsonDump.Dialect.ANSIBLE,
                new JsonDump.Layout(null, ",", ":", false, true, true),
                new ArrayList<>());
    }
}
