package dev.stackc.template.terraform.syntax;

import dev.stackc.source.Fault;
import dev.stackc.source.Limit;
import dev.stackc.source.Span;
import dev.stackc.source.rule.TemplateSyntax;
import dev.stackc.template.terraform.data.Hcl;
import dev.stackc.template.terraform.data.HclNumber;
import dev.stackc.template.terraform.syntax.Tokenizer.Token;
import java.util.ArrayList;
import java.util.List;

/** Parses expressions by recursive descent, and notes the variables that they use. */
final class ExpressionReader {
    private final Tokenizer tokens;
    private final List<String> bound = new ArrayList<>();
    private final List<HclExpr.Reference> free = new ArrayList<>();
    private int depth;

    /** What to come back to after a fault. */
    record Checkpoint(int bound, int free, int depth) {}

    ExpressionReader(Tokenizer tokens) {
        this.tokens = tokens;
    }

    HclTemplateReader templates() {
        return new HclTemplateReader(tokens, this);
    }

    List<HclExpr.Reference> variables() {
        return List.copyOf(free);
    }

    Checkpoint checkpoint() {
        return new Checkpoint(bound.size(), free.size(), depth);
    }

    void restore(Checkpoint checkpoint) {
        bound.subList(checkpoint.bound(), bound.size()).clear();
        free.subList(checkpoint.free(), free.size()).clear();
        depth = checkpoint.depth();
    }

    /** Goes a level down the tree. Chains of operators count too, since evaluation recurses along them. */
    void descend(Span at) {
        if (++depth > Limit.NESTING.maximum()) {
            throw Limit.NESTING.exceeded().orAt(at);
        }
    }

    void ascend() {
        depth--;
    }

    List<HclExpr.Pair> attributes() {
        List<HclExpr.Pair> pairs = new ArrayList<>();
        tokens.seeNewlines(true);
        while (tokens.peek().type() != Tokenizer.Type.END) {
            if (tokens.accept("\n")) {
                continue;
            }
            Token name = tokens.name("a variable's name");
            tokens.expect("=");
            pairs.add(new HclExpr.Pair(new HclExpr.Constant(name.span(), Hcl.of(name.text())), expression()));
            if (!tokens.accept("\n") && tokens.peek().type() != Tokenizer.Type.END) {
                throw tokens.unexpected("the end of the line");
            }
        }
        return pairs;
    }

    HclExpr expression() {
        int outer = depth;
        Span start = tokens.peek().span();
        descend(start);
        HclExpr result = binary(1);
        if (tokens.accept("?")) {
            HclExpr whenTrue = expression();
            tokens.expect(":");
            HclExpr whenFalse = expression();
            result = new HclExpr.Conditional(tokens.since(start), result, whenTrue, whenFalse);
        }
        depth = outer;
        return result;
    }

    private static int precedence(String operator) {
        return switch (operator) {
            case "||" -> 1;
            case "&&" -> 2;
            case "==", "!=" -> 3;
            case "<", "<=", ">", ">=" -> 4;
            case "+", "-" -> 5;
            case "*", "/", "%" -> 6;
            default -> 0;
        };
    }

    private HclExpr binary(int weakest) {
        int outer = depth;
        Span start = tokens.peek().span();
        HclExpr left = operand();
        while (precedence(tokens.peek().text()) >= weakest) {
            Token operator = tokens.next();
            descend(operator.span());
            HclExpr right = binary(precedence(operator.text()) + 1);
            left = new HclExpr.Binary(tokens.since(start), operator.text(), left, right);
        }
        depth = outer;
        return left;
    }

    private HclExpr operand() {
        int outer = depth;
        Token first = tokens.peek();
        HclExpr result;
        if (tokens.accept("-") || tokens.accept("!")) {
            descend(first.span());
            HclExpr operand = operand();
            result = new HclExpr.Unary(tokens.since(first.span()), first.is("!"), operand);
        } else {
            result = traversals(term(), first.span());
        }
        depth = outer;
        return result;
    }

