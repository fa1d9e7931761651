package dev.stackc.template.jinja;

import dev.stackc.source.Branch;
import dev.stackc.source.Fault;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a template could do, read from its tree: every branch, condition and name, whether or not a render gets there. */
public final class Outline {
    private static final Pattern TAKES_UNDEFINED = Pattern.compile("(.*\\.)?(d|default|defined|undefined)");

    private final List<Branch> branches = new ArrayList<>();
    private final Set<Branch> refusing = new HashSet<>();
    private final Map<String, List<Span>> names = new LinkedHashMap<>();
    private final Map<String, List<Expr>> assignments = new HashMap<>();
    private final List<Expr> conditions = new ArrayList<>();
    private final Map<String, List<Span>> bound = new LinkedHashMap<>();
    private final List<String> macros = new ArrayList<>();
    private final Set<String> optional = new HashSet<>();
    private final List<String> included = new ArrayList<>();
    private final List<Expr> looped = new ArrayList<>();
    private @Nullable Expr sole;

    private Outline() {}

    /** The outline of a file or of a variable's text; empty where it is no valid Jinja, which a render reports. */
    public static Outline of(SourceFile template) {
        Outline outline = new Outline();
        try {
            List<Stmt> body = new JinjaEngine()
                    .parse(template, Syntax.DEFAULT, JinjaEngine.Use.FILE)
                    .body();
            outline.statements(body);
            outline.sole = body.size() == 1 && body.get(0) instanceof Stmt.Print print ? print.value() : null;
            return outline;
        } catch (Fault invalid) {
            return new Outline();
        }
    }

    /** The outline of as much as can be understood of a text that is being typed. */
    public static Outline ofDraft(SourceFile template) {
        Outline outline = new Outline();
        try {
            Span whole = template.span(0, template.text().length());
            outline.statements(Parser.draft(whole, Syntax.DEFAULT, false, new SyntaxFaults())
                    .body());
            return outline;
        } catch (Fault hopeless) {
            return new Outline();
        }
    }

    /** The outline of a condition such as {@code when:}, with or without delimiters. */
    public static Outline ofCondition(SourceFile text) {
        boolean delimited = text.text().strip().startsWith("{{");
        Outline outline = delimited ? of(text) : new Outline();
        try {
            Expr condition = delimited
                    ? outline.sole
                    : Parser.expression(text.span(0, text.text().length()), false);
            if (condition != null) {
                outline.conditions.add(condition);
                outline.expression(condition);
            }
            return outline;
        } catch (Fault invalid) {
            return new Outline();
        }
    }

    /** In the order written, each before those inside it. */
    public List<Branch> branches() {
        return Collections.unmodifiableList(branches);
    }

    /** Whether all that a branch can do is refuse the variables. */
    public boolean onlyRefuses(Branch branch) {
        return refusing.contains(branch);
    }

    /** Every name in an expression, the template's own among them. */
    public Set<String> names() {
        return Collections.unmodifiableSet(names.keySet());
    }

    /** Where a name stands. */
    public List<Span> sites(String name) {
        return names.getOrDefault(name, List.of()).stream().distinct().toList();
    }

    /** The names within a span, and those that the template's {@code set} statements made them from. */
    public Set<Span> feeding(Span span) {
        Set<Span> found = new LinkedHashSet<>();
        Set<String> followed = new HashSet<>();
        Deque<Span> waiting = new ArrayDeque<>(List.of(span));
        while (!waiting.isEmpty()) {
            Span within = waiting.remove();
            names.forEach((name, sites) -> {
                if (found.addAll(sites.stream().filter(within::contains).toList()) && followed.add(name)) {
                    assignments.getOrDefault(name, List.of()).forEach(value -> waiting.add(value.span()));
                }
            });
        }
        return found;
    }

    /** The names that the template gives values itself. */
    public Set<String> bound() {
        return Collections.unmodifiableSet(bound.keySet());
    }

    /** The names, or the tags, at which the template gives a name a value. */
    public List<Span> bindings(String name) {
        return List.copyOf(bound.getOrDefault(name, List.of()));
    }

