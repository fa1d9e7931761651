package dev.stackc.template.jinja;

import dev.stackc.source.Branch;
import dev.stackc.source.Fault;
import dev.stackc.source.Span;
import dev.stackc.source.Spelling;
import dev.stackc.source.rule.TemplateSyntax;
import dev.stackc.value.Str;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Parses statements. A fault does not stop it, so one run reports them all. */
final class Parser {
    private static final List<String> TAGS = List.of(
            ("if for set with macro call filter include import from extends block print autoescape raw elif else"
                            + " endif endfor endset endwith endmacro endcall endfilter endblock endautoescape endraw")
                    .split(" ", -1));

    private static final List<String> OPENERS =
            List.of("if", "for", "with", "macro", "call", "filter", "block", "autoescape");

    private final Tokens tokens;
    private final ExpressionParser expressions;
    private final Targets targets;
    private final ImportParser imports;
    private final Map<String, Stmt.Block> blocks = new LinkedHashMap<>();
    private final SyntaxFaults faults;

    private Parser(List<Token> lexed, SyntaxFaults faults) {
        this.faults = faults;
        this.tokens = new Tokens(lexed);
        this.expressions = new ExpressionParser(tokens);
        this.targets = new Targets(tokens, expressions);
        this.imports = new ImportParser(tokens, expressions, targets);
    }

    static Template template(Span source, Syntax syntax, boolean literalBackslashes) {
        SyntaxFaults faults = new SyntaxFaults();
        Template template;
        try {
            template = draft(source, syntax, literalBackslashes, faults);
        } catch (Fault last) {
            faults.raise(last);
            throw last;
        }
        faults.raise(null);
        return template;
    }

    /** As much of a template as can be understood. It must not be run where there are faults. */
    static Template draft(Span source, Syntax syntax, boolean literalBackslashes, SyntaxFaults faults) {
        Parser parser = new Parser(Lexer.tokens(source, syntax, literalBackslashes, faults), faults);
        List<Stmt> body = parser.statements(null, List.of());
        return new Template(source.file(), syntax, body, parser.blocks, List.copyOf(parser.expressions.required));
    }

    /** An expression with no delimiters around it, as in {@code when:}. */
    static Expr expression(Span source, boolean literalBackslashes) {
        Parser parser = new Parser(TagLexer.expression(source, literalBackslashes), new SyntaxFaults());
        Expr expression = parser.expressions.expression();
        parser.tokens.expect(Token.Type.END, "the end of the expression");
        return expression;
    }

    /** Statements up to a tag with one of the closing names; that tag is left unread. */
    private List<Stmt> statements(@Nullable Span opener, List<String> closers) {
        int level = tokens.deeper();
        List<Stmt> body = new ArrayList<>();
        while (!(tokens.at(Token.Type.TAG_START)
                && closers.contains(tokens.peek(1).text()))) {
            Token token = tokens.next();
            if (token.type() == Token.Type.END) {
                if (opener != null) {
                    faults.addAboutBlocks(
                            fault(opener, "this block is never closed with " + closers.get(closers.size() - 1)));
                }
                break;
            }
            switch (token.type()) {
                case TEXT ->
                    body.add(new Stmt.Text(
                            token.span(),
                            Str.of(token.text()),
                            token.text().equals(token.span().text())));
                case PRINT_START -> print(token.span(), body);
                default -> tag(token.span(), opener, closers, body);
            }
        }
        tokens.restore(level);
        return List.copyOf(body);
    }

    private void print(Span start, List<Stmt> body) {
        int level = tokens.depth();
        try {
            Expr value = expressions.tuple(true);
            tokens.expect(Token.Type.PRINT_END, "the end of the expression");
            body.add(new Stmt.Print(tokens.since(start), value));
        } catch (Fault fault) {
            faults.add(fault);
            tokens.restore(level);
            tokens.leaveTag();
        }
    }

    /** After a fault in the tag that opens a block, the block is still read, so that its closing tag is no second fault. */
    private void tag(Span start, @Nullable Span opener, List<String> closers, List<Stmt> body) {
        int level = tokens.depth();
        int loops = targets.openLoops;
        Bindings scope = expressions.scope;
        String name = tokens.peek().text();
        try {
            body.add(statement(start, opener, closers));
        } catch (Fault fault) {
            if (TAGS.contains(name) && name.matches("end.*|el..")) {
                faults.addAboutBlocks(fault);
            } else {
                faults.add(fault);
            }
            tokens.restore(level);
            targets.openLoops = loops;
            expressions.scope = scope;
            if (!tokens.leaveTag().startsWith("end") && OPENERS.contains(name)) {
                restOfBlock(start, name, body);
            } else if (!TAGS.contains(name) || name.equals("set")) {
                faults.doubtBlocks();
            }
        }
    }

