package dev.stackc.template.terraform.function;

import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import dev.stackc.template.RenderContext;
import dev.stackc.template.terraform.data.Hcl;
import java.util.Map;

/** What a function may ask of the render that called it. */
public interface HclHost {
    RenderContext context();

    /** Renders another template, which sees these variables and no others. */
    Hcl render(SourceFile template, Map<String, Hcl> variables, Span site);
}
