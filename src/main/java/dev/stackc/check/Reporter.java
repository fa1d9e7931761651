package dev.stackc.check;

import dev.stackc.document.Node;
import dev.stackc.source.Branch;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.source.Limit;
import dev.stackc.source.PastLimit;
import dev.stackc.source.Placeholder;
import dev.stackc.source.Rule;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import dev.stackc.source.Spelling;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Collects what the checks find. Spans are those of the checked text; the compiler maps them to the source. */
public final class Reporter {
    private static final Pattern AFTER_KEY = Pattern.compile("[\"']?\\s*:\\s*(?:\\{(?!\\{).*|#.*)?");

    /** Thousands of missing names, each compared with thousands of known ones, would take minutes. */
    private static final int MOST_NAMES_COMPARED = 100_000;

    private final Map<Branch, Boolean> branches;
    private final List<Diagnostic> diagnostics = new ArrayList<>();
    private long namesCompared;

    /** The branches are those that the render came to, and whether it took each. */
    public Reporter(Map<Branch, Boolean> branches) {
        this.branches = branches;
    }

    public void report(Rule rule, Node node, String message) {
        report(Diagnostic.of(rule, node.span(), message));
    }

    public void report(Rule rule, Span span, String message) {
        report(Diagnostic.of(rule, span, message));
    }

    /** Drops a finding about a placeholder, since the real value may well be right. Throws once it is full. */
    public void report(Diagnostic diagnostic) {
        Span span = diagnostic.span();
        if (isFull() && !diagnostic.is(PastLimit.RULE)) {
            throw Limit.FINDINGS.exceeded().orAt(span);
        }
        boolean oneLine = span != null && span.line() == span.file().line(span.end());
        if (span == null || !oneLine || diagnostic.is(PastLimit.RULE) || !Placeholder.isIn(span.text())) {
            diagnostics.add(diagnostic);
        }
    }

    boolean isFull() {
        return diagnostics.size() >= Limit.FINDINGS.maximum();
    }

    public void report(Fault fault) {
        for (Diagnostic diagnostic : fault.diagnostics()) {
            report(diagnostic);
        }
    }

    /** Reports a name that nothing defines, with the branch not taken that holds it, or else the nearest spelling. */
    public void reportMissing(Rule rule, Node node, String message, String name, Collection<String> known) {
        String hidden = hiddenDefinition(name, node.span().origin().file());
        report(Diagnostic.of(rule, node.span(), message).note(hidden != null ? hidden : hint(name, known)));
    }

    /** The nearest spelling among names that the document defines; none once many have been looked for. */
    public @Nullable String hint(String name, Collection<String> known) {
        if (namesCompared > MOST_NAMES_COMPARED) {
            return null;
        }
        namesCompared += known.size();
        return Spelling.hint(name, known);
    }

    /** The least indented key of that name in a branch not taken: a definition stands further out than its uses. */
    private @Nullable String hiddenDefinition(String name, SourceFile reportedIn) {
        String note = null;
        int least = Integer.MAX_VALUE;
        for (Map.Entry<Branch, Boolean> branch : branches.entrySet()) {
            Span body = branch.getKey().body();
            String text = branch.getValue() || name.isEmpty() ? "" : body.text();
            for (int at = text.indexOf(name); at >= 0; at = text.indexOf(name, at + name.length())) {
                Span found = body.file().span(body.start() + at, body.start() + at + name.length());
                int indent = keyIndent(found);
                if (indent >= 0 && indent < least) {
                    least = indent;
                    Span place = found.origin();
                    note = "\"" + name + "\" is defined at "
                            + (place.file().equals(reportedIn) ? "line " + place.line() : place.location())
                            + ", inside a branch not taken (line "
                            + branch.getKey().tag().origin().line() + ")";
                }
            }
        }
        return note;
    }

    /** The indentation of a name that starts its line as the key of a mapping; -1 where it is anything else. */
    private static int keyIndent(Span name) {
        Span line = name.file().lineSpan(name.line());
        int start = line.stripped().start();
        boolean first = start == name.start()
                || (start == name.start() - 1
                        && "\"'".indexOf(name.file().text().charAt(start)) >= 0);
        return first
                        && AFTER_KEY
                                .matcher(
                                        name.file().span(name.end(), line.end()).text())
                                .matches()
                ? start - line.start()
                : -1;
    }

    public List<Diagnostic> diagnostics() {
        return Collections.unmodifiableList(diagnostics);
    }
}
