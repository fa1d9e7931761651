package dev.stackc.template.terraform;

import dev.stackc.source.CoreRule;
import dev.stackc.source.Fault;
import dev.stackc.source.MappedText;
import dev.stackc.source.Provenance;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import dev.stackc.template.Engine;
import dev.stackc.template.RenderContext;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Renders {@code ${name}} and its escapes. */
public final class TerraformEngine implements Engine {
    private static final Pattern TAG = Pattern.compile("\\$\\$\\{|%%\\{|\\$\\{\\s*([A-Za-z_][\\w-]*)\\s*}|[$%]\\{");

    @Override
    public Str render(SourceFile template, RenderContext context) {
        MappedText output = new MappedText();
        Matcher tag = TAG.matcher(template.text());
        int done = 0;
        while (tag.find()) {
            output.append(template.span(done, tag.start()));
            done = tag.end();
            Span span = template.span(tag.start(), done);
            String name = tag.group(1);
            if (name != null) {
                context.trace().read(name, span);
                Value value = context.variables().read(name, context);
                if (value == null) {
                    throw new Fault(context.undefined(name, span, List.of()));
                }
                output.append(
                        value.str(),
                        new Provenance(
                                span, false, null, List.of(name), value.origin().span()));
            } else if (tag.group().length() == 3) {
                output.append(template.span(tag.start() + 1, done));
            } else {
                throw new Fault(CoreRule.TEMPLATE_SYNTAX, span, "expected a variable's name and a closing brace");
            }
        }
        output.append(template.span(done, template.text().length()));
        return Str.mapped(output);
    }
}
