package dev.stackc.template.jinja;

import dev.stackc.source.Fault;
import dev.stackc.source.Span;
import dev.stackc.source.rule.TemplateSyntax;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Parses what a template gives a name to: the targets of {@code set}, {@code for} and {@code with}, and parameters. */
final class Targets {
    private static final List<String> CONSTANTS = List.of("true", "false", "none", "True", "False", "None");

    private final Tokens tokens;
    private final ExpressionParser expressions;

    /** How many {@code for} tags are open. */
    int openLoops;

    Targets(Tokens tokens, ExpressionParser expressions) {
        this.tokens = tokens;
        this.expressions = expressions;
    }

    /** A name, several with commas, or a namespace's attribute. */
    Expr target(boolean withNamespace) {
        int level = tokens.deeper();
        Span start = tokens.peek().span();
        List<Expr> items = new ArrayList<>();
        boolean comma;
        do {
            items.add(item(withNamespace));
            comma = tokens.skip(",");
        } while (comma && !tokens.at("in") && !tokens.at("=") && !expressions.atTupleEnd());
        tokens.restore(level);
        return items.size() == 1 && !comma ? items.get(0) : new Expr.TupleOf(tokens.since(start), List.copyOf(items));
    }

    private Expr item(boolean withNamespace) {
        if (tokens.skip("(")) {
            Expr inner = target(false);
            tokens.expect(")");
            return inner;
        }
        if (withNamespace && tokens.at(Token.Type.NAME) && tokens.peek(1).is(".")) {
            Expr owner = expressions.primary();
            tokens.next();
            String name = tokens.expect(Token.Type.NAME, "a name after the dot").text();
            return new Expr.Attribute(tokens.since(owner.span()), owner, name);
        }
        Token name = name("a name to assign to");
        if (openLoops > 0 && name.is("loop")) {
            throw fault(name, "inside a for, nothing else can be called \"loop\"");
        }
        return new Expr.Name(name.span(), name.text(), expressions.scope);
    }

    /** Records that the open scope assigns a target's names. */
    void assign(Expr target) {
        if (target instanceof Expr.Name name) {
            expressions.scope.assign(name.name());
        } else if (target instanceof Expr.TupleOf tuple) {
            for (Expr item : tuple.items()) {
                assign(item);
            }
        }
    }

    /** A name that the open scope assigns. */
    String assignedName(String described) {
        String name = name(described).text();
        expressions.scope.assign(name);
        return name;
    }

    List<Stmt.Parameter> parameters() {
        tokens.expect("(");
        List<Stmt.Parameter> parameters = new ArrayList<>();
        Set<String> seen = new HashSet<>();
        while (!tokens.skip(")")) {
            if (!parameters.isEmpty()) {
                tokens.expect(",");
            }
            Token name = name("a parameter's name");
            Expr fallback = tokens.skip("=") ? expressions.expression() : null;
            if (fallback == null
                    && !parameters.isEmpty()
                    && parameters.get(parameters.size() - 1).fallback() != null) {
                throw fault(name, "a parameter without a default cannot follow one that has a default");
            }
            if (!seen.add(name.text())) {
                throw fault(name, "the parameter \"" + name.text() + "\" is repeated");
            }
            parameters.add(new Stmt.Parameter(name.text(), fallback));
        }
        return List.copyOf(parameters);
    }

    private Token name(String described) {
        Token name = tokens.expect(Token.Type.NAME, described);
        if (CONSTANTS.contains(name.text())) {
            throw fault(name, name.text() + " cannot be assigned to");
        }
        return name;
    }

    private static Fault fault(Token token, String message) {
        return new Fault(TemplateSyntax.RULE, token.span(), message);
    }
}
