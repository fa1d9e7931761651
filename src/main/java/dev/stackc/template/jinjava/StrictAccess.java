package dev.stackc.template.jinjava;

import com.hubspot.jinjava.el.ext.AbstractCallableMethod;
import com.hubspot.jinjava.el.ext.ExtendedParser;
import com.hubspot.jinjava.interpret.Context;
import com.hubspot.jinjava.interpret.JinjavaInterpreter;
import com.hubspot.jinjava.interpret.NullValue;
import com.hubspot.jinjava.objects.SafeString;
import com.hubspot.jinjava.objects.date.PyishDate;
import com.hubspot.jinjava.util.ForLoop;
import dev.stackc.python.Members;
import dev.stackc.python.Methods;
import dev.stackc.source.Fault;
import dev.stackc.source.Spelling;
import dev.stackc.value.Arguments;
import dev.stackc.value.HostObject;
import dev.stackc.value.Omit;
import dev.stackc.value.Undefined;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import jinjava.javax.el.ELContext;
import org.jspecify.annotations.Nullable;

/**
 * Reads names and members and calls methods. What is missing is undefined, where Jinjava would give null, and only
 * plain data can be looked into, so that a template cannot reach the rest of the JVM.
 */
final class StrictAccess {
    private static final Set<String> METHODS = Set.of(("add addAll append charAt clear compareTo concat contains"
                    + " containsKey containsValue copy count doubleValue endsWith entrySet equals equalsIgnoreCase extend"
                    + " get getKey getOrDefault getValue index indexOf insert intValue isBlank isEmpty isoformat items"
                    + " keySet keys lastIndexOf length longValue pop put putAll remove reverse size startsWith strftime"
                    + " strip stripLeading stripTrailing substring toString trim update values")
            .split(" ", -1));
    private static final Set<String> CONSTANT_TIME =
            Set.of("add", "append", "containsKey", "get", "put", "size", "update", "extend");

    private final JinjavaRender session;

    StrictAccess(JinjavaRender session) {
        this.session = session;
    }

    static JinjavaInterpreter interpreter(ELContext context) {
        return (JinjavaInterpreter) context.getELResolver().getValue(context, null, ExtendedParser.INTERPRETER);
    }

    @Nullable
    Object name(String name, ELContext context) {
        JinjavaInterpreter interpreter = interpreter(context);
        for (Context scope = interpreter.getContext(); scope != null; scope = scope.getParent()) {
            if (scope.getScope().containsKey(name)) {
                Object local = scope.getScope().get(name);
                return local instanceof NullValue ? null : interpreter.wrap(local);
            }
        }
        return switch (name) {
            case "none", "None" -> null;
            case "omit" -> session.values.toJava(Omit.OMIT);
            default -> {
                session.reads.add(name);
                yield session.values.toJava(session.host.variable(name, session.site()));
            }
        };
    }

    @Nullable
    Object member(@Nullable Object owner, @Nullable Object key, ELContext context) {
        if (owner instanceof Map<?, ?> map && map.containsKey(key)) {
            return interpreter(context).wrap(map.get(key));
        }
        if (key instanceof String
                && (owner instanceof ForLoop || owner instanceof Map.Entry || owner instanceof PyishDate)) {
            Object value = context.getELResolver().getValue(context, owner, key);
            return value instanceof Enum ? value.toString() : value;
        }
        session.host.budget().spend(owner instanceof String text ? text.length() / 4 : 0);
        Value found = Members.item(session.values.toValue(owner), session.values.toValue(key), session.site());
        if (found instanceof Methods.Bound) {
            found = Undefined.because(
                    session.site(),
                    "the value has no member " + session.values.toValue(key).repr());
        }
        return session.values.toJava(found);
    }

    @Nullable
    Object call(@Nullable Object owner, String name, Object[] arguments, ELContext context) {
        if (owner instanceof Map<?, ?> module
                && !METHODS.contains(name)
                && module.get(name) instanceof AbstractCallableMethod macro) {
            return session.deeper(() -> macro.evaluate(arguments));
        }
        if (owner instanceof JavaValues.Held held && held.value().attribute(name) instanceof HostObject method) {
            List<Value> positional = new ArrayList<>();
            Map<String, Value> named = new LinkedHashMap<>();
            for (Object argument : arguments) {
                LibraryCalls.add(argument, session.values, positional, named);
            }
            return session.values.toJava(method.call(new Arguments(positional, named)));
        }
        Object self = owner instanceof SafeString safe ? safe.getValue() : owner;
        session.charge(CONSTANT_TIME.contains(name) ? null : self);
        Arrays.stream(arguments).forEach(session::charge);
        Object result;
        if (self instanceof String text && BoundedStrings.NAMES.contains(name)) {
            result = BoundedStrings.call(text, name, arguments, session);
        } else if (METHODS.contains(name) && isPlain(self)) {
            result = session.deeper(() -> context.getELResolver().invoke(context, self, name, null, arguments));
        } else {
            throw Fault.evaluation(
                            session.values.toValue(self).describe() + " has no method \"" + name + "\" under Jinjava")
                    .note(Spelling.hint(name, METHODS));
        }
        session.charge(result instanceof String ? result : null);
        return interpreter(context).wrap(result);
    }

    private static boolean isPlain(@Nullable Object value) {
        return value instanceof String
                || value instanceof Number
                || value instanceof Collection
                || value instanceof Map
                || value instanceof Map.Entry
                || value instanceof PyishDate;
    }
}
