package dev.stackc.shell;

import java.util.List;

/**
 * A program's name and its arguments, without assignments and redirections.
 *
 * @param unconditional whether it stands outside every compound command, and after no {@code &&} or {@code ||}
 */
public record SimpleCommand(List<ShellWord> words, boolean unconditional) {
    /** Empty where only the shell can tell. */
    public String name() {
        return argument(0);
    }

    /** The literal value of a word; empty where there is no such word, or it is expanded. */
    public String argument(int index) {
        String literal = index < words.size() ? words.get(index).literal() : null;
        return literal == null ? "" : literal;
    }
}
