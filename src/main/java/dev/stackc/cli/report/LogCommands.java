package dev.stackc.cli.report;

/**
 * Keeps users' text from being read as a command by a CI system that watches the log. GitHub takes a line that starts with
 * {@code ::name::}, after any spaces; it, Azure and TeamCity take {@code ##name[} anywhere in a line.
 */
public final class LogCommands {
    private static final String LINE_COMMAND = "(?m)^(\\h*+):(?=:[A-Za-z-]{4,}+(?:::| .*?::))";
    private static final String INLINE_COMMAND = "##(?=(?i:vso|teamcity)?\\[)";

    private LogCommands() {}

    /** With a backslash that breaks each command. */
    public static String inText(String text) {
        return escaped(text, "$1\\\\:", "#\\\\#");
    }

    /** A parser reads the same document. No line of JSON starts inside a string. */
    static String inJson(String json) {
        return escaped(json, "$1:", "#\\\\u0023");
    }

    /** A parser reads the same document. */
    static String inXml(String xml) {
        return escaped(xml, "$1&#58;", "#&#35;");
    }

    private static String escaped(String text, String colon, String hashes) {
        String safe = text.contains("::") ? text.replaceAll(LINE_COMMAND, colon) : text;
        return safe.contains("##") ? safe.replaceAll(INLINE_COMMAND, hashes) : safe;
    }
}
