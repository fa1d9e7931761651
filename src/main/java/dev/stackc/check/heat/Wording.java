package dev.stackc.check.heat;

import java.util.List;

/** Phrases that the messages share. */
final class Wording {
    private static final int LONGEST = 120;

    private Wording() {}

    static String quote(String text) {
        boolean fits = text.codePointCount(0, text.length()) <= LONGEST;
        String shown = fits ? text : text.substring(0, text.offsetByCodePoints(0, LONGEST)) + "...";
        return "\"" + shown.replace("\n", "\\n") + "\"";
    }

    /** Such as {@code "a", "b" or "c"}. */
    static String series(List<String> names, String conjunction) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < names.size(); i++) {
            if (i > 0) {
                text.append(i == names.size() - 1 ? " " + conjunction + " " : ", ");
            }
            text.append(quote(names.get(i)));
        }
        return text.toString();
    }
}
