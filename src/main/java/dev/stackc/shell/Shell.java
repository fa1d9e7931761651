package dev.stackc.shell;

import org.jspecify.annotations.Nullable;

/** Whose grammar a script is read with. */
public enum Shell {
    /** Bash 5.2. */
    BASH,
    /** Dash, which has little beyond POSIX. */
    DASH;

    /** The shell of a program's name or path, with {@code sh} as the stricter one; null for any other program. */
    public static @Nullable Shell named(String program) {
        return switch (program.substring(program.lastIndexOf('/') + 1)) {
            case "bash" -> BASH;
            case "sh", "dash" -> DASH;
            default -> null;
        };
    }
}
