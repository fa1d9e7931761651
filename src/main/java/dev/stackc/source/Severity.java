package dev.stackc.source;

import java.util.Locale;

/** An error is what the platform would refuse or fail on; a warning is accepted but almost surely not meant. */
@Stable
public enum Severity {
    ERROR,
    WARNING;

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
