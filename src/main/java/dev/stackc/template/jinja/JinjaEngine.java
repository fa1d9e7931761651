package dev.stackc.template.jinja;

import dev.stackc.filter.Host;
import dev.stackc.source.Fault;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import dev.stackc.source.rule.TemplateSyntax;
import dev.stackc.template.CopyEngine;
import dev.stackc.template.Engine;
import dev.stackc.template.RenderContext;
import dev.stackc.template.Variables;
import dev.stackc.value.Dict;
import dev.stackc.value.Str;
import dev.stackc.value.Undefined;
import dev.stackc.value.Value;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Renders Jinja as Ansible does: whole files, the templates inside variables, and bare conditions. */
public final class JinjaEngine implements Engine {
    private final Map<Key, Template> templates = new ConcurrentHashMap<>();
    private final Map<SourceFile, Expr> conditions = new ConcurrentHashMap<>();

    /** How a text is used, which decides how it is parsed. */
    enum Use {
        FILE,
        INCLUDE,
        VARIABLE
    }

    private record Key(SourceFile file, Syntax syntax, Use use) {
        // Written out because the generated methods link through invokedynamic, which slows start-up.
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Key key && file.equals(key.file) && syntax.equals(key.syntax) && use == key.use;
        }

        @Override
        public int hashCode() {
            return file.hashCode();
        }
    }

    /** Whether a variable's text has anything to render. */
    public static boolean isTemplate(String text) {
        // Asked of every string that is read, and most have no brace at all.
        return (text.indexOf('{') >= 0 || text.startsWith(Syntax.HEADER)) && Syntax.DEFAULT.appearsIn(text);
    }

    @Override
    public Str render(SourceFile file, RenderContext context) {
        return render(file, context, new Dict(), new Dict());
    }

    /**
     * A file with other settings than Ansible's defaults.
     *
     * @param settings by the names of the {@code #jinja2:} header. With {@code keep_trailing_newline}, the end of the
     *     file is as plain Jinja leaves it.
     * @param added further variables, which win
     */
    public Str render(SourceFile file, RenderContext context, Dict settings, Dict added) {
        Syntax syntax = Syntax.DEFAULT.with(settings);
        boolean plainEnd = settings.get("keep_trailing_newline") != null;
        if (!plainEnd && !syntax.appearsIn(file.text())) {
            return new CopyEngine().render(file, context);
        }
        Template template = parse(file, syntax, Use.FILE);
        Output output = Output.recovering();
        try {
            Variables variables = new AddedVariables(context.variables(), file, added);
            new Render(this, context.withVariables(variables)).runTop(template, output);
        } catch (Fault fault) {
            throw output.endedBy(fault.orAt(file.firstLine()));
        }
        Str text = output.text(context.trace());
        return output.isText() && !plainEnd ? withFinalNewlines(text, template, syntax) : text;
    }

    /** The value of a variable's template: a sole expression keeps its type, and the result may be undefined. */
    public Value evaluate(SourceFile text, RenderContext context) {
        return evaluate(parse(text, Syntax.DEFAULT, Use.VARIABLE), Syntax.DEFAULT, context);
    }

    Value evaluate(Template template, Syntax base, RenderContext context) {
        Output output = Output.captured();
        try {
            Render render = new Render(this, context);
            Path file = template.file().path();
            render.lookedUpIn = file == null ? null : file.getParent();
            render.runTop(template, output);
            Value sole = output.sole();
            Value value = sole != null ? sole : output.value(context.trace());
            return value instanceof Str text ? withFinalNewlines(text, template, base) : value;
        } catch (Undefined.Used used) {
            return used.value();
        }
    }

    /** The truth of an expression with no delimiters around it, as in {@code when:}. */
    public boolean holds(SourceFile expression, RenderContext context) {
        Expr parsed = Parser.expression(expression.span(0, expression.text().length()), false);
        Render render = new Render(this, context);
        return render.evaluator.condition(parsed, new Frame(null, new Frame.Unit(Syntax.DEFAULT, true)));
    }

    /** The value of a task's condition, which may be of any type, or undefined. */
    public Value condition(SourceFile expression, RenderContext context) {
        Expr parsed = conditions.get(expression);
        if (parsed == null) {
            parsed = Parser.expression(expression.span(0, expression.text().length()), false);
            conditions.put(expression, parsed);
        }
        Render render = new Render(this, context);
        render.rendersQuoted = true;
        Value value = render.evaluator.evaluate(parsed, new Frame(null, new Frame.Unit(Syntax.DEFAULT, true)));
        render.reportPending();
        return value;
    }

    /** What filters need from a render, for an engine that borrows the filter library. */
    public Host host(SourceFile file, RenderContext context) {
        Render render =
                new Render(this, context.withVariables(new AddedVariables(context.variables(), file, new Dict())));
        render.borrowed = true;
        return render;
    }

    Template parse(SourceFile file, Syntax base, Use use) {
        return templates.computeIfAbsent(new Key(file, base, use), JinjaEngine::parse);
    }

    /** Parses a file ahead of its render. */
    public void prepare(SourceFile file) {
        parse(file, Syntax.DEFAULT, Use.FILE);
    }

    private static Template parse(Key key) {
        SourceFile file = key.file();
        Syntax syntax = key.syntax();
        int start = 0;
        if (key.use() != Use.INCLUDE && file.text().startsWith(Syntax.HEADER)) {
            start = file.text().indexOf('\n') + 1;
            if (start == 0) {
                throw new Fault(TemplateSyntax.RULE, file.firstLine(), "the header must end with a newline");
            }
            syntax = syntax.withHeader(file.firstLine());
        }
        return Parser.template(file.span(start, file.text().length()), syntax, key.use() == Use.VARIABLE);
    }

    /** Jinja drops a final newline; Ansible adds as many back as make the count the template's, whatever its header says. */
    private static Str withFinalNewlines(Str text, Template template, Syntax base) {
        String source = template.file().text();
        int header = source.startsWith(Syntax.HEADER) ? source.indexOf('\n') + 1 : 0;
        int missing = Math.min(finalNewlines(source), source.length() - header) - finalNewlines(text.text());
        if (missing <= 0) {
            return text;
        }
        Span end = template.file().span(source.length() - 1, source.length());
        return Str.concat(List.of(text, Str.of(base.newline.repeat(missing))), end);
    }

    private static int finalNewlines(String text) {
        int end = text.length();
        while (end > 0 && text.charAt(end - 1) == '\n') {
            end--;
        }
        return text.length() - end;
    }
}