    private void restOfBlock(Span opener, String name, List<Stmt> body) {
        List<String> closers = name.matches("if|for") ? List.of("elif", "else", "end" + name) : List.of("end" + name);
        do {
            body.addAll(statements(opener, closers));
        } while (tokens.next().type() != Token.Type.END && !tokens.leaveTag().startsWith("end"));
    }

    private Stmt statement(Span start, @Nullable Span opener, List<String> closers) {
        Token name = tokens.expect(Token.Type.NAME, "the name of a tag");
        return switch (name.text()) {
            case "if" -> ifStatement(start);
            case "for" -> forStatement(start);
            case "set" -> set(start);
            case "filter" -> capture(start, null, "endfilter");
            case "with" -> with(start);
            case "macro" -> macro(start);
            case "call" -> callBlock(start);
            case "include" -> imports.include(start);
            case "import" -> imports.module(start);
            case "from" -> imports.names(start);
            case "print" -> printTag(start);
            case "block" -> block(start);
            case "extends", "autoescape" -> withOneExpression(start, name.text());
            default -> throw unknownTag(name, opener, closers);
        };
    }

    private static Fault unknownTag(Token name, @Nullable Span opener, List<String> closers) {
        if (!TAGS.contains(name.text())) {
            boolean extension = List.of("do", "break", "continue").contains(name.text());
            return fault(name.span(), "\"" + name.text() + "\" is not a Jinja tag")
                    .note(
                            extension
                                    ? "it comes from a Jinja extension that Ansible does not load"
                                    : Spelling.hint(name.text(), TAGS));
        }
        return opener == null
                ? fault(name.span(), "\"" + name.text() + "\" belongs to no open block")
                : fault(name.span(), "expected " + closers.get(closers.size() - 1) + ", but found " + name.text())
                        .note("the open block starts at line " + opener.origin().line());
    }

    private Stmt withOneExpression(Span start, String name) {
        Expr value = expressions.expression();
        Span tag = tokens.endTag(start);
        return name.equals("extends")
                ? new Stmt.Extends(tag, value)
                : new Stmt.Autoescape(tag, value, body(tag, "endautoescape", enter()));
    }

    /** Any number of values, which a {@code with} that assigns nothing holds together. */
    private Stmt printTag(Span start) {
        List<Stmt> prints = new ArrayList<>();
        while (!tokens.at(Token.Type.TAG_END)) {
            if (!prints.isEmpty()) {
                tokens.expect(",");
            }
            Expr value = expressions.expression();
            prints.add(new Stmt.Print(value.span(), value));
        }
        return new Stmt.With(tokens.endTag(start), List.of(), List.copyOf(prints));
    }

    private Stmt ifStatement(Span start) {
        boolean outer = expressions.scope.conditional;
        expressions.scope.conditional = true;
        List<Stmt.Arm> arms = new ArrayList<>();
        Span armStart = start;
        String word = "if";
        while (!word.equals("endif")) {
            Expr condition = word.equals("else") ? null : expressions.tuple(false);
            Span tag = endOpeningTag(armStart);
            Span opener = arms.isEmpty() ? tag : arms.get(0).branch().tag();
            arms.add(arm(
                    condition, tag, opener, condition == null ? List.of("endif") : List.of("elif", "else", "endif")));
            armStart = tokens.next().span();
            word = tokens.at(Token.Type.END) ? "endif" : tokens.next().text();
        }
        endClosingTag(armStart);
        expressions.scope.conditional = outer;
        return new Stmt.If(arms.get(0).branch().tag(), List.copyOf(arms));
    }

    private Stmt.Arm arm(@Nullable Expr condition, Span tag, Span opener, List<String> closers) {
        int bodyStart = tag.end();
        List<Stmt> body = statements(opener, closers);
        int bodyEnd = tokens.peek().span().start();
        return new Stmt.Arm(condition, new Branch(tag, tag.file().span(bodyStart, bodyEnd)), body);
    }

    private Stmt forStatement(Span start) {
        targets.openLoops++;
        Expr target = targets.target(false);
        tokens.expect("in");
        Expr items = expressions.tuple(false);
        Bindings outer = enter();
        Expr filter = tokens.skip("if") ? expressions.expression() : null;
        boolean recursive = tokens.skip("recursive");
        Span tag = endOpeningTag(start);
        int namesBefore = expressions.names.size();
        expressions.scope = new Bindings(outer);
        Stmt.Arm body = arm(null, tag, tag, List.of("else", "endfor"));
        boolean usesLoop = recursive
                || expressions
                        .names
                        .subList(namesBefore, expressions.names.size())
                        .contains("loop");
        Stmt.Arm otherwise = null;
        if (tokens.peek(1).is("else")) {
            Span elseStart = tokens.next().span();
            tokens.next();
            expressions.scope = new Bindings(outer);
            otherwise = arm(null, endOpeningTag(elseStart), tag, List.of("endfor"));
        }
        closingTag();
        expressions.scope = outer;
        targets.openLoops--;
        return new Stmt.For(tag, target, items, filter, recursive, usesLoop, body, otherwise);
    }

