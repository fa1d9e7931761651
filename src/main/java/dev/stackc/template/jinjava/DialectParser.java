package dev.stackc.template.jinjava;

import com.hubspot.jinjava.el.ExtendedSyntaxBuilder;
import com.hubspot.jinjava.el.TruthyTypeConverter;
import com.hubspot.jinjava.el.ext.AstDict;
import com.hubspot.jinjava.el.ext.AstList;
import com.hubspot.jinjava.el.ext.AstTuple;
import com.hubspot.jinjava.el.ext.ExtendedParser;
import com.hubspot.jinjava.el.ext.PowerOfOperator;
import com.hubspot.jinjava.interpret.JinjavaInterpreter;
import dev.stackc.filter.library.Library;
import dev.stackc.source.Budget;
import dev.stackc.source.Fault;
import dev.stackc.source.Limit;
import dev.stackc.source.rule.TemplateSyntax;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import jinjava.de.odysseus.el.ExpressionFactoryImpl;
import jinjava.de.odysseus.el.tree.Bindings;
import jinjava.de.odysseus.el.tree.Node;
import jinjava.de.odysseus.el.tree.TreeStore;
import jinjava.de.odysseus.el.tree.impl.Builder;
import jinjava.de.odysseus.el.tree.impl.Cache;
import jinjava.de.odysseus.el.tree.impl.Parser;
import jinjava.de.odysseus.el.tree.impl.Scanner;
import jinjava.de.odysseus.el.tree.impl.ast.AstBinary;
import jinjava.de.odysseus.el.tree.impl.ast.AstBracket;
import jinjava.de.odysseus.el.tree.impl.ast.AstDot;
import jinjava.de.odysseus.el.tree.impl.ast.AstFunction;
import jinjava.de.odysseus.el.tree.impl.ast.AstIdentifier;
import jinjava.de.odysseus.el.tree.impl.ast.AstMethod;
import jinjava.de.odysseus.el.tree.impl.ast.AstNode;
import jinjava.de.odysseus.el.tree.impl.ast.AstParameters;
import jinjava.de.odysseus.el.tree.impl.ast.AstProperty;
import jinjava.javax.el.ELContext;
import jinjava.javax.el.ExpressionFactory;
import org.jspecify.annotations.Nullable;

/** Jinjava's expression parser, with nodes of ours for names, members, filters, tests and whatever can grow large. */
final class DialectParser extends ExtendedParser {
    private static final int CACHED_EXPRESSIONS = 10_000;

    private final JinjavaRender session;
    private final StrictAccess access;
    private final LibraryCalls library;
    private int depth;

    private DialectParser(Builder builder, String expression, JinjavaRender session) {
        super(builder, expression);
        this.session = session;
        this.access = new StrictAccess(session);
        this.library = new LibraryCalls(session);
        putExtensionHandler(PowerOfOperator.TOKEN, new ExtensionHandler(ExtensionPoint.MUL) {
            @Override
            public AstNode createAstNode(AstNode... operands) {
                return new AstBinary(operands[0], operands[1], new GrowingOperator("**", session.values));
            }
        });
    }

    static ExpressionFactory factory(JinjavaRender session) {
        Builder builder = new ExtendedSyntaxBuilder(Builder.Feature.METHOD_INVOCATIONS, Builder.Feature.VARARGS) {
            @Override
            protected Parser createParser(String expression) {
                chargeBrackets(expression, session.host.budget());
                return new DialectParser(this, expression, session);
            }
        };
        return new ExpressionFactoryImpl(
                new TreeStore(builder, new Cache(CACHED_EXPRESSIONS)), new TruthyTypeConverter() {
                    @Override
                    protected String coerceToString(@Nullable Object value) {
                        boolean ours = value instanceof Boolean || value instanceof Collection || value instanceof Map;
                        return ours ? session.values.toValue(value).str() : super.coerceToString(value);
                    }
                });
    }

