package dev.stackc.shell;

import org.jspecify.annotations.Nullable;

/**
 * A word of a command, from {@code start} up to {@code end} of the script.
 *
 * @param literal its value with the quotes removed; null where the shell expands a part of it
 */
public record ShellWord(int start, int end, @Nullable String literal) {
    public boolean is(String text) {
        return text.equals(literal);
    }
}
