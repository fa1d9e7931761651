package dev.stackc.vars;

import dev.stackc.document.ScalarNode;
import dev.stackc.source.Diagnostic;
import dev.stackc.value.Int;
import dev.stackc.value.Real;
import dev.stackc.value.Value;
import dev.stackc.value.rule.ValueRetypedScalar;
import org.jspecify.annotations.Nullable;

/** Spots a plain scalar that YAML 1.1 turned into something else than its author typed. */
final class RetypedScalars {
    private RetypedScalars() {}

    static @Nullable Diagnostic warning(ScalarNode node) {
        Value value = node.toValue();
        String typed = node.text();
        if (!(value instanceof Int || value instanceof Real) || typed.equals(value.str())) {
            return null;
        }
        String cause = cause(typed.replaceFirst("^[-+]", ""), value);
        return cause == null
                ? null
                : Diagnostic.of(
                                ValueRetypedScalar.RULE,
                                node.span(),
                                "YAML reads " + typed + " as " + value.str() + ": " + cause)
                        .note("quote it to keep it as typed, or write " + value.str());
    }

    private static @Nullable String cause(String digits, Value value) {
        if (digits.contains(":")) {
            return "digits with colons are a number in base 60";
        }
        if (digits.matches("0[0-9_].*")) {
            return value instanceof Int && digits.length() > 2
                    ? "a leading zero makes it octal"
                    : "the leading zero is lost";
        }
        return digits.matches("[0-9]+\\.[0-9]+0") ? "the trailing zero is lost" : null;
    }
}