    /** At each parenthesis Jinjava looks ahead to its partner, in time that is quadratic in the distance. */
    private static void chargeBrackets(String expression, Budget budget) {
        Deque<Long> open = new ArrayDeque<>();
        long seen = 0;
        char quote = 0;
        boolean escaped = false;
        for (int i = 0; i < expression.length(); i++) {
            char c = expression.charAt(i);
            if (quote != 0) {
                quote = c == quote && !escaped ? 0 : quote;
                escaped = c == '\\' && !escaped;
                continue;
            }
            seen += c == ' ' || Character.isLetter(c) ? 0 : 1;
            if (c == '"' || c == '\'') {
                quote = c;
            } else if (c == '(') {
                open.push(seen);
                Limit.NESTING.check(open.size());
            } else if (c == ')' && !open.isEmpty()) {
                budget.spend(lookAhead(seen - open.pop()));
            }
        }
        for (long start : open) {
            budget.spend(lookAhead(seen - start));
        }
    }

    private static long lookAhead(long distance) {
        return distance * distance / 50;
    }

    @Override
    protected @Nullable AstNode unary(boolean required) throws Scanner.ScanException, ParseException {
        Limit.NESTING.check(++depth);
        AstNode node = super.unary(required);
        depth--;
        return node;
    }

    @Override
    protected @Nullable AstNode expr(boolean required) throws Scanner.ScanException, ParseException {
        Limit.NESTING.check(++depth);
        AstNode node = super.expr(required);
        depth--;
        // A chain of operators, members or filters grows to the left.
        int length = 0;
        for (Node link = node; link != null && link.getCardinality() > 0; link = link.getChild(0)) {
            Limit.NESTING.check(++length);
        }
        return node;
    }

    @Override
    protected AstBinary createAstBinary(AstNode left, AstNode right, AstBinary.Operator operator) {
        return new AstBinary(
                left, right, operator.equals(AstBinary.MUL) ? new GrowingOperator("*", session.values) : operator);
    }

    @Override
    protected @Nullable AstNode eq(boolean required) throws Scanner.ScanException, ParseException {
        return charged(super.eq(required));
    }

    @Override
    protected @Nullable AstNode add(boolean required) throws Scanner.ScanException, ParseException {
        return charged(super.add(required));
    }

    private @Nullable AstNode charged(@Nullable AstNode node) {
        if (!(node instanceof AstBinary operation)) {
            return node;
        }
        return new Computed(node, (bindings, context) -> {
            Object result = operation
                    .getOperator()
                    .eval(bindings, context, weighed(operation.getChild(0)), weighed(operation.getChild(1)));
            session.values.forget();
            session.charge(result);
            return result;
        });
    }

    private AstNode weighed(AstNode operand) {
        return new Computed(operand, (bindings, context) -> {
            Object value = operand.eval(bindings, context);
            session.charge(value instanceof Map ? null : value);
            return value;
        });
    }

    @Override
    protected @Nullable AstNode literal() throws Scanner.ScanException, ParseException {
        AstNode node = super.literal();
        return node instanceof AstList || node instanceof AstDict ? adopted(node) : node;
    }

    @Override
    protected @Nullable AstNode nonliteral() throws Scanner.ScanException, ParseException {
        String name = getToken().getImage();
        boolean call = getToken().getSymbol() == Scanner.Symbol.IDENTIFIER
                && lookahead(0).getSymbol() == Scanner.Symbol.LPAREN;
        Library.Builtin function = call && !name.equals("namespace") ? Library.FUNCTIONS.find(name) : null;
        if (function != null && !JinjavaInterpreter.getCurrent().getContext().isGlobalMacro(name)) {
            consumeToken();
            return library.function(function, children(params()));
        }
        AstNode node = super.nonliteral();
        if (node instanceof AstFunction macro) {
            return new Computed(null, (bindings, context) -> session.deeper(() -> macro.eval(bindings, context)));
        }
        return node instanceof AstTuple ? adopted(node) : node;
    }

    /** A list or dict that the template writes becomes one of ours, whose comparisons are bounded. */
    private AstNode adopted(AstNode literal) {
        return new Computed(literal, (bindings, context) -> {
            Object made = literal.eval(bindings, context);
            session.charge(made);
            return session.values.toJava(session.values.toValue(made));
        });
    }

