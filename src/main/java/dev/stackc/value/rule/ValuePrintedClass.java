package dev.stackc.value.rule;

import dev.stackc.source.Rule;

public final class ValuePrintedClass {
    public static final Rule RULE =
            Rule.warning("value/printed-class", "One of Jinja's functions, printed because no variable has its name.");

    private ValuePrintedClass() {}
}
