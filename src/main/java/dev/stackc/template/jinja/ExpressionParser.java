package dev.stackc.template.jinja;

import dev.stackc.source.Fault;
import dev.stackc.source.Span;
import dev.stackc.source.rule.TemplateSyntax;
import dev.stackc.value.Bool;
import dev.stackc.value.Int;
import dev.stackc.value.None;
import dev.stackc.value.Real;
import dev.stackc.value.Str;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Parses expressions with Jinja's precedence, which differs from Python's: {@code **} binds left, below unary minus. */
final class ExpressionParser {
    private static final List<List<String>> LEVELS =
            List.of(List.of("+", "-"), List.of("~"), List.of("*", "/", "//", "%"), List.of("**"));
    private static final List<String> COMPARISONS = List.of("==", "!=", "<", "<=", ">", ">=", "in");

    private final Tokens tokens;

    /** Every variable name read so far, in order, so a statement can tell what its body uses. */
    final List<String> names = new ArrayList<>();

    /** The filters and tests met outside conditions. */
    final List<Expr.Applied> required = new ArrayList<>();

    /** The scope that is being parsed. */
    Bindings scope = new Bindings(null);

    ExpressionParser(Tokens tokens) {
        this.tokens = tokens;
    }

    /** An expression, or several with commas as a tuple. */
    Expr tuple(boolean withConditional) {
        Span start = tokens.peek().span();
        Expr first = withConditional ? expression() : or();
        if (!tokens.at(",")) {
            return first;
        }
        List<Expr> items = new ArrayList<>(List.of(first));
        while (tokens.skip(",") && !atTupleEnd()) {
            items.add(withConditional ? expression() : or());
        }
        return new Expr.TupleOf(tokens.since(start), List.copyOf(items));
    }

    boolean atTupleEnd() {
        return tokens.at(")")
                || tokens.at(Token.Type.PRINT_END)
                || tokens.at(Token.Type.TAG_END)
                || tokens.at(Token.Type.END);
    }

    Expr expression() {
        int level = tokens.deeper();
        int requiredBefore = required.size();
        Expr result = or();
        while (tokens.skip("if")) {
            tokens.deeper();
            Expr condition = or();
            Expr otherwise = tokens.skip("else") ? expression() : null;
            result = new Expr.Conditional(tokens.since(result.span()), condition, result, otherwise);
            required.subList(requiredBefore, required.size()).clear();
        }
        tokens.restore(level);
        return result;
    }

    private Expr or() {
        int level = tokens.depth();
        Expr left = and();
        while (tokens.skip("or")) {
            left = binary("or", left, and());
        }
        tokens.restore(level);
        return left;
    }

    private Expr and() {
        int level = tokens.depth();
        Expr left = not();
        while (tokens.skip("and")) {
            left = binary("and", left, not());
        }
        tokens.restore(level);
        return left;
    }

    /** Each link of a chain makes the tree one level deeper; the caller restores the level. */
    private Expr binary(String operator, Expr left, Expr right) {
        tokens.deeper();
        return new Expr.Binary(tokens.since(left.span()), operator, left, right);
    }

    private Expr not() {
        if (!tokens.at("not")) {
            return comparison();
        }
        int level = tokens.deeper();
        Span start = tokens.next().span();
        Expr operand = not();
        tokens.restore(level);
        return new Expr.Unary(tokens.since(start), "not", operand);
    }

    private Expr comparison() {
        Expr first = arithmetic(0);
        List<Expr> operands = new ArrayList<>(List.of(first));
        List<String> operators = new ArrayList<>();
        while (atAny(COMPARISONS) || (tokens.at("not") && tokens.peek(1).is("in"))) {
            operators.add(
                    tokens.skip("not")
                            ? "not " + tokens.next().text()
                            : tokens.next().text());
            operands.add(arithmetic(0));
        }
        return operators.isEmpty()
                ? first
                : new Expr.Compare(tokens.since(first.span()), List.copyOf(operands), List.copyOf(operators));
    }

    private boolean atAny(List<String> words) {
        return words.contains(tokens.peek().text()) && tokens.at(tokens.peek().text());
    }