    private HclExpr traversals(HclExpr source, Span start) {
        HclExpr result = source;
        while (tokens.peek().is(".") || tokens.peek().is("[")) {
            Token mark = tokens.next();
            descend(mark.span());
            result = mark.is(".") ? afterDot(result, start) : afterBracket(result, start);
        }
        return result;
    }

    /** The older splat, {@code a.*.b}, takes in only the dotted steps after it. */
    private HclExpr afterDot(HclExpr source, Span start) {
        if (!tokens.accept("*")) {
            return dottedStep(source, start);
        }
        HclExpr each = new HclExpr.Reference(tokens.since(start), HclExpr.Splat.ITEM);
        while (tokens.accept(".")) {
            descend(start);
            each = dottedStep(each, start);
        }
        return new HclExpr.Splat(tokens.since(start), source, each);
    }

    /** A name or an index; in {@code a.0.1} two indexes arrive as one number. */
    private HclExpr dottedStep(HclExpr source, Span start) {
        if (tokens.peek().type() != Tokenizer.Type.NUMBER) {
            String name = tokens.name("an attribute's name").text();
            return new HclExpr.Attribute(tokens.since(start), source, name);
        }
        Token number = tokens.next();
        if (number.text().contains(".")) {
            throw new Fault(TemplateSyntax.RULE, number.span(), "indexes cannot be chained with dots")
                    .note("write [" + number.text().replace(".", "][") + "]");
        }
        return new HclExpr.Index(tokens.since(start), source, number(number));
    }

    private HclExpr afterBracket(HclExpr source, Span start) {
        boolean outer = tokens.seeNewlines(false);
        HclExpr key = tokens.accept("*") ? null : expression();
        tokens.expect("]");
        tokens.seeNewlines(outer);
        if (key != null) {
            return new HclExpr.Index(tokens.since(start), source, key);
        }
        HclExpr each = traversals(new HclExpr.Reference(tokens.since(start), HclExpr.Splat.ITEM), start);
        return new HclExpr.Splat(tokens.since(start), source, each);
    }

    private HclExpr term() {
        Token token = tokens.peek();
        if (token.type() == Tokenizer.Type.NUMBER) {
            return number(tokens.next());
        }
        if (token.type() == Tokenizer.Type.NAME) {
            return named(tokens.next());
        }
        if (tokens.accept("\"")) {
            return templates().quoted(token.span());
        }
        if (tokens.accept("<<")) {
            return templates().heredoc(token.span());
        }
        if (!tokens.accept("(") && !tokens.accept("[") && !tokens.accept("{")) {
            throw tokens.unexpected("an expression");
        }
        boolean outer = tokens.seeNewlines(false);
        HclExpr result;
        if (token.is("(")) {
            result = expression();
            tokens.expect(")");
        } else if (tokens.accept("for")) {
            result = comprehension(token);
        } else {
            result = token.is("[") ? tuple(token.span()) : object(token.span());
        }
        tokens.seeNewlines(outer);
        return result;
    }

    private static HclExpr number(Token token) {
        HclNumber number;
        try {
            number = HclNumber.parse(token.text());
        } catch (Fault tooLarge) {
            throw tooLarge.orAt(token.span());
        }
        if (number == null) {
            throw new Fault(TemplateSyntax.RULE, token.span(), "this is no valid number");
        }
        return new HclExpr.Constant(token.span(), number);
    }

    private HclExpr named(Token name) {
        if (tokens.peek().is("(") || tokens.peek().is("::")) {
            return call(name);
        }
        if (name.is("true") || name.is("false") || name.is("null")) {
            return new HclExpr.Constant(name.span(), name.is("null") ? Hcl.Null.UNTYPED : Hcl.of(name.is("true")));
        }
        HclExpr.Reference reference = new HclExpr.Reference(name.span(), name.text());
        if (!bound.contains(name.text())) {
            free.add(reference);
        }
        return reference;
    }

