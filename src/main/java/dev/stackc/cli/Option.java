package dev.stackc.cli;

import java.util.List;

/**
 * An option that a command takes.
 *
 * @param label what its value is called in the help; empty for a flag
 * @param choices the values to offer in completion
 */
record Option(List<String> names, String label, boolean repeats, List<String> choices, String description) {
    boolean isFlag() {
        return label.isEmpty();
    }
}
