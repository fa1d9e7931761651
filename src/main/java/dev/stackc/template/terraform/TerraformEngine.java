package dev.stackc.template.terraform;

import dev.stackc.source.SourceFile;
import dev.stackc.template.Engine;
import dev.stackc.template.RenderContext;
import dev.stackc.template.terraform.syntax.HclTemplate;
import dev.stackc.value.Str;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Renders templates as OpenTofu's {@code templatefile} does. */
public final class TerraformEngine implements Engine {
    private final Map<SourceFile, HclTemplate> templates = new ConcurrentHashMap<>();

    @Override
    public Str render(SourceFile template, RenderContext context) {
        return new TemplateRun(this, context, null, null).file(parse(template));
    }

    HclTemplate parse(SourceFile file) {
        HclTemplate template = templates.get(file);
        if (template == null) {
            template = HclTemplate.parse(file);
            templates.put(file, template);
        }
        return template;
    }
}
