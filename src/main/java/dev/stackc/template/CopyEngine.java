package dev.stackc.template;

import dev.stackc.source.MappedText;
import dev.stackc.source.SourceFile;
import dev.stackc.value.Str;

/** Gives a file as it is. */
public final class CopyEngine implements Engine {
    @Override
    public Str render(SourceFile template, RenderContext context) {
        MappedText text = new MappedText();
        text.append(template.span(0, template.text().length()));
        return Str.mapped(text);
    }
}
