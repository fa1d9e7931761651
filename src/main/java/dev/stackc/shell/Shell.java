package dev.stackc.shell;

/** Whose grammar a script is read with. */
public enum Shell {
    /** Bash 5.2. */
    BASH,
    /** Dash, which has little beyond POSIX. */
    DASH
}
