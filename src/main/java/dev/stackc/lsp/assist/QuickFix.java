package dev.stackc.lsp.assist;

import dev.stackc.source.Diagnostic;
import dev.stackc.source.Span;
import dev.stackc.source.Spelling;
import dev.stackc.value.rule.ValueRetypedScalar;
import dev.stackc.value.rule.ValueStringCondition;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The edit that a diagnostic's own note asks for. */
public record QuickFix(String title, Span replaced, String text) {
    private static final Pattern MEANT = Pattern.compile("did you mean \"([^\"]+)\"\\?");
    private static final Pattern QUOTED = Pattern.compile("\"([^\"]+)\"");
    private static final Pattern WORD = Pattern.compile("(?:[\\p{L}\\p{N}_]|::)++");
    private static final Pattern ADD_FILTER =
            Pattern.compile("the value at (.+):(\\d+) .*; add \\| (to_json|indent\\(\\d+\\))");

    /** A print tag whose expression is a name with keys and filters, so that one more filter applies to all of it. */
    private static final Pattern SIMPLE_PRINT = Pattern.compile(
            "\\{\\{-?\\s*+([\\w.]++(?:\\[[^\\[\\]]*+]|\\([^()]*+\\)|\\.\\w++|\\s*+\\|\\s*+\\w++)*+)\\s*+-?}}");

    public static List<QuickFix> of(Diagnostic diagnostic) {
        List<QuickFix> fixes = new ArrayList<>();
        if (diagnostic.span() == null) {
            return fixes;
        }
        Span span = diagnostic.span().origin();
        for (String note : diagnostic.notes()) {
            Matcher meant = MEANT.matcher(note);
            Matcher filter = ADD_FILTER.matcher(note);
            if (meant.matches()) {
                respell(diagnostic.message(), span, meant.group(1), fixes);
            } else if (filter.matches() && filter.group(1).equals(span.file().name())) {
                addFilter(span.file().lineSpan(Integer.parseInt(filter.group(2))), filter.group(3), fixes);
            }
        }
        if (diagnostic.is(ValueRetypedScalar.RULE) && span.text().matches("[-+\\w.:]+")) {
            fixes.add(new QuickFix("Quote " + span.text(), span, "\"" + span.text() + "\""));
        }
        if (diagnostic.is(ValueStringCondition.RULE) && span.text().matches("[\\w.]+")) {
            fixes.add(new QuickFix("Add | bool", span, span.text() + " | bool"));
        }
        return fixes;
    }

    /** A diagnostic may cover more than the misspelt name, which is then the one near the suggestion. */
    private static void respell(String message, Span span, String meant, List<QuickFix> fixes) {
        List<String> suspects = new ArrayList<>();
        QUOTED.matcher(message).results().forEach(quoted -> suspects.add(quoted.group(1)));
        suspects.add(span.text());
        WORD.matcher(span.text()).results().forEach(word -> suspects.add(word.group()));
        for (String suspect : suspects) {
            Matcher place = Pattern.compile("(?<!\\w)" + Pattern.quote(suspect) + "(?!\\w)")
                    .matcher(span.text());
            if (Spelling.nearest(suspect, List.of(meant)) != null && place.find()) {
                Span typed = span.file().span(span.start() + place.start(), span.start() + place.end());
                fixes.add(new QuickFix("Change to " + meant, typed, meant));
                return;
            }
        }
    }

    /** The note names only a line, so one that prints several values gets no fix. */
    private static void addFilter(Span line, String filter, List<QuickFix> fixes) {
        Matcher print = SIMPLE_PRINT.matcher(line.text());
        if (line.text().indexOf("{{") == line.text().lastIndexOf("{{") && print.find()) {
            int end = line.start() + print.end(1);
            fixes.add(new QuickFix("Add | " + filter, line.file().span(end, end), " | " + filter));
        }
    }
}