    private Stmt set(Span start) {
        Expr target = targets.target(true);
        if (tokens.at("[")) {
            throw tokens.unexpected("\"=\"")
                    .note("set cannot assign to an item; use {% set _ = name.update({key: value}) %}");
        }
        if (!tokens.skip("=")) {
            targets.assign(target);
            return capture(start, target, "endset");
        }
        Expr value = expressions.tuple(true);
        targets.assign(target);
        return new Stmt.Assign(tokens.endTag(start), target, value);
    }

    private Stmt capture(Span start, @Nullable Expr target, String closer) {
        Bindings outer = enter();
        List<Expr.Applied> filters = new ArrayList<>();
        while ((target == null && filters.isEmpty()) || tokens.skip("|")) {
            filters.add(expressions.applied(false));
        }
        Span tag = endOpeningTag(start);
        return new Stmt.Capture(tag, target, List.copyOf(filters), body(tag, closer, outer));
    }

    private Stmt with(Span start) {
        List<Stmt.Assign> assignments = new ArrayList<>();
        while (!tokens.at(Token.Type.TAG_END)) {
            if (!assignments.isEmpty()) {
                tokens.expect(",");
            }
            Expr target = targets.target(false);
            tokens.expect("=");
            assignments.add(new Stmt.Assign(target.span(), target, expressions.expression()));
        }
        Span tag = tokens.endTag(start);
        return new Stmt.With(tag, List.copyOf(assignments), body(tag, "endwith", enter()));
    }

    private Stmt macro(Span start) {
        String name = targets.assignedName("the macro's name");
        Bindings outer = enter();
        return macroBody(start, name, targets.parameters(), "endmacro", outer);
    }

    private Stmt callBlock(Span start) {
        List<Stmt.Parameter> parameters = tokens.at("(") ? targets.parameters() : List.of();
        Expr callee = expressions.expression();
        if (!(callee instanceof Expr.Call call)) {
            throw fault(callee.span(), "a call block needs a call, such as name()");
        }
        Stmt.Macro caller = macroBody(start, "caller", parameters, "endcall", enter());
        return new Stmt.CallBlock(caller.span(), call, caller);
    }

    private Stmt.Macro macroBody(
            Span start, String name, List<Stmt.Parameter> parameters, String closer, Bindings outer) {
        Span tag = endOpeningTag(start);
        int namesBefore = expressions.names.size();
        List<Stmt> body = body(tag, closer, outer);
        Set<String> specials = new HashSet<>(expressions.names.subList(namesBefore, expressions.names.size()));
        specials.retainAll(Set.of("caller", "varargs", "kwargs"));
        for (Stmt.Parameter parameter : parameters) {
            if (specials.remove(parameter.name())
                    && parameter.name().equals("caller")
                    && parameter.fallback() == null) {
                throw fault(tag, "a parameter called \"caller\" needs a default");
            }
        }
        return new Stmt.Macro(tag, name, parameters, Set.copyOf(specials), body);
    }

    private Stmt block(Span start) {
        String name = tokens.expect(Token.Type.NAME, "the block's name").text();
        boolean scoped = tokens.skip("scoped");
        boolean required = tokens.skip("required");
        Span tag = endOpeningTag(start);
        if (scoped) {
            expressions.names.add("loop");
        }
        Bindings outer = expressions.scope;
        expressions.scope = new Bindings(null);
        List<Stmt> body = statements(tag, List.of("endblock"));
        expressions.scope = outer;
        tokens.next();
        tokens.next();
        tokens.skip(name);
        endClosingTag(start);
        for (Stmt statement : body) {
            if (required
                    && !(statement instanceof Stmt.Text text
                            && text.text().text().isBlank())) {
                throw fault(statement.span(), "a required block can hold only comments and whitespace");
            }
        }
        Stmt.Block block = new Stmt.Block(tag, name, scoped, required, body);
        if (blocks.put(name, block) != null) {
            throw fault(tag, "the block \"" + name + "\" is defined twice");
        }
        return block;
    }

    /** Opens a scope, and gives the one around it. */
    private Bindings enter() {
        Bindings outer = expressions.scope;
        expressions.scope = new Bindings(outer);
        return outer;
    }

    /** The body of the open scope, and its closing tag. */
    private List<Stmt> body(Span opener, String closer, Bindings outer) {
        List<Stmt> body = statements(opener, List.of(closer));
        closingTag();
        expressions.scope = outer;
        return body;
    }

    private void closingTag() {
        Span start = tokens.next().span();
        tokens.next();
        endClosingTag(start);
    }

    /** A block that the end of the template cuts short has been reported. */
    private void endClosingTag(Span start) {
        if (!tokens.at(Token.Type.END)) {
            tokens.endTag(start);
        }
    }

    private Span endOpeningTag(Span start) {
        tokens.skip(":");
        return tokens.endTag(start);
    }

    private static Fault fault(Span span, String message) {
        return new Fault(TemplateSyntax.RULE, span, message);
    }
}
