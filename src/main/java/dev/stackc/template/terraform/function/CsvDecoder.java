package dev.stackc.template.terraform.function;

import dev.stackc.source.Limit;
import dev.stackc.template.terraform.data.Hcl;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;

/** {@code csvdecode}: RFC 4180, strictly, with a header line. Empty lines are skipped. */
final class CsvDecoder {
    private final Args args;
    private final String text;
    private int at;

    private CsvDecoder(Args args) {
        this.args = args;
        this.text = args.soleText().replace("\r\n", "\n");
    }

    static Hcl decode(Args args) {
        CsvDecoder decoder = new CsvDecoder(args);
        List<String> header = decoder.nextRow();
        if (header.isEmpty() || new HashSet<>(header).size() < header.size()) {
            throw args.fail("needs a header line with a different name for each column");
        }
        List<Hcl> rows = new ArrayList<>();
        for (List<String> row = decoder.nextRow(); !row.isEmpty(); row = decoder.nextRow()) {
            if (row.size() != header.size()) {
                throw args.fail(
                        "finds " + row.size() + " fields in row " + (rows.size() + 1) + ", not " + header.size());
            }
            Limit.YAML_NODES.check((rows.size() + 1L) * (header.size() + 1L));
            rows.add(object(header, row));
        }
        return Hcl.list(object(header, header).type(), rows);
    }

    private static Hcl object(List<String> header, List<String> row) {
        Map<String, Hcl> fields = new HashMap<>();
        for (int i = 0; i < header.size(); i++) {
            fields.put(header.get(i), Hcl.of(row.get(i)));
        }
        return Hcl.object(fields);
    }

    /** Empty at the end of the text. */
    private List<String> nextRow() {
        while (text.startsWith("\n", at)) {
            at++;
        }
        List<String> fields = new ArrayList<>();
        boolean more = at < text.length();
        while (more) {
            Limit.ITEMS.check(fields.size());
            fields.add(text.startsWith("\"", at) ? quoted() : bare());
            more = text.startsWith(",", at);
            if (!more && at < text.length() && text.charAt(at) != '\n') {
                throw args.fail("finds a quote in the middle of a field");
            }
            at++;
        }
        return fields;
    }

    private String bare() {
        int start = at;
        while (at < text.length() && ",\n\"".indexOf(text.charAt(at)) < 0) {
            at++;
        }
        return text.substring(start, at);
    }

    private String quoted() {
        int start = at;
        do {
            at = text.indexOf('"', at + 1) + 1;
            if (at == 0) {
                throw args.fail("finds a quoted field that is never closed");
            }
        } while (text.startsWith("\"", at));
        return text.substring(start + 1, at - 1).replace("\"\"", "\"");
    }
}