    private HclExpr call(Token first) {
        StringBuilder name = new StringBuilder(first.text());
        while (tokens.accept("::")) {
            name.append("::").append(tokens.name("a function's name").text());
        }
        tokens.expect("(");
        boolean outer = tokens.seeNewlines(false);
        List<HclExpr> arguments = new ArrayList<>();
        boolean spread = false;
        while (!spread && !tokens.peek().is(")")) {
            arguments.add(expression());
            spread = tokens.accept("...");
            if (!spread) {
                separator(")");
            }
        }
        tokens.expect(")");
        tokens.seeNewlines(outer);
        return new HclExpr.FunctionCall(tokens.since(first.span()), name.toString(), List.copyOf(arguments), spread);
    }

    private void separator(String closer) {
        if (!tokens.peek().is(closer) && !tokens.accept(",") && !tokens.accept("\n")) {
            throw tokens.unexpected("\",\" or \"" + closer + "\"");
        }
    }

    private HclExpr tuple(Span start) {
        List<HclExpr> items = new ArrayList<>();
        while (!tokens.accept("]")) {
            items.add(expression());
            separator("]");
        }
        return new HclExpr.TupleOf(tokens.since(start), List.copyOf(items));
    }

    private HclExpr object(Span start) {
        tokens.seeNewlines(true);
        List<HclExpr.Pair> pairs = new ArrayList<>();
        while (!tokens.accept("}")) {
            if (tokens.accept("\n")) {
                continue;
            }
            HclExpr key = key();
            if (!tokens.accept(":")) {
                tokens.expect("=");
            }
            pairs.add(new HclExpr.Pair(key, expression()));
            separator("}");
        }
        return new HclExpr.ObjectOf(tokens.since(start), List.copyOf(pairs));
    }

    /** A bare name is the key itself, and no variable. */
    private HclExpr key() {
        Token first = tokens.peek();
        Checkpoint before = checkpoint();
        HclExpr key = expression();
        if (first.type() != Tokenizer.Type.NAME) {
            return key;
        }
        if (key.span().equals(first.span())) {
            restore(before);
            return new HclExpr.Constant(first.span(), Hcl.of(first.text()));
        }
        if (isPlainPath(key)) {
            throw new Fault(TemplateSyntax.RULE, key.span(), "this key could be a name or an expression")
                    .note("put it in quotes for a name, or in parentheses for an expression");
        }
        return key;
    }

    private static boolean isPlainPath(HclExpr expression) {
        if (expression instanceof HclExpr.Index index) {
            return index.key() instanceof HclExpr.Constant && isPlainPath(index.source());
        }
        return expression instanceof HclExpr.Attribute attribute
                ? isPlainPath(attribute.source())
                : expression instanceof HclExpr.Reference;
    }

    private HclExpr comprehension(Token opener) {
        HclExpr.Iteration iteration = iteration();
        tokens.expect(":");
        HclExpr key = null;
        if (opener.is("{")) {
            key = expression();
            tokens.expect("=>");
        }
        HclExpr value = expression();
        boolean grouped = key != null && tokens.accept("...");
        HclExpr condition = tokens.accept("if") ? expression() : null;
        tokens.expect(key == null ? "]" : "}");
        unbind(iteration);
        return new HclExpr.Comprehension(tokens.since(opener.span()), iteration, key, value, grouped, condition);
    }

    /** What follows {@code for}. Its names stay bound until {@link #unbind}. */
    HclExpr.Iteration iteration() {
        String keyName = null;
        String valueName = tokens.name("a variable's name").text();
        if (tokens.accept(",")) {
            keyName = valueName;
            valueName = tokens.name("a variable's name").text();
        }
        tokens.expect("in");
        HclExpr collection = expression();
        bound.add(valueName);
        if (keyName != null) {
            bound.add(keyName);
        }
        return new HclExpr.Iteration(keyName, valueName, collection);
    }

    void unbind(HclExpr.Iteration iteration) {
        bound.subList(bound.size() - (iteration.keyName() == null ? 1 : 2), bound.size())
                .clear();
    }
}
