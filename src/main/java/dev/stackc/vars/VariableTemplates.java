package dev.stackc.vars;

import dev.stackc.document.ScalarNode;
import dev.stackc.source.Fault;
import dev.stackc.source.SourceFile;
import dev.stackc.template.RenderContext;
import dev.stackc.template.jinja.JinjaEngine;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;

/** Runs the templates inside scalars, parsing each once. Safe to share between threads. */
public final class VariableTemplates {
    private final JinjaEngine engine;
    private final Map<ScalarNode, SourceFile> sources = new ConcurrentHashMap<>();

    public VariableTemplates(JinjaEngine engine) {
        this.engine = engine;
    }

    public JinjaEngine engine() {
        return engine;
    }

    /** Text that it gives keeps its map into the scalar. */
    public Value evaluate(ScalarNode node, RenderContext context) {
        return engine.evaluate(source(node), context);
    }

    /** The value of a task's condition, which is an expression without delimiters. */
    public Value condition(ScalarNode expression, RenderContext context) {
        SourceFile source = source(expression);
        Value value = engine.condition(source, context);
        context.trace().condition(source);
        return value;
    }

    /** The truth of a {@code when:} or {@code exclude:} entry: an expression without delimiters, or a boolean. */
    public boolean holds(ScalarNode condition, RenderContext context) {
        if (condition.string() == null) {
            return condition.toValue().truthy();
        }
        if (condition.text().strip().startsWith("{{")) {
            try {
                Value value = evaluate(condition, context);
                if (value instanceof Str && value.truthy()) {
                    throw Fault.evaluation("this condition gives a string, which would always count as true")
                            .note("write it as one expression, without {{ }}; add | bool to a word such as \"false\"");
                }
                return value.truthy();
            } catch (Fault fault) {
                throw fault.orAt(condition.span());
            }
        }
        return engine.holds(source(condition), context);
    }

    private SourceFile source(ScalarNode node) {
        SourceFile source = sources.get(node);
        if (source == null) {
            sources.putIfAbsent(node, node.asFile(node.span().file().name()));
            source = Objects.requireNonNull(sources.get(node));
        }
        return source;
    }
}
