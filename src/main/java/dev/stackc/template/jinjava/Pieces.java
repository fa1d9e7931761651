package dev.stackc.template.jinjava;

import dev.stackc.source.Limit;
import dev.stackc.source.MappedText;
import dev.stackc.source.Provenance;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import dev.stackc.value.Str;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Builds the source map from what Jinjava's nodes write, wherever the pieces add up to the text around them. */
final class Pieces {
    private final List<Str> texts = new ArrayList<>();
    private final List<@Nullable Provenance> sources = new ArrayList<>();

    int mark() {
        return texts.size();
    }

    /** Puts one piece in the place of all those since a mark. */
    void replace(int mark, Str text, @Nullable Provenance source) {
        texts.subList(mark, texts.size()).clear();
        sources.subList(mark, sources.size()).clear();
        if (text.truthy()) {
            Limit.PIECES.check(texts.size());
            texts.add(text);
            sources.add(source);
        }
    }

    boolean addUpTo(int mark, String text) {
        int at = 0;
        for (Str piece : texts.subList(mark, texts.size())) {
            if (!text.startsWith(piece.text(), at)) {
                return false;
            }
            at += piece.text().length();
        }
        return at == text.length();
    }

    /** What has no place in a template maps to its own line of the output, under the template's name. */
    Str finish(String text, SourceFile template) {
        if (!addUpTo(0, text)) {
            replace(0, Str.of(text), null);
        }
        SourceFile output = SourceFile.of("the output of " + template.name(), text);
        MappedText mapped = new MappedText();
        for (int i = 0; i < texts.size(); i++) {
            Provenance source = sources.get(i);
            Span own = output.span(
                    mapped.length(), mapped.length() + texts.get(i).text().length());
            texts.get(i).appendTo(mapped, source != null ? source : Provenance.copyOf(own));
        }
        return Str.mapped(mapped);
    }
}
