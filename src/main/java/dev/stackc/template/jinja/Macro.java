package dev.stackc.template.jinja;

import dev.stackc.source.Fault;
import dev.stackc.source.Span;
import dev.stackc.source.Spelling;
import dev.stackc.source.Trail;
import dev.stackc.value.Arguments;
import dev.stackc.value.Bool;
import dev.stackc.value.Dict;
import dev.stackc.value.HostObject;
import dev.stackc.value.ListValue;
import dev.stackc.value.Printing;
import dev.stackc.value.Str;
import dev.stackc.value.Tuple;
import dev.stackc.value.Undefined;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A macro, or the body of a call block, with the scope in which it was defined. */
final class Macro implements HostObject {
    private final Stmt.Macro definition;
    private final Frame closure;
    private final Render render;

    Macro(Stmt.Macro definition, Frame closure, Render render) {
        this.definition = definition;
        this.closure = closure;
        this.render = render;
    }

    @Override
    public Value call(Arguments arguments) {
        return call(arguments, definition.span());
    }

    Value call(Arguments arguments, Span site) {
        render.budget().spend(10);
        Value result = render.interpreter.capture(output ->
                render.interpreter.run(definition.body(), bind(arguments, site), output, Trail.Step.MACRO, site));
        return render.escapes && !(result instanceof Undefined)
                ? Str.from(result).asMarkup()
                : result;
    }

    private Frame bind(Arguments arguments, Span site) {
        Frame frame = closure.inner();
        List<Stmt.Parameter> parameters = definition.parameters();
        List<Value> positional = arguments.positional();
        Map<String, Value> named = new LinkedHashMap<>(arguments.named());
        List<Stmt.Parameter> missing = new ArrayList<>();
        for (int i = 0; i < parameters.size(); i++) {
            String name = parameters.get(i).name();
            Value value = i < positional.size() ? positional.get(i) : named.remove(name);
            if (value == null) {
                missing.add(parameters.get(i));
                value = Undefined.because(site, described() + " needs the argument \"" + name + "\"");
            }
            frame.set(name, value);
        }
        for (Stmt.Parameter parameter : missing) {
            if (parameter.fallback() != null) {
                frame.set(parameter.name(), render.evaluator.evaluate(parameter.fallback(), frame));
            }
        }
        if (takes("caller")) {
            Value caller = named.remove("caller");
            frame.set("caller", caller != null ? caller : Undefined.because(site, described() + " needs a call block"));
        }
        if (takes("varargs")) {
            frame.set("varargs", new Tuple(arguments.skip(parameters.size()).positional()));
        } else if (positional.size() > parameters.size()) {
            throw Fault.evaluation(described() + " takes at most " + parameters.size() + " arguments, but got "
                            + positional.size())
                    .orAt(site);
        }
        if (takes("kwargs")) {
            Dict extra = new Dict();
            named.forEach(extra::put);
            frame.set("kwargs", extra);
        } else if (!named.isEmpty()) {
            String name = named.keySet().iterator().next();
            String problem = parameterNames().contains(name) ? " already has the argument \"" : " has no argument \"";
            throw Fault.evaluation(described() + problem + name + "\"")
                    .orAt(site)
                    .note(Spelling.hint(name, parameterNames()));
        }
        return frame;
    }

    private boolean takes(String special) {
        return definition.specials().contains(special);
    }

    private List<String> parameterNames() {
        return definition.parameters().stream().map(Stmt.Parameter::name).toList();
    }

    private String described() {
        return "the macro \"" + definition.name() + "\"";
    }

    @Override
    public @Nullable Value attribute(String name) {
        return switch (name) {
            case "name" -> Str.of(definition.name());
            case "arguments" -> new Tuple(ListValue.ofStrings(parameterNames()).iterate());
            case "catch_kwargs" -> Bool.of(takes("kwargs"));
            case "catch_varargs" -> Bool.of(takes("varargs"));
            case "caller" -> Bool.of(takes("caller"));
            default -> null;
        };
    }

    @Override
    public boolean isCallable() {
        return true;
    }

    @Override
    public String typeName() {
        return "Macro";
    }

    @Override
    public String repr() {
        return "<Macro " + Printing.quote(definition.name()) + ">";
    }
}