    private Expr arithmetic(int level) {
        if (level == LEVELS.size()) {
            int depth = tokens.depth();
            Expr filtered = filtered(unary());
            tokens.restore(depth);
            return filtered;
        }
        Expr left = arithmetic(level + 1);
        if (tokens.at("~") && LEVELS.get(level).contains("~")) {
            List<Expr> parts = new ArrayList<>(List.of(left));
            while (tokens.skip("~")) {
                parts.add(arithmetic(level + 1));
            }
            return new Expr.Concat(tokens.since(left.span()), List.copyOf(parts));
        }
        int depth = tokens.depth();
        while (atAny(LEVELS.get(level))) {
            left = binary(tokens.next().text(), left, arithmetic(level + 1));
        }
        tokens.restore(depth);
        return left;
    }

    private Expr unary() {
        if (!tokens.at("-") && !tokens.at("+")) {
            return postfix(primary());
        }
        int level = tokens.deeper();
        Token sign = tokens.next();
        Expr operand = unary();
        tokens.restore(level);
        return new Expr.Unary(tokens.since(sign.span()), sign.text(), operand);
    }

    Expr primary() {
        Token token = tokens.peek();
        if (tokens.at("(") || tokens.at("[") || tokens.at("{")) {
            return bracketed(tokens.next());
        }
        return switch (token.type()) {
            case NAME -> name(tokens.next());
            case STRING -> string();
            case INTEGER -> integer(tokens.next());
            case FLOAT -> real(tokens.next());
            default -> throw tokens.unexpected("an expression");
        };
    }

    private Expr name(Token token) {
        return switch (token.text()) {
            case "true", "True" -> new Expr.Literal(token.span(), Bool.TRUE);
            case "false", "False" -> new Expr.Literal(token.span(), Bool.FALSE);
            case "none", "None" -> new Expr.Literal(token.span(), None.NONE);
            default -> {
                names.add(token.text());
                scope.read(token.text());
                yield new Expr.Name(token.span(), token.text(), scope);
            }
        };
    }

    private Expr string() {
        Span start = tokens.peek().span();
        StringBuilder joined = new StringBuilder();
        while (tokens.at(Token.Type.STRING)) {
            joined.append(tokens.next().text());
        }
        return new Expr.Literal(tokens.since(start), Str.of(joined.toString()));
    }

    private static Expr real(Token token) {
        double value = Double.parseDouble(token.text());
        if (Double.isInfinite(value)) {
            throw new Fault(TemplateSyntax.RULE, token.span(), "the number is too large for a float");
        }
        return new Expr.Literal(token.span(), Real.of(value));
    }

    private static Expr integer(Token token) {
        String digits = token.text();
        int radix = digits.length() > 2 ? TagLexer.radixOf(digits.charAt(1)) : 10;
        try {
            return new Expr.Literal(token.span(), Int.parse(radix == 10 ? digits : digits.substring(2), radix));
        } catch (Fault tooLarge) {
            throw tooLarge.orAt(token.span());
        }
    }

    private Expr bracketed(Token open) {
        if (open.is("(")) {
            Expr inner = tokens.at(")") ? new Expr.TupleOf(open.span(), List.of()) : tuple(true);
            tokens.expect(")");
            return inner;
        }
        String close = open.is("[") ? "]" : "}";
        List<Expr> items = new ArrayList<>();
        List<Expr> values = new ArrayList<>();
        while (more(close, items.isEmpty())) {
            items.add(expression());
            if (open.is("{")) {
                if (!tokens.at(":")
                        && open.span()
                                .file()
                                .text()
                                .startsWith("{{", open.span().start() - 1)) {
                    throw tokens.unexpected("\":\"").note("{{ }} does not nest: inside a tag, write the bare name");
                }
                tokens.expect(":");
                values.add(expression());
            }
        }
        Span span = tokens.since(open.span());
        return open.is("[")
                ? new Expr.ListOf(span, List.copyOf(items))
                : new Expr.DictOf(span, List.copyOf(items), List.copyOf(values));
    }

    /** Steps through a list with commas: whether another item follows. Takes the closing bracket where none does. */
    boolean more(String close, boolean first) {
        if (!first && !tokens.at(close) && !tokens.skip(",")) {
            throw tokens.unexpected("\",\" or \"" + close + "\"");
        }
        return !tokens.skip(close);
    }