    public List<String> macros() {
        return Collections.unmodifiableList(macros);
    }

    /** The names that must come from outside: never bound, never tested for being defined and never given a default. */
    public Set<String> needed() {
        Set<String> needed = new LinkedHashSet<>(names());
        needed.removeAll(bound());
        needed.removeAll(optional);
        needed.removeAll(Set.of("loop", "caller", "varargs", "kwargs", "self", "super"));
        return needed;
    }

    /** The templates that it includes, imports or extends by a quoted name. */
    public List<String> included() {
        return Collections.unmodifiableList(included);
    }

    public List<Question> questions() {
        ConditionQuestions questions = new ConditionQuestions(assignments);
        Set<Question> all = new LinkedHashSet<>();
        conditions.forEach(condition -> all.addAll(questions.of(condition, Question.About.TRUTH)));
        looped.forEach(items -> all.addAll(questions.of(items, Question.About.ITEMS)));
        return List.copyOf(all);
    }

    /** For a variable's text that is one expression: what a question about the variable asks of those it is made from. */
    public List<Question> passOn(Question question) {
        return sole == null ? List.of() : new ConditionQuestions(assignments).of(sole, question);
    }

    private void statements(List<Stmt> body) {
        for (Stmt statement : body) {
            if (statement instanceof Stmt.Print print) {
                expression(print.value());
            } else if (statement instanceof Stmt.If choice) {
                choice.arms().forEach(this::arm);
            } else if (statement instanceof Stmt.For loop) {
                bind(loop.target());
                looped.add(loop.items());
                expression(loop.items());
                condition(loop.filter());
                arm(loop.body());
                arm(loop.otherwise());
            } else if (statement instanceof Stmt.Assign assign) {
                if (assign.target() instanceof Expr.Name name) {
                    assignments
                            .computeIfAbsent(name.name(), key -> new ArrayList<>())
                            .add(assign.value());
                }
                bind(assign.target());
                expression(assign.value());
            } else {
                composite(statement);
            }
        }
    }

    private void composite(Stmt statement) {
        if (statement instanceof Stmt.Capture capture) {
            capture.filters().forEach(filter -> arguments(filter.arguments()));
            bind(capture.target());
            statements(capture.body());
        } else if (statement instanceof Stmt.With with) {
            statements(List.copyOf(with.assignments()));
            statements(with.body());
        } else if (statement instanceof Stmt.Macro macro) {
            macro.parameters().forEach(parameter -> expression(parameter.fallback()));
            macros.add(macro.name());
            bind(macro.name(), macro.span());
            macro.parameters().forEach(parameter -> bind(parameter.name(), macro.span()));
            statements(macro.body());
        } else if (statement instanceof Stmt.CallBlock block) {
            expression(block.call());
            composite(block.caller());
        } else if (statement instanceof Stmt.Block block) {
            statements(block.body());
        } else if (statement instanceof Stmt.Autoescape autoescape) {
            statements(autoescape.body());
        } else if (statement instanceof Stmt.Include include) {
            include(include.template());
        } else if (statement instanceof Stmt.Import imported) {
            include(imported.template());
            imported.names().forEach(alias -> bind(alias.as(), alias.span()));
            Optional.ofNullable(imported.module()).ifPresent(name -> bind(name, imported.span()));
        } else if (statement instanceof Stmt.Extends parent) {
            include(parent.template());
        }
    }

    private void bind(@Nullable Expr target) {
        if (target instanceof Expr.Name name) {
            bind(name.name(), name.span());
        } else if (target instanceof Expr.TupleOf tuple) {
            tuple.items().forEach(this::bind);
        }
    }

    private void bind(String name, Span place) {
        bound.computeIfAbsent(name, key -> new ArrayList<>()).add(place);
    }

    private void include(Expr template) {
        if (template instanceof Expr.Literal literal) {
            included.add(literal.value().str());
        }
        expression(template);
    }

