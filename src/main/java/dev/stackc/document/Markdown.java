package dev.stackc.document;

import java.util.ArrayList;
import java.util.List;

/** Writes users' text into Markdown so that it stays text: it cannot link, mention, format or end its block. */
public final class Markdown {
    private Markdown() {}

    /** A code span on one line. Not for a table, where a bar would end the cell. */
    public static String code(String text) {
        String line = oneLine(text);
        String quote = "`".repeat(longestRun(line) + 1);
        String padding = quote.length() > 1 || line.isEmpty() ? " " : "";
        return quote + padding + line + padding + quote;
    }

    /** A fenced block, ended by a newline. */
    public static String block(String language, String lines) {
        String fence = "`".repeat(Math.max(3, longestRun(lines) + 1));
        return fence + language + "\n" + lines + (lines.endsWith("\n") ? "" : "\n") + fence + "\n";
    }

    /** A phrase in which each word that could mean more than it says is a code span. */
    public static String text(String phrase) {
        List<String> words = new ArrayList<>();
        for (String word : oneLine(phrase).split(" ", -1)) {
            String core = word.replaceFirst("[.,:;]$", "");
            boolean plain = core.matches("[(\"']?[\\p{L}\\p{N}']*+(-[\\p{Ll}\\p{N}]++)?[)\"]?");
            words.add(plain ? word : code(core) + word.substring(core.length()));
        }
        return String.join(" ", words);
    }

    private static String oneLine(String text) {
        return text.replace("\n", "\\n")
                .replace("\r", "\\r")
                .replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}\\u202A-\\u202E\\u2066-\\u2069]", "\uFFFD");
    }

    private static int longestRun(String text) {
        int longest = 0;
        for (int i = 0, run = 0; i < text.length(); i++) {
            run = text.charAt(i) == '`' ? run + 1 : 0;
            longest = Math.max(longest, run);
        }
        return longest;
    }
}
