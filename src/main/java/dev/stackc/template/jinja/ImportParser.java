package dev.stackc.template.jinja;

import dev.stackc.source.Fault;
import dev.stackc.source.Span;
import dev.stackc.source.rule.TemplateSyntax;
import java.util.ArrayList;
import java.util.List;

/** Parses the rest of an {@code include}, {@code import} or {@code from} tag. */
final class ImportParser {
    private final Tokens tokens;
    private final ExpressionParser expressions;
    private final Targets targets;

    ImportParser(Tokens tokens, ExpressionParser expressions, Targets targets) {
        this.targets = targets;
        this.tokens = tokens;
        this.expressions = expressions;
    }

    Stmt include(Span start) {
        Expr template = expressions.expression();
        boolean ignoreMissing = tokens.skip("ignore");
        if (ignoreMissing) {
            tokens.expect("missing");
        }
        boolean withContext = context(true);
        return new Stmt.Include(tokens.endTag(start), template, ignoreMissing, withContext);
    }

    Stmt module(Span start) {
        Expr template = expressions.expression();
        tokens.expect("as");
        String module = targets.assignedName("a name");
        boolean withContext = context(false);
        return new Stmt.Import(tokens.endTag(start), template, module, List.of(), withContext);
    }

    Stmt names(Span start) {
        Expr template = expressions.expression();
        tokens.expect("import");
        List<Stmt.Alias> aliases = new ArrayList<>();
        while ((aliases.isEmpty() || tokens.skip(",")) && !tokens.peek(1).is("context")) {
            Token name = tokens.peek();
            if (name.text().startsWith("_")) {
                throw new Fault(
                        TemplateSyntax.RULE, name.span(), "a name that starts with an underscore cannot be imported");
            }
            if (tokens.peek(1).is("as")) {
                tokens.expect(Token.Type.NAME, "a name to import");
                tokens.next();
            }
            aliases.add(new Stmt.Alias(name.span(), name.text(), targets.assignedName("a name to import")));
        }
        boolean withContext = context(false);
        return new Stmt.Import(tokens.endTag(start), template, null, List.copyOf(aliases), withContext);
    }

    private boolean context(boolean standard) {
        if (!tokens.at("with") && !tokens.at("without")) {
            return standard;
        }
        boolean with = tokens.next().is("with");
        tokens.expect("context");
        return with;
    }
}