    private void noteOptional(Expr input, Expr.Applied applied) {
        if (input instanceof Expr.Attribute attribute) {
            noteOptional(attribute.owner(), applied);
        } else if (input instanceof Expr.Name name
                && TAKES_UNDEFINED.matcher(applied.name()).matches()) {
            optional.add(name.name());
        }
    }

    private void arm(Stmt.@Nullable Arm arm) {
        if (arm == null) {
            return;
        }
        condition(arm.condition());
        branches.add(arm.branch());
        if (arm.body().stream().anyMatch(Outline::refuses)) {
            refusing.add(arm.branch());
        }
        statements(arm.body());
    }

    private static boolean refuses(Stmt statement) {
        return (statement instanceof Stmt.Print print && refuses(print.value()))
                || (statement instanceof Stmt.Assign assign && refuses(assign.value()));
    }

    private static boolean refuses(Expr expression) {
        if (expression instanceof Expr.Filter filter && filter.filter().name().endsWith("mandatory")) {
            return refuses(filter.input());
        }
        return expression instanceof Expr.Call call
                && call.callee() instanceof Expr.Name name
                && List.of("undef", "refuse").contains(name.name());
    }

    private void condition(@Nullable Expr condition) {
        if (condition != null) {
            conditions.add(condition);
            expression(condition);
        }
    }

    /** A truth that is worked out anywhere is a condition, though the {@code if} that uses it may be in another file. */
    private static boolean decides(Expr expression) {
        return expression instanceof Expr.Compare
                || expression instanceof Expr.Test
                || (expression instanceof Expr.Unary unary && unary.operator().equals("not"))
                || (expression instanceof Expr.Binary binary
                        && binary.operator().equals("and"))
                || (expression instanceof Expr.Filter filter
                        && filter.filter().name().equals("bool"));
    }

    private void expression(@Nullable Expr expression) {
        if (expression != null && decides(expression)) {
            conditions.add(expression);
        }
        if (expression instanceof Expr.Name name) {
            names.computeIfAbsent(name.name(), key -> new ArrayList<>()).add(name.span());
        } else if (expression instanceof Expr.Conditional conditional) {
            condition(conditional.condition());
            expression(conditional.then());
            expression(conditional.otherwise());
        } else if (expression instanceof Expr.Filter filter) {
            if (filter.filter().name().endsWith("ternary")) {
                conditions.add(filter.input());
            }
            noteOptional(filter.input(), filter.filter());
            expression(filter.input());
            arguments(filter.filter().arguments());
        } else if (expression instanceof Expr.Test test) {
            noteOptional(test.input(), test.test());
            expression(test.input());
            arguments(test.test().arguments());
        } else if (expression instanceof Expr.Call call) {
            expression(call.callee());
            arguments(call.arguments());
        } else if (expression != null) {
            operands(expression).forEach(this::expression);
        }
    }

    private void arguments(List<Expr.Argument> arguments) {
        arguments.forEach(argument -> expression(argument.value()));
    }

    private static List<Expr> operands(Expr expression) {
        if (expression instanceof Expr.ListOf list) {
            return list.items();
        } else if (expression instanceof Expr.TupleOf tuple) {
            return tuple.items();
        } else if (expression instanceof Expr.DictOf dict) {
            return Stream.concat(dict.keys().stream(), dict.values().stream()).toList();
        } else if (expression instanceof Expr.Attribute attribute) {
            return List.of(attribute.owner());
        } else if (expression instanceof Expr.Item item) {
            return List.of(item.owner(), item.key());
        } else if (expression instanceof Expr.Slice slice) {
            return List.of(slice.owner(), slice.start(), slice.stop(), slice.step());
        } else if (expression instanceof Expr.Unary unary) {
            return List.of(unary.operand());
        } else if (expression instanceof Expr.Binary binary) {
            return List.of(binary.left(), binary.right());
        } else if (expression instanceof Expr.Concat concat) {
            return concat.parts();
        }
        return expression instanceof Expr.Compare compare ? compare.operands() : List.of();
    }
}
