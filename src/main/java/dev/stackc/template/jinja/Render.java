package dev.stackc.template.jinja;

import dev.stackc.filter.Host;
import dev.stackc.filter.library.Library;
import dev.stackc.source.Budget;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.source.Sandbox;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import dev.stackc.source.Spelling;
import dev.stackc.source.Trail;
import dev.stackc.source.rule.TemplateUnknownName;
import dev.stackc.template.CopyEngine;
import dev.stackc.template.RenderContext;
import dev.stackc.template.RunLookups;
import dev.stackc.value.Arguments;
import dev.stackc.value.Dict;
import dev.stackc.value.None;
import dev.stackc.value.Range;
import dev.stackc.value.Str;
import dev.stackc.value.Undefined;
import dev.stackc.value.Value;
import dev.stackc.value.rule.ValueNotReproducible;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The state of one file's render, or one variable's: its copies of the variables, and its answers to filters. */
final class Render implements Host {
    final JinjaEngine engine;
    final RenderContext context;
    final Evaluator evaluator = new Evaluator(this);
    final Calls calls = new Calls(this);
    final QuotedTemplates quotedTemplates = new QuotedTemplates(this);
    final Interpreter interpreter = new Interpreter(this);
    final Composition composition = new Composition(this);

    /** The variables that the statement in hand has read. */
    List<String> reads = new ArrayList<>();

    /** The warnings to report if the expression in hand is printed or tested. */
    Set<Diagnostic> pending = new LinkedHashSet<>();

    @Nullable
    Trail trail;

    /** Whether another engine uses it. That one does not say what reaches its output, so warnings cannot wait. */
    boolean borrowed;

    /** The folder of a template that the {@code template} lookup renders, where its includes are sought first. */
    @Nullable
    Path lookedUpIn;

    /** Whether an {@code autoescape} block is running. */
    boolean escapes;

    /** Whether it is a task's condition, in which Ansible renders every quoted string that holds a template. */
    boolean rendersQuoted;

    private String newline = "\n";
    private final Map<String, Value> copies = new HashMap<>();
    private @Nullable Map<String, Macro> userFilters;

    Render(JinjaEngine engine, RenderContext context) {
        this.engine = engine;
        this.context = context;
    }

    void runTop(Template template, Output output) {
        newline = template.syntax().newline;
        composition.run(template, new Frame(null, new Frame.Unit(template.syntax(), true)), output);
    }

    /** A variable of the target, or null. It is copied on the first read, and changes to it last for this render. */
    @Nullable
    Value readVariable(String name, Span site) {
        Value value = copies.get(name);
        if (value == null) {
            value = context.variables().read(name, context);
            if (value != null) {
                copies.put(name, value);
            }
        }
        if (value != null && name.equals(AddedVariables.FULL_PATH)) {
            taint(Diagnostic.of(
                    ValueNotReproducible.RULE, site, "template_fullpath differs from one checkout to the next"));
        }
        if (value != null || (Library.FUNCTIONS.find(name) == null && !name.equals("omit"))) {
            context.trace().read(name, site);
            if (!reads.contains(name)) {
                reads.add(name);
            }
        }
        if (value instanceof Undefined undefined) {
            return undefined.note(() -> "\"" + name + "\" is read at " + site.location());
        }
        return value;
    }

    void reportPending() {
        if (pending.isEmpty()) {
            return;
        }
        for (Diagnostic warning : pending) {
            context.trace().warn(warning);
        }
        pending.clear();
    }

    /** Fails on each filter and test of a template that does not exist and that no condition guards. */
    void requireNames(Template template) {
        List<Diagnostic> unknown = new ArrayList<>();
        for (Expr.Applied used : template.required()) {
            if (!(used.isTest() ? hasTest(used.name()) : hasFilter(used.name()))) {
                unknown.add(unknown(used.isTest() ? Library.TESTS : Library.FILTERS, used.name(), used.span()));
            }
        }
        if (!unknown.isEmpty()) {
            throw new Fault(unknown);
        }
    }

    private Diagnostic unknown(Library library, String name, Span site) {
        Set<String> known = library.names();
        String what = switch (library) {
            case FILTERS -> "filter";
            case TESTS -> "test";
            default -> "lookup";
        };
        if (library == Library.FILTERS) {
            known.addAll(userFilters().keySet());
        }
        return Diagnostic.of(TemplateUnknownName.RULE, site, "there is no " + what + " \"" + name + "\"")
                .note(Spelling.hint(name.substring(name.lastIndexOf('.') + 1), known))
                .note(
                        library == Library.FILTERS
                                ? "to replace a Python plug-in, write a macro of that name in a file listed under filters: in stackc.yaml"
                                : null)
                .note(
                        library == Library.LOOKUPS
                                ? "lookups that run a program or use the network are left out; pass such a value with -e"
                                : null);
    }

    private Map<String, Macro> userFilters() {
        Map<String, Macro> macros = userFilters;
        if (macros == null) {
            macros = new HashMap<>();
            userFilters = macros;
            for (SourceFile file : context.filterFiles()) {
                composition.collectMacros(engine.parse(file, Syntax.DEFAULT, JinjaEngine.Use.FILE), macros);
            }
        }
        return macros;
    }

