package dev.stackc.template;

import dev.stackc.source.Stable;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The values of {@code engine:}. */
@Stable
public enum EngineName {
    JINJA,
    JINJAVA,
    TERRAFORM,
    COPY;

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The engine of one of the {@link #labels}. */
    public static EngineName named(String label) {
        return valueOf(label.toUpperCase(Locale.ROOT));
    }

    public static List<String> labels() {
        List<String> labels = new ArrayList<>();
        for (EngineName engine : values()) {
            labels.add(engine.label());
        }
        return labels;
    }

    /** The engine for a template that names none. */
    public static EngineName defaultFor(String fileName) {
        return fileName.endsWith(".tpl") || fileName.endsWith(".tftpl") ? TERRAFORM : JINJA;
    }
}
