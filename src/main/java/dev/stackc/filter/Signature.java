package dev.stackc.filter;

import dev.stackc.value.Arguments;
import dev.stackc.value.Parameters;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a built-in takes beside its input. */
public final class Signature {
    private final String name;
    private final String written;
    private volatile String @Nullable [] parameters;

    /**
     * @param written its parameters, much as in Python. {@code *rest} stands for further positional arguments, and a bare
     *     {@code *} for those that Ansible drops; what follows either goes by name. {@code **rest} stands for further names.
     */
    public Signature(String name, String written) {
        this.name = name;
        this.written = written;
    }

    public String name() {
        return name;
    }

    public String written() {
        return written;
    }

    /** The parameters that have a name of their own. */
    public String[] parameters() {
        return parsed().clone();
    }

    private String[] parsed() {
        String[] known = parameters;
        if (known == null) {
            known = parse();
            parameters = known;
        }
        return known;
    }

    private String[] parse() {
        List<String> names = new ArrayList<>();
        for (String part : written.split(",", -1)) {
            if (!part.isEmpty() && part.indexOf('*') < 0) {
                names.add(part.strip());
            }
        }
        return names.toArray(new String[0]);
    }

    /** Matches arguments to {@link #parameters}; those that a star stands for are left to the callee. */
    Parameters bind(Arguments arguments) {
        String[] names = parsed();
        int star = written.indexOf('*');
        if (star < 0) {
            return arguments.bind(name, names);
        }
        List<Value> positional = arguments.positional();
        if (!written.startsWith("**", star)) {
            int before = written.substring(0, star).split(",", -1).length - 1;
            positional = positional.subList(0, Math.min(before, positional.size()));
        }
        Map<String, Value> named = new LinkedHashMap<>(arguments.named());
        if (written.contains("**")) {
            named.keySet().retainAll(Arrays.asList(names));
        }
        return new Arguments(positional, named).bind(name, names);
    }

    @Override
    public String toString() {
        return written.isEmpty() ? name : name + "(" + written + ")";
    }
}
