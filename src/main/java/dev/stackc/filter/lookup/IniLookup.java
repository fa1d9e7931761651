package dev.stackc.filter.lookup;

import dev.stackc.document.IniDocument;
import dev.stackc.python.regex.PythonRegex;
import dev.stackc.source.Budget;
import dev.stackc.source.Fault;
import dev.stackc.source.FileUnreadable;
import dev.stackc.source.Limit;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import dev.stackc.source.Spelling;
import dev.stackc.value.Dict;
import dev.stackc.value.ListValue;
import dev.stackc.value.None;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The {@code ini} lookup, which reads as Python's {@code configparser} does, with its defaults and interpolation. */
final class IniLookup {
    private static final List<String> OPTIONS = List.of(
            "type",
            "file",
            "section",
            "re",
            "encoding",
            "default",
            "case_sensitive",
            "allow_no_value",
            "interpolation");
    private static final Pattern REFERENCE = Pattern.compile("%(?:%|\\(([^)%]++)\\)s)?");
    private static final String DEFAULTS = "DEFAULT";
    private static final int DEEPEST_REFERENCE = 10;

    private final SourceFile file;
    private final LookupOptions options;
    private final Budget budget;
    private final Map<String, Dict> sections = new HashMap<>();

    private IniLookup(SourceFile file, LookupOptions options, Budget budget) {
        this.file = file;
        this.options = options;
        this.budget = budget;
    }

    static List<Value> run(SearchPath files, String term, LookupOptions options) {
        String key = key(term, options);
        String type = options.string("type", "ini");
        if (!type.equals("ini") && !type.equals("properties")) {
            throw options.wrong("type", "ini or properties");
        }
        SourceFile file = files.readEncoded(options.string("file", "ansible.ini"), options.string("encoding", "utf-8"));
        if (SearchPath.isStandIn(file)) {
            return List.of(Str.of(file.text() + "-" + key));
        }
        IniLookup ini = new IniLookup(file, options, files.host().budget());
        ini.read(type.equals("properties"));
        return ini.find(key, type.equals("properties") ? "" : options.string("section", "global"));
    }

    /** In {@code user name section=my app}, each word belongs to the key or to the last option before it. */
    private static String key(String term, LookupOptions options) {
        String[] phrases = term.strip().split("\\s(?=\\w++=)", -1);
        for (int i = 0; i < phrases.length; i++) {
            String[] pair = phrases[i].strip().split("=", -1);
            if (pair.length != (i == 0 ? 1 : 2)) {
                throw Fault.evaluation("the ini lookup needs a key, and after it only options such as section=main");
            }
            if (i > 0) {
                options.setInline(pair[0], pair[1], OPTIONS);
            }
        }
        return phrases[0].strip();
    }

    private void read(boolean properties) {
        budget.spend(file.text().length() / 16);
        IniDocument document = IniDocument.parse(file);
        TreeMap<Integer, String> headers = new TreeMap<>(Map.of(-1, ""));
        sections.put(DEFAULTS, new Dict());
        if (properties) {
            sections.put("", new Dict());
        }
        for (Span header : document.headers()) {
            headers.put(header.start(), header.text());
            if (sections.putIfAbsent(header.text(), new Dict()) != null
                    && !header.text().equals(DEFAULTS)) {
                throw malformed(header, "this section is there twice");
            }
        }
        for (IniDocument.Entry entry : document.entries()) {
            List<String> lines = new ArrayList<>(
                    entry.value().text().lines().map(String::strip).toList());
            lines.subList(Math.min(1, lines.size()), lines.size())
                    .removeIf(line -> line.startsWith("#") || line.startsWith(";"));
            add(entry.section(), entry.key(), Str.of(String.join("\n", lines)));
        }
        for (Span line : document.stray()) {
            if (!options.flag("allow_no_value", options.flag("allow_none", false))) {
                throw malformed(line, "this is neither a section nor a key with a value");
            }
            add(headers.floorEntry(line.start()).getValue(), line, None.NONE);
        }
    }

    private void add(String sectionName, Span key, Value value) {
        Dict section = sections.get(sectionName);
        if (section == null) {
            throw malformed(key, "this key stands before the first section")
                    .note("for a file without sections, pass type='properties'");
        }
        if (section.get(spelling(key.text())) != null) {
            throw malformed(key, "this key is there twice");
        }
        section.put(spelling(key.text()), value);
    }

    private Fault malformed(Span place, String reason) {
        return new Fault(FileUnreadable.RULE, place, "the ini lookup cannot read " + file.name() + ": " + reason);
    }

    private String spelling(String key) {
        Value sensitive = options.optional("case_sensitive");
        return sensitive != null && sensitive.truthy() ? key : key.toLowerCase(Locale.ROOT);
    }

    private List<Value> find(String key, String sectionName) {
        Dict own = sections.get(sectionName);
        if (own == null) {
            throw Fault.evaluation(file.name() + " has no section [" + sectionName + "]")
                    .note(Spelling.hint(sectionName, sections.keySet()));
        }
        Dict section = sections.getOrDefault(DEFAULTS, own).copy();
        section.slots().putAll(own.slots());
        if (options.flag("re", false)) {
            PythonRegex regex = PythonRegex.compile(key, false, false).chargedTo(budget);
            List<Value> found = new ArrayList<>();
            for (Map.Entry<Value, Value> entry : section.entries()) {
                // As in Python, a bad reference fails even under a key that does not match.
                Value value = interpolated(entry.getValue() instanceof None ? Str.EMPTY : entry.getValue(), section, 1);
                if (regex.matchesStart(entry.getKey().str())) {
                    found.add(value);
                }
            }
            return found;
        }
        Value value = section.get(spelling(key));
        if (value == null) {
            Value fallback = Objects.requireNonNullElse(options.optional("default"), Str.EMPTY);
            return fallback instanceof ListValue ? fallback.iterate() : List.of(fallback);
        }
        return value instanceof None ? List.of() : List.of(interpolated(value, section, 1));
    }

    private Value interpolated(Value value, Dict section, int depth) {
        if (!options.flag("interpolation", true)) {
            return value;
        }
        StringBuilder out = new StringBuilder();
        Matcher reference = REFERENCE.matcher(value.str());
        while (reference.find()) {
            budget.spend(1);
            Value other = reference.group(1) == null ? null : section.get(spelling(reference.group(1)));
            boolean escape = reference.group().equals("%%");
            if (depth > DEEPEST_REFERENCE || (!escape && !(other instanceof Str))) {
                throw Fault.evaluation("a value in " + file.name()
                                + " has a % that is neither %% nor a reference to another key")
                        .note("to take values as they are, pass interpolation=false");
            }
            reference.appendReplacement(
                    out,
                    other == null
                            ? "%"
                            : Matcher.quoteReplacement(
                                    interpolated(other, section, depth + 1).str()));
            Limit.STRING.check(out.length());
        }
        return Str.of(reference.appendTail(out).toString());
    }
}
