package dev.stackc.value.rule;

import dev.stackc.source.Rule;

public final class ValueRetypedScalar {
    public static final Rule RULE =
            Rule.warning("value/retyped-scalar", "A plain scalar that YAML 1.1 turned into something else.");

    private ValueRetypedScalar() {}
}