    private Expr postfix(Expr primary) {
        Expr result = primary;
        while (true) {
            if (tokens.skip(".")) {
                result = member(result);
            } else if (tokens.skip("[")) {
                result = subscript(result);
            } else if (tokens.at("(")) {
                result = call(result);
            } else {
                return result;
            }
            tokens.deeper();
        }
    }

    private Expr member(Expr owner) {
        if (tokens.at(Token.Type.INTEGER)) {
            Expr index = integer(tokens.next());
            return new Expr.Item(tokens.since(owner.span()), owner, index);
        }
        String name = tokens.expect(Token.Type.NAME, "a name after the dot").text();
        return new Expr.Attribute(tokens.since(owner.span()), owner, name);
    }

    private Expr subscript(Expr owner) {
        Expr none = new Expr.Literal(tokens.peek().span(), None.NONE);
        Expr start = tokens.at(":") ? none : tuple(true);
        if (!tokens.skip(":")) {
            tokens.expect("]");
            return new Expr.Item(tokens.since(owner.span()), owner, start);
        }
        Expr stop = tokens.at(":") || tokens.at("]") ? none : expression();
        Expr step = tokens.skip(":") && !tokens.at("]") ? expression() : none;
        tokens.expect("]");
        return new Expr.Slice(tokens.since(owner.span()), owner, start, stop, step);
    }

    private Expr call(Expr callee) {
        List<Expr.Argument> arguments = arguments();
        return new Expr.Call(tokens.since(callee.span()), callee, arguments);
    }

    private List<Expr.Argument> arguments() {
        tokens.expect("(");
        List<Expr.Argument> arguments = new ArrayList<>();
        Set<String> named = new HashSet<>();
        while (more(")", arguments.isEmpty())) {
            Span start = tokens.peek().span();
            String name = "";
            if (tokens.at("*") || tokens.at("**")) {
                name = tokens.next().text();
            } else if (tokens.at(Token.Type.NAME) && tokens.peek(1).is("=")) {
                name = tokens.next().text();
                tokens.next();
            }
            if (name.isEmpty() ? !named.isEmpty() : named.contains("**") || !named.add(name)) {
                throw new Fault(
                        TemplateSyntax.RULE,
                        start,
                        name.isEmpty()
                                ? "a positional argument cannot follow a named one"
                                : "this argument is repeated or out of order");
            }
            arguments.add(new Expr.Argument(name, expression()));
        }
        return List.copyOf(arguments);
    }

    private Expr filtered(Expr operand) {
        Expr result = operand;
        while (true) {
            if (tokens.skip("|")) {
                Expr.Applied filter = applied(false);
                result = new Expr.Filter(tokens.since(result.span()), result, filter);
            } else if (tokens.skip("is")) {
                boolean negated = tokens.skip("not");
                Expr.Applied test = applied(true);
                Span span = tokens.since(result.span());
                result = new Expr.Test(span, result, test);
                result = negated ? new Expr.Unary(span, "not", result) : result;
            } else if (tokens.at("(")) {
                result = call(result);
            } else {
                return result;
            }
            tokens.deeper();
        }
    }

    /** The name and arguments of a filter or test. */
    Expr.Applied applied(boolean isTest) {
        Token first = tokens.expect(Token.Type.NAME, isTest ? "the name of a test" : "the name of a filter");
        StringBuilder name = new StringBuilder(first.text());
        while (tokens.skip(".")) {
            name.append('.')
                    .append(tokens.expect(Token.Type.NAME, "a name after the dot")
                            .text());
        }
        List<Expr.Argument> arguments = List.of();
        if (tokens.at("(")) {
            arguments = arguments();
        } else if (isTest && atBareArgument()) {
            arguments = List.of(new Expr.Argument("", postfix(primary())));
        }
        Expr.Applied applied = new Expr.Applied(tokens.since(first.span()), name.toString(), isTest, arguments);
        if (!scope.conditional) {
            required.add(applied);
        }
        return applied;
    }

    private boolean atBareArgument() {
        if (tokens.at("is")) {
            throw new Fault(TemplateSyntax.RULE, tokens.peek().span(), "tests cannot be chained with \"is\"");
        }
        return switch (tokens.peek().type()) {
            case NAME -> !atAny(List.of("else", "or", "and"));
            case STRING, INTEGER, FLOAT -> true;
            default -> tokens.at("[") || tokens.at("{");
        };
    }
}