    @Override
    protected AstTuple createAstTuple(AstParameters items) {
        return new Parenthesised(items);
    }

    @Override
    protected AstNode parseFiltersAsNestedMethods(AstNode input) throws Scanner.ScanException, ParseException {
        AstNode result = input;
        while (getToken().getImage().equals("|")) {
            consumeToken();
            StringBuilder name = new StringBuilder(consumeToken().getImage());
            while (getToken().getSymbol() == Scanner.Symbol.DOT) {
                name.append(consumeToken().getImage()).append(consumeToken().getImage());
            }
            boolean hasArguments = getToken().getSymbol() == Scanner.Symbol.LPAREN;
            result = library.filter(name.toString(), result, hasArguments ? children(params()) : List.of());
        }
        return result;
    }

    @Override
    protected AstIdentifier createAstIdentifier(String name, int index) {
        return new AstIdentifier(name, index) {
            @Override
            public @Nullable Object eval(Bindings bindings, ELContext context) {
                return access.name(name, context);
            }
        };
    }

    @Override
    protected AstDot createAstDot(AstNode owner, String name, boolean assignable) {
        return new AstDot(owner, name, assignable) {
            @Override
            public @Nullable Object eval(Bindings bindings, ELContext context) {
                return access.member(owner.eval(bindings, context), name, context);
            }

            @Override
            public String toString() {
                return name;
            }
        };
    }

    @Override
    protected AstBracket createAstBracket(AstNode owner, AstNode key, boolean assignable, boolean strict) {
        if (key == null) {
            throw new Fault(TemplateSyntax.RULE, null, "expected an expression between the brackets");
        }
        return new AstBracket(owner, key, assignable, strict) {
            @Override
            public @Nullable Object eval(Bindings bindings, ELContext context) {
                return access.member(owner.eval(bindings, context), key.eval(bindings, context), context);
            }
        };
    }

    /** Jinjava parses a test as a method call, with the tested value and itself as the first two arguments. */
    @Override
    protected AstMethod createAstMethod(AstProperty method, AstParameters parameters) {
        AstNode owner = method.getChild(0);
        List<AstNode> arguments = children(parameters);
        AstNode call;
        if (owner instanceof AstIdentifier id && id.getName().startsWith(EXPTEST_PREFIX) && arguments.size() > 1) {
            String name = id.getName().substring(EXPTEST_PREFIX.length());
            call = library.test(
                    name,
                    method.toString().equals("evaluateNegated"),
                    arguments.get(0),
                    testArguments(name, arguments));
        } else {
            call = new Computed(
                    owner,
                    (bindings, context) -> access.call(
                            owner.eval(bindings, context),
                            String.valueOf(
                                    method instanceof AstDot
                                            ? method
                                            : method.getChild(1).eval(bindings, context)),
                            parameters.eval(bindings, context),
                            context));
        }
        return new AstMethod(method, parameters) {
            @Override
            public @Nullable Object eval(Bindings bindings, ELContext context) {
                return call.eval(bindings, context);
            }
        };
    }

    /** Several arguments reach a test as one tuple. */
    private static List<AstNode> testArguments(String name, List<AstNode> parsed) {
        List<AstNode> written = parsed.subList(2, parsed.size());
        boolean takesTuple = name.equals("in") || name.equals("within") || name.equals("containingall");
        if (!takesTuple
                && written.size() == 1
                && written.get(0) instanceof Computed node
                && node.getChild(0) instanceof Parenthesised tuple) {
            return children(tuple.items);
        }
        return written;
    }

    private static List<AstNode> children(AstParameters parameters) {
        List<AstNode> children = new ArrayList<>();
        for (int i = 0; i < parameters.getCardinality(); i++) {
            children.add(parameters.getChild(i));
        }
        return children;
    }

    private static final class Parenthesised extends AstTuple {
        private final AstParameters items;

        Parenthesised(AstParameters items) {
            super(items);
            this.items = items;
        }
    }
}
