package dev.stackc.template.jinja;

import dev.stackc.source.Branch;
import dev.stackc.source.CoreRule;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.source.Span;
import dev.stackc.source.Spelling;
import dev.stackc.value.Str;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Parses statements. A fault inside a print tag does not stop it, so one run reports them all. */
final class Parser {
    private static final List<String> TAGS = List.of(
            "if",
            "for",
            "set",
            "with",
            "macro",
            "call",
            "filter",
            "include",
            "import",
            "from",
            "extends",
            "block",
            "print",
            "autoescape",
            "raw",
            "elif",
            "else",
            "endif",
            "endfor",
            "endset",
            "endwith",
            "endmacro",
            "endcall",
            "endfilter",
            "endblock",
            "endautoescape",
            "endraw");

    private final Tokens tokens;
    private final ExpressionParser expressions;
    private final Map<String, Stmt.Block> blocks = new LinkedHashMap<>();
    private final List<Diagnostic> faults = new ArrayList<>();

    private Parser(List<Token> lexed) {
        this.tokens = new Tokens(lexed);
        this.expressions = new ExpressionParser(tokens);
    }

    static Template template(Span source, Syntax syntax, boolean literalBackslashes) {
        Parser parser = new Parser(Lexer.tokens(source, syntax, literalBackslashes));
        List<Stmt> body = List.of();
        try {
            body = parser.statements(null, List.of());
        } catch (Fault fault) {
            parser.faults.addAll(fault.diagnostics());
        }
        if (!parser.faults.isEmpty()) {
            throw new Fault(parser.faults);
        }
        return new Template(source.file(), syntax, body, parser.blocks, List.copyOf(parser.expressions.required));
    }

