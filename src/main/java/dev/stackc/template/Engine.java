package dev.stackc.template;

import dev.stackc.source.SourceFile;
import dev.stackc.value.Str;

/** A template language. One instance serves all targets at once, so it holds nothing but caches. */
public interface Engine {
    /** The output with its source map. Bad input is a fault, with as many diagnostics as could be found. */
    Str render(SourceFile template, RenderContext context);
}
