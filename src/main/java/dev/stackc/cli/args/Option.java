package dev.stackc.cli.args;

import java.util.List;

/**
 * An option that a command takes.
 *
 * @param label what its value is called in the help; empty for a flag
 * @param choices the values to offer in completion
 */
public record Option(List<String> names, String label, boolean repeats, List<String> choices, String description) {
    public boolean isFlag() {
        return label.isEmpty();
    }
}
