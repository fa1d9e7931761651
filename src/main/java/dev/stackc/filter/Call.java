package dev.stackc.filter;

import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.source.Rule;
import dev.stackc.source.Span;
import dev.stackc.value.Arguments;
import dev.stackc.value.Parameters;
import dev.stackc.value.Str;
import dev.stackc.value.Value;

/**
 * One use of a filter, test, lookup or function.
 *
 * @param input what stands before the {@code |} or {@code is}; {@code None} for lookups and functions
 */
public record Call(Signature signature, Value input, Arguments arguments, Host host, Span site) {
    /** The short name. */
    public String name() {
        return signature.name();
    }

    public Parameters bind() {
        return signature.bind(arguments);
    }

    /** The input of something that takes no arguments. */
    public Value sole() {
        bind();
        return input;
    }

    /** The input, which must be a string. */
    public String inputString() {
        if (input instanceof Str string) {
            return string.text();
        }
        throw wrongInput("a string");
    }

    public Fault wrongInput(String expected) {
        return Fault.evaluation(name() + " needs " + expected + ", not " + input.describe());
    }

    /** A warning at this call, for {@link Value#withCaveat} or {@link Host#taint}. */
    public Diagnostic warning(Rule rule, String message) {
        return Diagnostic.of(rule, site, message);
    }

    /** For a name that a family lists but does not answer: a bug of ours. */
    public IllegalStateException unanswered() {
        return new IllegalStateException("nothing answers " + name());
    }
}
