package dev.stackc.review.page;

import dev.stackc.review.cause.LineEdits;
import dev.stackc.review.summary.Withheld;
import dev.stackc.source.SourceFile;
import dev.stackc.source.SourceMap;
import dev.stackc.source.Span;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The outputs that change and the templates that wrote them, each text once. A listing is one block of text with a table
 * of numbers beside it, which the page's script turns into lines only when it is opened; that keeps a large page quick.
 */
final class Listings {
    /** Of outputs, and again of templates. */
    private static final int MOST_CHARACTERS = 8_000_000;

    private static final String WITHHELD = "(withheld: it may hold a hidden value)";

    private final Withheld withheld;
    private final Map<SourceFile, Integer> templates = new LinkedHashMap<>();
    private final Map<SourceFile, BitSet> rendered = new HashMap<>();
    private final Map<List<String>, Output> outputs = new HashMap<>();
    private int characters;

    /**
     * @param text null where the same listing stands earlier on the page, or where there is no room
     * @param sources for each line its template lines, as {@code TEMPLATE:LINE} with commas between, and spaces between lines
     */
    record Output(int id, String path, @Nullable String text, String sources, int changed, List<Listed> templates) {}

    /** A template; the text is null where only its name is wanted. */
    record Listed(int id, String name, @Nullable String text) {}

    Listings(Withheld withheld) {
        this.withheld = withheld;
    }

    /** Null where the page is full. */
    @Nullable
    Output add(SourceFile output, LineEdits edits) {
        BitSet changed = new BitSet();
        BitSet afterRemoved = new BitSet();
        for (LineEdits.Edit edit : edits.edits()) {
            changed.set(edit.newFrom(), edit.newTo());
            afterRemoved.set(Math.min(edit.newFrom(), Math.max(1, output.lineCount())), edit.newFrom() == edit.newTo());
        }
        Map<SourceFile, Integer> used = new LinkedHashMap<>();
        List<String> sources = new ArrayList<>();
        StringBuilder text = new StringBuilder();
        for (int line = 1; line <= output.lineCount(); line++) {
            sources.add(sources(output.lineSpan(line), used));
            text.append(numbered(
                    line, changed.get(line) ? '+' : afterRemoved.get(line) ? '^' : ' ', withheld.line(output, line)));
        }
        List<String> key = List.of(output.name(), text.toString(), String.join(" ", sources));
        Output same = outputs.get(key);
        if (same != null) {
            return new Output(same.id(), same.path(), null, "", same.changed(), List.of());
        }
        if (characters + text.length() > MOST_CHARACTERS) {
            return null;
        }
        characters += text.length();
        List<Listed> names = used.entrySet().stream()
                .map(each -> new Listed(each.getValue(), each.getKey().name(), null))
                .toList();
        Output listing = new Output(
                outputs.size() + 1,
                output.name(),
                key.get(1),
                key.get(2),
                edits.edits().size(),
                names);
        outputs.put(key, listing);
        return listing;
    }

    private String sources(Span line, Map<SourceFile, Integer> used) {
        SourceMap map = line.file().map();
        Set<String> sources = new LinkedHashSet<>();
        for (SourceMap.Segment segment : map == null
                ? List.<SourceMap.Segment>of()
                : map.between(line.start(), Math.max(line.end(), line.start() + 1))) {
            Span piece = line.file().span(Math.max(line.start(), segment.start()), Math.min(line.end(), segment.end()));
            boolean verbatim = segment.from().verbatim();
            Span written = verbatim ? piece.origin() : segment.from().span().origin();
            if (written.file().path() != null
                    && (!verbatim || !piece.text().isBlank() || line.text().isBlank())) {
                int id = templates.computeIfAbsent(written.file(), file -> templates.size() + 1);
                used.put(written.file(), id);
                rendered.computeIfAbsent(written.file(), file -> new BitSet()).set(written.line());
                sources.add(id + ":" + written.line());
            }
        }
        return String.join(",", sources);
    }

    /** Call it after the last output, since it shows a doubtful line only if some output came from it. */
    List<Listed> templates() {
        List<Listed> listed = new ArrayList<>();
        templates.forEach((file, id) -> {
            boolean doubtful = withheld.maySpeakOfHidden(file);
            StringBuilder text = new StringBuilder();
            for (int line = 1; line <= file.lineCount(); line++) {
                if (text.length() > MOST_CHARACTERS / templates.size()) {
                    text.append(numbered(line, ' ', "(the page has no room for the rest)"));
                    break;
                }
                boolean vouched = !doubtful
                        || rendered.getOrDefault(file, new BitSet()).get(line)
                        || file.lineSpan(line)
                                .text()
                                .matches(
                                        "\\s*(\\{%[-+]?\\s*(if|elif|else|for|end\\w+|include|import|from|macro)\\b[^%]*%}\\s*)*");
                text.append(numbered(line, ' ', vouched ? withheld.line(file, line) : null));
            }
            listed.add(new Listed(id, file.name(), text.toString()));
        });
        return listed;
    }

    private static String numbered(int line, char sign, @Nullable String text) {
        String number = Integer.toString(line);
        return " ".repeat(Math.max(0, 4 - number.length())) + number + " " + sign + " "
                + (text == null ? WITHHELD : text) + "\n";
    }
}
