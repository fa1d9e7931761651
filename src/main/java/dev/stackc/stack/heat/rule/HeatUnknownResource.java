package dev.stackc.stack.heat.rule;

import dev.stackc.source.Rule;

public final class HeatUnknownResource {
    public static final Rule RULE =
            Rule.error("heat/unknown-resource", "`get_resource`, `get_attr` or `depends_on` names no resource.");

    private HeatUnknownResource() {}
}
