package dev.stackc.template.jinjava;

import com.hubspot.jinjava.el.ext.NamedParameter;
import com.hubspot.jinjava.interpret.JinjavaInterpreter;
import com.hubspot.jinjava.lib.exptest.ExpTest;
import com.hubspot.jinjava.lib.filter.Filter;
import dev.stackc.filter.library.Library;
import dev.stackc.value.Arguments;
import dev.stackc.value.ListValue;
import dev.stackc.value.None;
import dev.stackc.value.Range;
import dev.stackc.value.Results;
import dev.stackc.value.Timestamp;
import dev.stackc.value.Undefined;
import dev.stackc.value.Value;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import jinjava.de.odysseus.el.tree.Bindings;
import jinjava.de.odysseus.el.tree.impl.ast.AstNode;
import jinjava.javax.el.ELContext;
import org.jspecify.annotations.Nullable;

/** Makes the nodes that call filters, tests and functions: ours, and Jinjava's own where we have none of that name. */
final class LibraryCalls {
    private final JinjavaRender session;

    LibraryCalls(JinjavaRender session) {
        this.session = session;
    }

    AstNode filter(String name, AstNode operand, List<AstNode> written) {
        return new Computed(operand, (bindings, context) -> {
            Value input = value(operand, bindings, context);
            Arguments arguments = arguments(written, bindings, context);
            JinjavaInterpreter interpreter = StrictAccess.interpreter(context);
            Filter own = session.host.hasFilter(name)
                    ? null
                    : interpreter.getContext().getFilter(name);
            if (own == null) {
                return session.values.toJava(session.host.filter(name, input, arguments, session.site()));
            }
            Map<String, Object> named = new LinkedHashMap<>();
            arguments.named().forEach((key, value) -> named.put(key, forJinjava(value)));
            Object result =
                    session.deeper(() -> own.filter(forJinjava(input), interpreter, positional(arguments), named));
            session.charge(result);
            return interpreter.wrap(result);
        });
    }

    AstNode test(String name, boolean negated, AstNode operand, List<AstNode> written) {
        return new Computed(operand, (bindings, context) -> {
            Value input = value(operand, bindings, context);
            Arguments arguments = arguments(written, bindings, context);
            JinjavaInterpreter interpreter = StrictAccess.interpreter(context);
            ExpTest own =
                    session.host.hasTest(name) ? null : interpreter.getContext().getExpTest(name);
            boolean holds = own == null
                    ? session.host.test(name, input, arguments, session.site()).truthy()
                    : own.evaluate(forJinjava(input), interpreter, positional(arguments));
            session.values.forget();
            return holds != negated;
        });
    }

    AstNode function(Library.Builtin function, List<AstNode> written) {
        return new Computed(null, (bindings, context) -> {
            Value result =
                    function.call(None.NONE, arguments(written, bindings, context), session.host, session.site());
            Object made = session.values.toJava(result instanceof Range ? new ListValue(result.iterate()) : result);
            session.charge(made);
            return made;
        });
    }

    /** Jinjava never sees an undefined value: one is thrown, and caught here for the filters and tests that want it. */
    private Value value(AstNode node, Bindings bindings, ELContext context) {
        try {
            return session.values.toValue(node.eval(bindings, context));
        } catch (Undefined.Used used) {
            return used.value();
        }
    }

    private Arguments arguments(List<AstNode> written, Bindings bindings, ELContext context) {
        List<Value> positional = new ArrayList<>();
        Map<String, Value> named = new LinkedHashMap<>();
        for (AstNode node : written) {
            try {
                add(node.eval(bindings, context), session.values, positional, named);
            } catch (Undefined.Used used) {
                positional.add(used.value());
            }
        }
        return new Arguments(positional, named);
    }

    static void add(@Nullable Object argument, JavaValues values, List<Value> positional, Map<String, Value> named) {
        if (argument instanceof NamedParameter parameter) {
            named.put(parameter.getName(), values.toValue(parameter.getValue()));
        } else {
            positional.add(values.toValue(argument));
        }
    }

    private Object[] positional(Arguments arguments) {
        return arguments.positional().stream().map(this::forJinjava).toArray();
    }

    private @Nullable Object forJinjava(Value value) {
        if (value instanceof Timestamp moment) {
            return moment.time().atZone(Objects.requireNonNullElse(moment.offset(), ZoneOffset.UTC));
        }
        // Finishing refuses what is too large to walk before Jinjava starts on it.
        Object object = session.values.toJava(new Results().finish(value));
        session.charge(object);
        return object;
    }
}
