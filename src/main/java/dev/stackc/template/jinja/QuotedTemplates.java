package dev.stackc.template.jinja;

import dev.stackc.source.Limit;
import dev.stackc.source.SourceFile;
import dev.stackc.source.SourceMap;
import dev.stackc.source.Span;
import dev.stackc.value.Arguments;
import dev.stackc.value.Deferred;
import dev.stackc.value.Dict;
import dev.stackc.value.ListValue;
import dev.stackc.value.Slot;
import dev.stackc.value.Str;
import dev.stackc.value.Tuple;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;

/**
 * Ansible renders a template that stands in a quoted string once that string is a lookup's term, as in {@code
 * lookup('file', '{{ name }}.pem')}. The string may come by any way that leaves it unchanged, so it is known by identity.
 */
final class QuotedTemplates {
    private final Render render;
    private final IdentityHashMap<Value, Span> quoted = new IdentityHashMap<>(0);

    QuotedTemplates(Render render) {
        this.render = render;
    }

    Value valueOf(Expr.Literal literal) {
        if (literal.value() instanceof Str text && JinjaEngine.isTemplate(text.text())) {
            quoted.put(text, literal.span());
            return render.rendersQuoted ? term(text, 0) : text;
        }
        return literal.value();
    }

    /** The arguments of a lookup, whose name and options stay as they are. */
    Arguments renderedIn(Arguments arguments) {
        if (quoted.isEmpty()) {
            return arguments;
        }
        List<Value> positional = new ArrayList<>();
        for (Value value : arguments.positional()) {
            positional.add(positional.isEmpty() ? value : term(value, 0));
        }
        return new Arguments(positional, arguments.named());
    }

    private Value term(Value value, int depth) {
        Limit.NESTING.check(depth);
        render.budget().spend(1);
        Span written = quoted.get(value);
        if (written != null) {
            String text = value.str();
            SourceFile source =
                    SourceFile.derived(written.file().name(), text, SourceMap.whole(text.length(), written));
            Template template = Parser.template(source.span(0, text.length()), Syntax.DEFAULT, true);
            return render.engine.evaluate(template, Syntax.DEFAULT, render.context);
        }
        if (value instanceof ListValue list) {
            ListValue items = new ListValue(list.slots());
            items.slots().replaceAll(slot -> inner(slot, depth));
            return items;
        }
        if (value instanceof Dict dict) {
            Dict entries = dict.copy();
            entries.slots().replaceAll((key, slot) -> inner(slot, depth));
            return entries;
        }
        return value instanceof Tuple tuple
                ? new Tuple(tuple.iterate().stream()
                        .map(item -> term(item, depth + 1))
                        .toList())
                : value;
    }

    /** What nothing has read yet stays unread, since it may fail. */
    private Slot inner(Slot slot, int depth) {
        return slot instanceof Value value ? term(value, depth + 1) : new Deferred(() -> term(slot.force(), depth + 1));
    }
}
