package dev.stackc.check;

import dev.stackc.document.Node;
import dev.stackc.source.Branch;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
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
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Collects what the checks find. Spans are those of the checked text; the compiler maps them to the source. */
public final class Reporter {
    private final Map<Branch, Boolean> branches;
    private final List<Diagnostic> diagnostics = new ArrayList<>();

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

    /** Drops a finding about a placeholder, since the real value may well be right. */
    public void report(Diagnostic diagnostic) {
        Span span = diagnostic.span();
        boolean oneLine = span != null && span.line() == span.file().line(span.end());
        if (span == null || !oneLine || !Placeholder.isIn(span.text())) {
            diagnostics.add(diagnostic);
        }
    }

    public void report(Fault fault) {
        for (Diagnostic diagnostic : fault.diagnostics()) {
            report(diagnostic);
        }
    }

    /** Reports a name that nothing defines, with the branch not taken that holds it, or else the nearest spelling. */
    public void reportMissing(Rule rule, Node node, String message, String name, Collection<String> known) {
        String hidden = hiddenDefinition(name, node.span().origin().file());
        report(Diagnostic.of(rule, node.span(), message).note(hidden != null ? hidden : Spelling.hint(name, known)));
    }

    /** The least indented key of that name in a branch not taken: a definition stands further out than its uses. */
    private @Nullable String hiddenDefinition(String name, SourceFile reportedIn) {
        Pattern key = Pattern.compile(
                "(?m)^([ \\t]*)[\"']?" + Pattern.quote(name) + "[\"']?[ \\t]*:[ \\t]*(?:\\{[^{].*|\\{|#.*)?\\r?$");
        String note = null;
        int least = Integer.MAX_VALUE;
        for (Map.Entry<Branch, Boolean> branch : branches.entrySet()) {
            Span body = branch.getKey().body();
            if (branch.getValue() || !body.text().contains(name)) {
                continue;
            }
            Matcher found = key.matcher(body.file().text()).region(body.start(), body.end());
            while (found.find()) {
                if (found.group(1).length() < least) {
                    least = found.group(1).length();
                    Span place = body.file().span(found.end(1), found.end()).origin();
                    note = "\"" + name + "\" is defined at "
                            + (place.file().equals(reportedIn) ? "line " + place.line() : place.location())
                            + ", inside a branch not taken (line "
                            + branch.getKey().tag().origin().line() + ")";
                }
            }
        }
        return note;
    }

    public List<Diagnostic> diagnostics() {
        return Collections.unmodifiableList(diagnostics);
    }
}
