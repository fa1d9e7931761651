package dev.stackc.check;

import dev.stackc.source.Stable;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** What an artifact is, which decides how it is checked. */
@Stable
public enum Kind {
    HEAT,
    HEAT_ENVIRONMENT,
    CLOUDFORMATION,
    CLOUD_CONFIG,
    INVENTORY,
    EC2_INI,
    INI,
    YAML,
    JSON,
    XML,
    TEXT,
    NETWORK_CONFIG,
    USER_DATA,
    SCRIPT;

    /** The name in {@code kind:} and {@code --kind}. */
    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Whether a cloud makes a stack of it. */
    public boolean isStack() {
        return this == HEAT || this == CLOUDFORMATION;
    }

    /** The kind of one of the {@link #labels}. */
    public static Kind named(String label) {
        return valueOf(label.toUpperCase(Locale.ROOT).replace('-', '_'));
    }

    public static List<String> labels() {
        List<String> labels = new ArrayList<>();
        for (Kind kind : values()) {
            labels.add(kind.label());
        }
        return labels;
    }
}
