package dev.stackc.template.jinja;

import dev.stackc.source.Diagnostic;
import dev.stackc.source.Provenance;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import dev.stackc.template.Trace;
import dev.stackc.value.rule.ValueFusedLines;
import java.util.List;

/** Finds two lines of a template that became one, because the line break after a tag is dropped with it. */
final class FusedLines {
    /** After or before these, a line is continued on purpose, or may be. */
    private static final String OPEN_ENDS = ",;|&=:([{>/";

    private static final String CONTINUATIONS = ",;|&)]}<>\"'\\";

    /** A loop would have a longer one read again on every pass. */
    private static final int LONGEST_LINE = 500;

    private final String text;
    private final List<Provenance> sources;

    /** Where each piece of the text ends. */
    private final int[] ends;

    FusedLines(String text, List<Provenance> sources, int[] ends) {
        this.text = text;
        this.sources = sources;
        this.ends = ends;
    }

    void check(Trace trace) {
        Span opening = null;
        Span previous = null;
        char last = 0;
        for (int piece = 0, at = 0; piece < ends.length; at = ends[piece++]) {
            int first = at;
            while (first < ends[piece] && isBlank(text.charAt(first))) {
                first++;
            }
            if (first == ends[piece]) {
                continue;
            }
            if (previous != null && opening != null && text.charAt(first) != '\n' && text.charAt(first) != '\r') {
                Span next = place(piece, at, first);
                if (isOnLaterLine(previous, next) && OPEN_ENDS.indexOf(last) < 0 && !continues(first)) {
                    report(opening, previous, next, trace);
                }
            }
            int end = ends[piece];
            while (isBlank(text.charAt(end - 1))) {
                end--;
            }
            int lineStart = end;
            while (lineStart > first && text.charAt(lineStart - 1) != '\n') {
                lineStart--;
            }
            last = text.charAt(end - 1);
            previous = last == '\n' ? null : place(piece, at, end - 1);
            opening =
                    last == '\n' ? null : opening == null || lineStart > first ? place(piece, at, lineStart) : opening;
        }
    }

    private static boolean isBlank(char c) {
        return c == ' ' || c == '\t';
    }

    /** Where a character of a piece that starts at an offset was written. */
    private Span place(int piece, int start, int offset) {
        Span span = sources.get(piece).span();
        int at = span.start() + offset - start;
        return sources.get(piece).verbatim() ? span.file().span(at, at + 1) : span;
    }

    /** The next pass of a loop counts as later. */
    private static boolean isOnLaterLine(Span previous, Span next) {
        return previous.file().equals(next.file())
                && (next.start() <= previous.start()
                        || next.line() != previous.file().line(previous.end() - 1));
    }

    private boolean continues(int at) {
        return CONTINUATIONS.indexOf(text.charAt(at)) >= 0 || (text.charAt(at) == '-' && !text.startsWith("- ", at));
    }

    /** Only where each of the two would be a whole line by itself, and no sign asks for the join. */
    private static void report(Span opening, Span previous, Span next, Trace trace) {
        SourceFile template = previous.file();
        Span whole = template.lineSpan(template.line(previous.end() - 1));
        int nextLine = template.lineSpan(next.line()).start();
        if (whole.end() - whole.start() > LONGEST_LINE || next.start() - nextLine > LONGEST_LINE) {
            return;
        }
        Span line = whole.stripped();
        String written = line.text();
        int tag = Math.max(written.lastIndexOf("{%"), written.lastIndexOf("{#"));
        String before = template.span(nextLine, next.start()).text();
        if (tag > 0
                && line.contains(opening)
                && written.substring(tag).matches("\\{%[-+]?\\s*+(?:end\\w+|set .*[^-+])\\s*%}|\\{#.*(?<![-+])#}")
                && !written.contains("loop.last")
                && !written.contains("loop.first")
                && before.matches("\\s*+(?:\\{%[^-][^%]*+%}\\s*+)*+")
                && !next.text().startsWith("{{-")
                && !template.span(line.end(), line.end() + 200).text().matches("(?s)\\s*+\\{[{%#]-.*")) {
            trace.warn(Diagnostic.of(
                            ValueFusedLines.RULE,
                            template.span(line.start() + tag, line.end()),
                            "the line break after this tag is dropped, so the next line is joined to this one")
                    .note("to keep it, end the tag with " + (written.endsWith("#}") ? "+#}" : "+%}")
                            + "; to join them on purpose, with -"));
        }
    }
}
