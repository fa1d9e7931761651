package dev.stackc.template.jinjava;

import com.hubspot.jinjava.interpret.JinjavaInterpreter;
import com.hubspot.jinjava.lib.tag.Tag;
import com.hubspot.jinjava.tree.ExpressionNode;
import com.hubspot.jinjava.tree.Node;
import com.hubspot.jinjava.tree.TagNode;
import com.hubspot.jinjava.tree.TextNode;
import com.hubspot.jinjava.tree.output.OutputNode;
import com.hubspot.jinjava.tree.output.RenderedOutputNode;
import com.hubspot.jinjava.tree.parse.ExpressionToken;
import com.hubspot.jinjava.tree.parse.TagToken;
import com.hubspot.jinjava.tree.parse.TextToken;
import dev.stackc.python.Markup;
import dev.stackc.source.Limit;
import dev.stackc.source.Provenance;
import dev.stackc.source.Span;
import dev.stackc.value.None;
import dev.stackc.value.Omit;
import dev.stackc.value.Results;
import dev.stackc.value.Str;
import dev.stackc.value.TextSearch;
import dev.stackc.value.Value;
import java.util.List;
import java.util.ListIterator;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Swaps the nodes of Jinjava's tree for ones that know their place, count their work and print as we do. */
final class PlacedNodes {
    private static final Set<String> LOADING = Set.of("include", "import", "from", "call");

    private final JinjavaRender session;
    private final TokenPlaces places;

    PlacedNodes(JinjavaRender session, TokenPlaces places) {
        this.session = session;
        this.places = places;
    }

    void replaceChildren(Node parent, int depth) {
        for (ListIterator<Node> children = parent.getChildren().listIterator(); children.hasNext(); ) {
            Node node = children.next();
            Span span = places.of(node.getMaster());
            if (depth >= Limit.NESTING.maximum()) {
                throw Limit.NESTING.exceeded().orAt(span);
            }
            Node placed;
            if (node instanceof TagNode tag) {
                placed = new PlacedTag(tag.getTag(), (TagToken) tag.getMaster(), span);
            } else if (node.getMaster() instanceof ExpressionToken token) {
                placed = new ExpressionNode((print, interpreter) -> print(print.getExpr(), span, interpreter), token);
            } else {
                placed = new PlacedText((TextToken) node.getMaster(), span);
            }
            placed.setParent(parent);
            placed.setChildren(node.getChildren());
            children.set(placed);
            replaceChildren(placed, depth + 1);
        }
    }

    private RenderedOutputNode print(String expression, @Nullable Span span, JinjavaInterpreter interpreter) {
        return within(span, () -> {
            int mark = session.pieces.mark();
            session.reads.clear();
            Value value = session.values.toValue(interpreter.resolveELExpression(expression, 0));
            Results results = new Results(Results.Use.PIECE);
            Str text = value instanceof None || value instanceof Omit ? Str.EMPTY : Str.from(results.finish(value));
            results.caveats().forEach(session.host::taint);
            text = interpreter.getContext().isAutoEscape() ? Markup.escape(text) : text;
            session.charge(text.text());
            session.pieces.replace(
                    mark,
                    text,
                    span == null
                            ? null
                            : new Provenance(
                                    span,
                                    false,
                                    null,
                                    List.copyOf(session.reads),
                                    value.origin().span()));
            return new RenderedOutputNode(text.text());
        });
    }

    private <T> T within(@Nullable Span span, Supplier<T> work) {
        Span outer = session.tag;
        session.tag = span;
        try {
            session.host.budget().spend(JinjavaRender.NODE_STEPS);
            return work.get();
        } catch (RuntimeException | StackOverflowError | OutOfMemoryError failure) {
            throw Failures.of(failure).orAt(session.tag);
        } finally {
            session.tag = outer;
        }
    }

    private final class PlacedText extends TextNode {
        private final Str text;
        private final @Nullable Provenance source;

        PlacedText(TextToken token, @Nullable Span span) {
            super(token);
            this.text = Str.of(token.output());
            // Trimming takes only white space, so the first match is the text itself.
            int offset = span == null ? -1 : TextSearch.first(span.text(), text.text(), 0);
            this.source = span == null || offset < 0
                    ? null
                    : Provenance.copyOf(span.file()
                            .span(
                                    span.start() + offset,
                                    span.start() + offset + text.text().length()));
        }

        @Override
        public OutputNode render(JinjavaInterpreter interpreter) {
            session.host.budget().spend(1L + text.text().length() / 64);
            session.pieces.replace(session.pieces.mark(), text, source);
            return new RenderedOutputNode(text.text());
        }
    }

    private final class PlacedTag extends TagNode {
        private final @Nullable Span span;

        PlacedTag(Tag tag, TagToken token, @Nullable Span span) {
            super(tag, token, token.getSymbols());
            this.span = span;
        }

        /** An {@code elif} is never rendered; its {@code if} asks for the condition just before evaluating it. */
        @Override
        public String getHelpers() {
            if (getName().equals("elif")) {
                session.tag = span;
            }
            return super.getHelpers();
        }

        @Override
        public OutputNode render(JinjavaInterpreter interpreter) {
            return getName().equals("print")
                    ? print(getHelpers(), span, interpreter)
                    : within(span, () -> run(interpreter));
        }

        private OutputNode run(JinjavaInterpreter interpreter) {
            int mark = session.pieces.mark();

            boolean deeper = LOADING.contains(getName());
            session.looping = getName().equals("for");
            if (deeper) {
                session.host.budget().enter();
            }
            try {
                OutputNode output = super.render(interpreter);
                if (output instanceof RenderedOutputNode && !session.pieces.addUpTo(mark, output.getValue())) {
                    session.pieces.replace(mark, Str.of(output.getValue()), null);
                }
                return output;
            } finally {
                if (deeper) {
                    session.host.budget().leave();
                }
            }
        }
    }
}
