package dev.stackc.source;

/**
 * The mark that some editors put before a UTF-8 text. A {@link SourceFile} keeps it, since Ansible copies it from a
 * template into the output; a reader of data starts after it, and a check reports it where a program would trip on it.
 */
public final class ByteOrderMark {
    public static final char CHARACTER = '\uFEFF';

    private ByteOrderMark() {}

    public static boolean starts(String text) {
        return !text.isEmpty() && text.charAt(0) == CHARACTER;
    }

    /** The offset at which the content starts. */
    public static int end(String text) {
        return starts(text) ? 1 : 0;
    }

    public static String without(String text) {
        return text.substring(end(text));
    }
}