    /** The macro behind a user's filter. It also answers to any collection's full name, unless that is a built-in's. */
    private @Nullable Macro userFilter(String name) {
        if (context.filterFiles().isEmpty() || (name.contains(".") && Library.FILTERS.find(name) != null)) {
            return null;
        }
        return userFilters().get(name.substring(name.lastIndexOf('.') + 1));
    }

    @Override
    public Value variable(String name, Span site) {
        Value value = readVariable(name, site);
        return value != null ? value : new Undefined(() -> context.undefined(name, site, List.of()));
    }

    @Override
    public Collection<String> variableNames() {
        return context.variables().names();
    }

    @Override
    public Value filter(String name, Value input, Arguments arguments, Span site) {
        Macro macro = userFilter(name);
        if (macro == null) {
            return callBuiltin(isOlderFilter(name) ? Library.TESTS : Library.FILTERS, name, input, arguments, site);
        }
        List<Value> positional = new ArrayList<>(List.of(input));
        positional.addAll(arguments.positional());
        return macro.call(new Arguments(positional, arguments.named()), site);
    }

    @Override
    public Value test(String name, Value input, Arguments arguments, Span site) {
        return callBuiltin(Library.TESTS, name, input, arguments, site);
    }

    @Override
    public Value lookup(String name, Arguments arguments, Span site) {
        RunLookups ofRun = context.lookups();
        Value results = ofRun == null ? null : ofRun.lookup(name, arguments, context, site);
        return results != null ? results : callBuiltin(Library.LOOKUPS, name, None.NONE, arguments, site);
    }

    /** As in Ansible, a filter or test that fails gives a value that fails when used; a lookup fails at once. */
    private Value callBuiltin(Library library, String name, Value input, Arguments arguments, Span site) {
        Library.Builtin builtin = builtin(library, name, site);
        if (library == Library.LOOKUPS) {
            Value results = builtin.call(input, arguments, this, site);
            budget().spend(Costs.ofWalk(results));
            return results;
        }
        boolean constant = Costs.isConstant(builtin.name());
        try {
            if (library == Library.TESTS) {
                budget().spend(constant ? 1 : 1 + (Costs.ofWalk(input) + Costs.ofWalk(arguments)) / 4);
                return builtin.call(input, arguments, this, site);
            }
            budget().spend(
                            constant
                                    ? 1
                                    : 4 + Costs.passes(builtin.name()) * Costs.ofWalk(input) + Costs.ofWalk(arguments));
            Value result = builtin.call(constant ? input : Handover.of(input), arguments, this, site);
            boolean made = !constant
                    || result instanceof Range
                    || (builtin.name().equals("string") && !(input instanceof Str));
            budget().spend(made ? Costs.ofWalk(result) : Handover.isLiteral(result) ? Costs.ofCopy(result) : 0);
            return Handover.result(result);
        } catch (Fault fault) {
            return Undefined.deferring(fault.orAt(site));
        }
    }

    private Library.Builtin builtin(Library library, String name, Span site) {
        Library.Builtin builtin = library.find(name);
        if (builtin == null) {
            throw new Fault(unknown(library, name, site));
        }
        return builtin;
    }

    @Override
    public boolean hasFilter(String name) {
        return Library.FILTERS.find(name) != null || userFilter(name) != null || isOlderFilter(name);
    }

    /** In a playbook, the tests that Ansible before 2.9 also took as filters, as in {@code result | failed}. */
    private boolean isOlderFilter(String name) {
        return context.lookups() != null
                && switch (name) {
                    case "failed",
                            "failure",
                            "succeeded",
                            "success",
                            "changed",
                            "change",
                            "skipped",
                            "skip",
                            "version_compare",
                            "match",
                            "search",
                            "issubset",
                            "issuperset" -> true;
                    default -> false;
                };
    }

    @Override
    public boolean hasTest(String name) {
        return Library.TESTS.find(name) != null;
    }

    @Override
    public Value render(SourceFile template, Dict variables, Dict settings) {
        Syntax syntax = Syntax.DEFAULT.with(settings);
        if (!syntax.appearsIn(template.text())) {
            return new CopyEngine().render(template, context);
        }
        context.budget().enter();
        try {
            RenderContext extended =
                    context.withVariables(new AddedVariables(context.variables(), template, variables));
            return engine.evaluate(engine.parse(template, syntax, JinjaEngine.Use.FILE), syntax, extended);
        } finally {
            context.budget().leave();
        }
    }

    @Override
    public Str rendered(String output) {
        return context.outputs().apply(output);
    }

    @Override
    public String decrypt(String vault) {
        return context.vault().apply(vault);
    }

    @Override
    public Sandbox sandbox() {
        return context.sandbox();
    }

    @Override
    public List<Path> searchFolders(String subfolder) {
        return context.searchFolders(subfolder);
    }

    @Override
    public Budget budget() {
        return context.budget();
    }

    @Override
    public boolean escapes() {
        return escapes;
    }

    @Override
    public String newline() {
        return newline;
    }

    @Override
    public void taint(Diagnostic warning) {
        pending.add(warning);
        if (borrowed) {
            reportPending();
        }
    }
}
