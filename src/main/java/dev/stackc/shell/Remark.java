package dev.stackc.shell;

/** Something that the parser met between two offsets of a script, and that a check may want to speak of. */
public record Remark(Topic topic, int start, int end, String text) {
    /** What a remark is about, and what its text holds. */
    public enum Topic {
        /** The text is the message. */
        SYNTAX_ERROR,
        /** The text names the feature. */
        BASH_ONLY,
        /** The text is the name of a variable that is read. */
        VARIABLE,
        /** The text is the name of a variable that is set. */
        ASSIGNMENT,
        /** {@code $$}. */
        PROCESS_ID,
        /** A quoted string of several lines that looks as if its closing quote was meant to open the next. */
        RUNAWAY_QUOTE,
        /** The text is the word that never comes. */
        OPEN_HERE_DOCUMENT,
        /** A line of a here-document that would end it but for its blanks; the text is the end word. */
        MISSED_END_WORD,
        /** A here-document that takes in the start of another with the same end word, which is the text. */
        SWALLOWING_HERE_DOCUMENT,
        /** The lines of a here-document that are passed on just as they are; the text is the line that announces it. */
        LITERAL_TEXT,
        /** A backslash that escapes a blank at the end of a line. */
        BROKEN_CONTINUATION,
        /** An unquoted character that looks like a blank, a quote or a dash, and is none to the shell. */
        LOOK_ALIKE,
        /** Unquoted words that spell out a list as Python prints it. */
        PRINTED_LIST
    }
}