    /** An expression with no delimiters around it, as in {@code when:}. */
    static Expr expression(Span source, boolean literalBackslashes) {
        Parser parser = new Parser(TagLexer.expression(source, literalBackslashes));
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
                    throw fault(opener, "this block is never closed with " + closers.get(closers.size() - 1));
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
                default -> body.add(statement(token.span(), opener, closers));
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
            faults.addAll(fault.diagnostics());
            tokens.restore(level);
            while (!tokens.at(Token.Type.PRINT_END)) {
                tokens.next();
            }
            tokens.next();
        }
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
            case "include" -> include(start);
            case "import", "from" -> importStatement(start, name.is("from"));
            case "block" -> block(start);
            case "extends", "print", "autoescape" -> withOneExpression(start, name.text());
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
        Span tag = endTag(start);
        return switch (name) {
            case "extends" -> new Stmt.Extends(tag, value);
            case "print" -> new Stmt.Print(tag, value);
            default -> new Stmt.Autoescape(tag, value, body(tag, "endautoescape"));
        };
    }

    private Stmt ifStatement(Span start) {
        boolean outer = expressions.conditional;
        expressions.conditional = true;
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
            word = tokens.next().text();
        }
        endTag(armStart);
        expressions.conditional = outer;
        return new Stmt.If(arms.get(0).branch().tag(), List.copyOf(arms));
    }

    private Stmt.Arm arm(@Nullable Expr condition, Span tag, Span opener, List<String> closers) {
        int bodyStart = tag.end();
        List<Stmt> body = statements(opener, closers);
        int bodyEnd = tokens.peek().span().start();
        return new Stmt.Arm(condition, new Branch(tag, tag.file().span(bodyStart, bodyEnd)), body);
    }

    private Stmt forStatement(Span start) {
        int namesBefore = expressions.names.size();
        Expr target = expressions.target(false);
        if (usedSince(namesBefore, "loop")) {
            throw fault(target.span(), "a loop's variable cannot be called \"loop\"");
        }
        tokens.expect("in");
        Expr items = expressions.tuple(false);
        boolean outer = expressions.conditional;
        expressions.conditional = false;
        Expr filter = tokens.skip("if") ? expressions.expression() : null;
        boolean recursive = tokens.skip("recursive");
        Span tag = endOpeningTag(start);
        namesBefore = expressions.names.size();
        Stmt.Arm body = arm(null, tag, tag, List.of("else", "endfor"));
        boolean usesLoop = recursive || usedSince(namesBefore, "loop");
        Stmt.Arm otherwise = null;
        if (tokens.peek(1).is("else")) {
            Span elseStart = tokens.next().span();
            tokens.next();
            otherwise = arm(null, endOpeningTag(elseStart), tag, List.of("endfor"));
        }
        closingTag();
        expressions.conditional = outer;
        return new Stmt.For(tag, target, items, filter, recursive, usesLoop, body, otherwise);
    }

    private boolean usedSince(int mark, String name) {
        return expressions.names.lastIndexOf(name) >= mark;
    }

    private Stmt set(Span start) {
        Expr target = expressions.target(true);
        if (tokens.at("[")) {
            throw tokens.unexpected("\"=\"")
                    .note("set cannot assign to an item; use {% set _ = name.update({key: value}) %}");
        }
        if (!tokens.skip("=")) {
            return capture(start, target, "endset");
        }
        Expr value = expressions.tuple(true);
        return new Stmt.Assign(endTag(start), target, value);
    }

    private Stmt capture(Span start, @Nullable Expr target, String closer) {
        List<Expr.Applied> filters = new ArrayList<>();
        while ((target == null && filters.isEmpty()) || tokens.skip("|")) {
            filters.add(expressions.applied(false));
        }
        Span tag = endOpeningTag(start);
        return new Stmt.Capture(tag, target, List.copyOf(filters), body(tag, closer));
    }

    private Stmt with(Span start) {
        List<Stmt.Assign> assignments = new ArrayList<>();
        while (!tokens.at(Token.Type.TAG_END)) {
            if (!assignments.isEmpty()) {
                tokens.expect(",");
            }
            Expr target = expressions.target(false);
            tokens.expect("=");
            assignments.add(new Stmt.Assign(target.span(), target, expressions.expression()));
        }
        Span tag = endTag(start);
        return new Stmt.With(tag, List.copyOf(assignments), body(tag, "endwith"));
    }

    private Stmt macro(Span start) {
        String name = tokens.expect(Token.Type.NAME, "the macro's name").text();
        return macroBody(start, name, parameters(), "endmacro");
    }

    private Stmt callBlock(Span start) {
        List<Stmt.Parameter> parameters = tokens.at("(") ? parameters() : List.of();
        Expr callee = expressions.expression();
        if (!(callee instanceof Expr.Call call)) {
            throw fault(callee.span(), "a call block needs a call, such as name()");
        }
        Stmt.Macro caller = macroBody(start, "caller", parameters, "endcall");
        return new Stmt.CallBlock(caller.span(), call, caller);
    }

    private Stmt.Macro macroBody(Span start, String name, List<Stmt.Parameter> parameters, String closer) {
        Span tag = endOpeningTag(start);
        int namesBefore = expressions.names.size();
        List<Stmt> body = body(tag, closer);
        Set<String> specials = new HashSet<>(expressions.names.subList(namesBefore, expressions.names.size()));
        specials.retainAll(Set.of("caller", "varargs", "kwargs"));
        for (Stmt.Parameter parameter : parameters) {
            specials.remove(parameter.name());
        }
        return new Stmt.Macro(tag, name, parameters, Set.copyOf(specials), body);
    }

    private List<Stmt.Parameter> parameters() {
        tokens.expect("(");
        List<Stmt.Parameter> parameters = new ArrayList<>();
        Set<String> seen = new HashSet<>();
        while (!tokens.skip(")")) {
            if (!parameters.isEmpty()) {
                tokens.expect(",");
            }
            Token name = tokens.expect(Token.Type.NAME, "a parameter's name");
            Expr fallback = tokens.skip("=") ? expressions.expression() : null;
            if (fallback == null
                    && !parameters.isEmpty()
                    && parameters.get(parameters.size() - 1).fallback() != null) {
                throw fault(name.span(), "a parameter without a default cannot follow one that has a default");
            }
            if (!seen.add(name.text())) {
                throw fault(name.span(), "the parameter \"" + name.text() + "\" is repeated");
            }
            parameters.add(new Stmt.Parameter(name.text(), fallback));
        }
        return List.copyOf(parameters);
    }

    private Stmt include(Span start) {
        Expr template = expressions.expression();
        boolean ignoreMissing = tokens.skip("ignore");
        if (ignoreMissing) {
            tokens.expect("missing");
        }
        boolean withContext = context(true);
        return new Stmt.Include(endTag(start), template, ignoreMissing, withContext);
    }

    private Stmt importStatement(Span start, boolean names) {
        Expr template = expressions.expression();
        tokens.expect(names ? "import" : "as");
        String module = names ? null : tokens.expect(Token.Type.NAME, "a name").text();
        List<Stmt.Alias> aliases = new ArrayList<>();
        while (names
                && (aliases.isEmpty() || tokens.skip(","))
                && !tokens.peek(1).is("context")) {
            Token name = tokens.expect(Token.Type.NAME, "a name to import");
            if (name.text().startsWith("_")) {
                throw fault(name.span(), "a name that starts with an underscore cannot be imported");
            }
            Token as = tokens.skip("as") ? tokens.expect(Token.Type.NAME, "a name") : name;
            aliases.add(new Stmt.Alias(name.span(), name.text(), as.text()));
        }
        boolean withContext = context(false);
        return new Stmt.Import(endTag(start), template, module, List.copyOf(aliases), withContext);
    }

    private boolean context(boolean standard) {
        if (!tokens.at("with") && !tokens.at("without")) {
            return standard;
        }
        boolean with = tokens.next().is("with");
        tokens.expect("context");
        return with;
    }

    private Stmt block(Span start) {
        String name = tokens.expect(Token.Type.NAME, "the block's name").text();
        boolean scoped = tokens.skip("scoped");
        boolean required = tokens.skip("required");
        Span tag = endOpeningTag(start);
        List<Stmt> body = statements(tag, List.of("endblock"));
        tokens.next();
        tokens.next();
        tokens.skip(name);
        endTag(start);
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

    /** A body with a scope of its own, and its closing tag. */
    private List<Stmt> body(Span opener, String closer) {
        boolean outer = expressions.conditional;
        expressions.conditional = false;
        List<Stmt> body = statements(opener, List.of(closer));
        closingTag();
        expressions.conditional = outer;
        return body;
    }

    private void closingTag() {
        Span start = tokens.next().span();
        tokens.next();
        endTag(start);
    }

    private Span endOpeningTag(Span start) {
        tokens.skip(":");
        return endTag(start);
    }

    private Span endTag(Span start) {
        tokens.expect(Token.Type.TAG_END, "the end of the tag");
        return tokens.since(start);
    }

    private static Fault fault(Span span, String message) {
        return new Fault(CoreRule.TEMPLATE_SYNTAX, span, message);
    }
}
