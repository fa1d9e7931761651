package dev.stackc.cli.args;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A command line sorted into its arguments and the values of its options, each under every name that it has. */
public record TypedArguments(List<String> arguments, Map<String, List<String>> options) {
    /**
     * Sorts a command line that is plainly right, and gives null for any other, which picocli then parses or explains.
     * Loading picocli would take a tenth of a usual run.
     */
    public static @Nullable TypedArguments ifPlain(Declaration declaration, List<String> typed) {
        TypedArguments words = new TypedArguments(new ArrayList<>(), new HashMap<>());
        for (Iterator<String> rest = typed.iterator(); rest.hasNext(); ) {
            String word = rest.next();
            Option option = declaration.named(word);
            if (option == null && word.startsWith("-")) {
                return null;
            }
            if (option == null) {
                words.arguments.add(word);
                continue;
            }
            String value = option.isFlag() ? "" : rest.hasNext() ? rest.next() : "-";
            if (value.startsWith("-")) {
                return null;
            }
            words.add(option, value);
        }
        Declaration.Positional positional = declaration.positional();
        int count = words.arguments.size();
        return (positional == null ? count == 0 : count >= positional.least() && count <= positional.most())
                ? words
                : null;
    }

    public void add(Option option, String value) {
        List<String> values =
                option.repeats() ? options.getOrDefault(option.names().get(0), new ArrayList<>()) : new ArrayList<>();
        values.add(value);
        for (String name : option.names()) {
            options.put(name, values);
        }
    }
}
