package dev.stackc.template.jinjava;

import dev.stackc.template.Engine;
import dev.stackc.template.jinja.JinjaEngine;

/** Renders templates that are written in Jinjava's dialect. */
public final class JinjavaEngine {
    private JinjavaEngine() {}

    /** The filter library reaches variables, lookups and users' filters through {@link JinjaEngine#host}. */
    public static Engine create(JinjaEngine library) {
        return (template, context) -> new JinjavaRender(template, context, library.host(template, context)).render();
    }
}
