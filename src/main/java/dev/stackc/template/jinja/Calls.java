package dev.stackc.template.jinja;

import dev.stackc.filter.library.Library;
import dev.stackc.python.Letters;
import dev.stackc.python.Methods;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.source.Span;
import dev.stackc.value.Arguments;
import dev.stackc.value.Dict;
import dev.stackc.value.HostObject;
import dev.stackc.value.None;
import dev.stackc.value.Origin;
import dev.stackc.value.Range;
import dev.stackc.value.Str;
import dev.stackc.value.Undefined;
import dev.stackc.value.Value;
import dev.stackc.value.rule.ValuePrintedClass;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Calls macros, methods and global functions. As in Ansible, a call that fails gives a value that fails when used. */
final class Calls {
    private static final Set<String> LOOKUPS = Set.of("lookup", "query", "q");

    private final Render render;

    Calls(Render render) {
        this.render = render;
    }

    Value function(Library.Builtin builtin, Span site) {
        return new GlobalFunction(builtin, render, site);
    }

    Value call(Expr.Call call, Frame frame) {
        Value callee = render.evaluator.evaluate(call.callee(), frame);
        boolean lookup = callee instanceof GlobalFunction function
                && LOOKUPS.contains(function.builtin().name());
        Arguments arguments = arguments(call.arguments(), frame);
        if (call.callee() instanceof Expr.Attribute method && Methods.changesItsOwner(method.name())) {
            // An unknown list may be one that the template knows by another name.
            Undefined.requireKnown(callee);
        }
        return call(callee, lookup ? render.quotedTemplates.renderedIn(arguments) : arguments, call.span());
    }

    Value call(Value callee, Arguments arguments, Span site) {
        try {
            if (callee instanceof Macro macro) {
                return Handover.result(macro.call(arguments, site));
            }
            if (callee instanceof GlobalFunction function) {
                Value result = function.builtin().call(None.NONE, Handover.of(arguments), render, site);
                render.budget().spend(result instanceof Range ? 0 : Costs.ofWalk(result));
                return result;
            }
            Undefined undefined = callee instanceof Undefined missing ? missing : arguments.firstUndefined();
            if (undefined != null) {
                return unfinished(callee, undefined, site);
            }
            if (!(callee instanceof HostObject object)) {
                throw Fault.evaluation(callee.describe() + " cannot be called");
            }
            return Handover.result(
                    object instanceof Methods.Bound method
                            ? method(method, Handover.of(arguments))
                            : object.call(Handover.of(arguments)));
        } catch (Fault fault) {
            return unfinished(callee, Undefined.deferring(fault.orAt(site)), site);
        }
    }

    /** Ansible finishes a call that only an unknown stops. Its result may go unused, but what it changes would show. */
    private static Value unfinished(Value callee, Undefined cause, Span site) {
        boolean changes = callee instanceof Macro
                || (callee instanceof Methods.Bound method && Methods.changesItsOwner(method.name()));
        if (changes && cause.isUnknown()) {
            throw cause.fail().orAt(site);
        }
        return cause;
    }

    private Value method(Methods.Bound method, Arguments arguments) {
        String name = method.name();
        if (Costs.isConstantMethod(name)) {
            boolean copies = name.equals("extend") || name.equals("update");
            render.budget()
                    .spend(copies ? Costs.ofWalk(arguments) : name.equals("insert") ? Costs.ofCopy(method.self()) : 0);
            return method.call(arguments);
        }
        render.budget().spend(Costs.ofWalk(method.self()) + Costs.ofWalk(arguments));
        boolean handsOutItems = name.equals("items") || name.equals("values") || name.equals("copy");
        Value result = (handsOutItems ? new Methods.Bound(Handover.of(method.self()), name) : method).call(arguments);
        render.budget().spend(Costs.ofWalk(result));
        return result;
    }

    Arguments arguments(List<Expr.Argument> written, Frame frame) {

        if (written.isEmpty()) {
            return Arguments.NONE;
        }
        List<Value> positional = new ArrayList<>();
        Map<String, Value> named = new LinkedHashMap<>();
        for (Expr.Argument argument : written) {
            Value value = render.evaluator.evaluate(argument.value(), frame);
            switch (argument.name()) {
                case "" -> positional.add(value);
                case "*" -> positional.addAll(value.iterate());
                case "**" -> spread(value, named);
                default -> named.put(argument.name(), value);
            }
        }
        render.budget().spend(positional.size() + named.size());
        return new Arguments(positional, named);
    }

    private static void spread(Value value, Map<String, Value> named) {
        if (!(value instanceof Dict dict)) {
            throw Fault.evaluation("** needs a dict, not " + value.describe());
        }
        for (Map.Entry<Value, Value> entry : dict.entries()) {
            if (!(entry.getKey() instanceof Str key) || named.put(key.text(), entry.getValue()) != null) {
                throw Fault.evaluation("the keys after ** must be strings that name no earlier argument");
            }
        }
    }

    /** A global function as a value. */
    private record GlobalFunction(Library.Builtin builtin, Render render, Span site) implements HostObject {
        @Override
        public String typeName() {
            return "function";
        }

        /** A template that expects a variable called {@code namespace} gets this from Ansible where none is set. */
        @Override
        public String repr() {
            return switch (builtin.name()) {
                case "dict", "range" -> "<class '" + builtin.name() + "'>";
                case "namespace", "cycler", "joiner" ->
                    "<class 'jinja2.utils." + Letters.recase("title", builtin.name()) + "'>";
                default -> HostObject.super.repr();
            };
        }

        @Override
        public Origin origin() {
            return new Origin(
                    null,
                    Diagnostic.of(
                            ValuePrintedClass.RULE,
                            site,
                            "no variable \"" + builtin.name()
                                    + "\" is set, so this prints Jinja's function of that name"));
        }

        @Override
        public @Nullable Value attribute(String name) {
            return builtin.name().equals("dict") && name.equals("fromkeys") ? Methods.bind(new Dict(), name) : null;
        }

        @Override
        public boolean isCallable() {
            return true;
        }

        @Override
        public Value call(Arguments arguments) {
            return builtin.call(None.NONE, arguments, render, site);
        }
    }
}
