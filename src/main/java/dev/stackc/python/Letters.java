package dev.stackc.python;

import dev.stackc.value.Printing;
import java.util.Locale;

/** Python's character classes and changes of case. */
public final class Letters {
    private Letters() {}

    public static boolean isSpace(int c) {
        return Character.isWhitespace(c) || Character.isSpaceChar(c) || c == 0x85;
    }

    /** What {@code \w} matches. */
    public static boolean isWord(int c) {
        return c == '_' || Character.isLetter(c) || isNumeric(c);
    }

    private static boolean isNumeric(int c) {
        int type = Character.getType(c);
        return Character.isDigit(c) || type == Character.LETTER_NUMBER || type == Character.OTHER_NUMBER;
    }

    /** Decimal digits, and their raised, lowered and circled forms. */
    private static boolean isDigit(int c) {
        return Character.isDigit(c) || "⁰¹²³⁴⁵⁶⁷⁸⁹₀₁₂₃₄₅₆₇₈₉⓪①②③④⑤⑥⑦⑧⑨".indexOf(c) >= 0;
    }

    private static boolean isCased(int c) {
        return Character.isLowerCase(c) || Character.isUpperCase(c) || Character.isTitleCase(c);
    }

    /** One of the methods whose name starts with {@code is}. */
    public static boolean holds(String method, String text) {
        return switch (method) {
            case "isalnum" -> !text.isEmpty() && text.codePoints().allMatch(c -> c != '_' && isWord(c));
            case "isalpha" -> !text.isEmpty() && text.codePoints().allMatch(Character::isLetter);
            case "isdecimal" -> !text.isEmpty() && text.codePoints().allMatch(Character::isDigit);
            case "isdigit" -> !text.isEmpty() && text.codePoints().allMatch(Letters::isDigit);
            case "isnumeric" -> !text.isEmpty() && text.codePoints().allMatch(Letters::isNumeric);
            case "isspace" -> !text.isEmpty() && text.codePoints().allMatch(Letters::isSpace);
            case "isascii" -> text.chars().allMatch(c -> c < 0x80);
            case "isprintable" -> text.codePoints().allMatch(Printing::isPrintable);
            case "isidentifier" -> isIdentifier(text);
            case "islower" ->
                text.codePoints().anyMatch(Letters::isCased)
                        && text.codePoints().filter(Letters::isCased).allMatch(Character::isLowerCase);
            case "isupper" ->
                text.codePoints().anyMatch(Letters::isCased)
                        && text.codePoints().filter(Letters::isCased).allMatch(Character::isUpperCase);
            default -> isTitle(text);
        };
    }

    private static boolean isIdentifier(String text) {
        return !text.isEmpty()
                && (text.charAt(0) == '_' || Character.isUnicodeIdentifierStart(text.codePointAt(0)))
                && text.codePoints()
                        .allMatch(c -> Character.isUnicodeIdentifierPart(c) && !Character.isIdentifierIgnorable(c));
    }

    private static boolean isTitle(String text) {
        boolean inWord = false;
        boolean any = false;
        for (int i = 0; i < text.length(); i = text.offsetByCodePoints(i, 1)) {
            int c = text.codePointAt(i);
            if (isCased(c) && Character.isLowerCase(c) != inWord) {
                return false;
            }
            inWord = isCased(c);
            any |= inWord;
        }
        return any;
    }

    /** One of {@code lower upper casefold capitalize title swapcase}. */
    public static String recase(String method, String text) {
        return switch (method) {
            case "lower" -> lower(text);
            case "upper" -> upper(text);
            case "casefold" -> lower(upper(text)).replace('ς', 'σ');
            case "capitalize" -> capitalize(text);
            case "title" -> title(text);
            default -> swapCase(text);
        };
    }

    public static String lower(String text) {
        if (text.indexOf('Σ') < 0 && text.indexOf('İ') < 0) {
            return text.toLowerCase(Locale.ROOT);
        }
        // The JDK takes quadratic time over these two letters.
        StringBuilder out = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i = text.offsetByCodePoints(i, 1)) {
            int c = text.codePointAt(i);
            boolean endsWord = i > 0
                    && isCased(text.codePointBefore(i))
                    && (i + 1 == text.length() || !isCased(text.codePointAt(i + 1)));
            out.append(c == 'Σ' && endsWord ? "ς" : Character.toString(c).toLowerCase(Locale.ROOT));
        }
        return out.toString();
    }

    /** In pieces, since the JDK copies its whole result for each letter that becomes two. */
    public static String upper(String text) {
        if (text.length() <= 64) {
            return text.toUpperCase(Locale.ROOT);
        }
        StringBuilder out = new StringBuilder(text.length());
        int start = 0;
        while (start < text.length()) {
            int end = Math.min(text.length(), start + 64);
            end += end < text.length() && Character.isLowSurrogate(text.charAt(end)) ? 1 : 0;
            out.append(text.substring(start, end).toUpperCase(Locale.ROOT));
            start = end;
        }
        return out.toString();
    }

    private static String capitalize(String text) {
        if (text.isEmpty()) {
            return text;
        }
        String first = Character.toString(text.codePointAt(0));
        String upper = upper(first);
        String initial = upper.length() > first.length()
                ? upper.charAt(0) + lower(upper.substring(1))
                : Character.toString(Character.toTitleCase(text.codePointAt(0)));
        return initial + lower(text).substring(lower(first).length());
    }

    private static String title(String text) {
        StringBuilder out = new StringBuilder(text.length());
        int start = 0;
        for (int i = 0; i < text.length(); i = text.offsetByCodePoints(i, 1)) {
            int c = text.codePointAt(i);
            if (!isCased(c)) {
                out.append(capitalize(text.substring(start, i))).appendCodePoint(c);
                start = i + Character.charCount(c);
            }
        }
        return out.append(capitalize(text.substring(start))).toString();
    }

    private static String swapCase(String text) {
        StringBuilder out = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i = text.offsetByCodePoints(i, 1)) {
            int c = text.codePointAt(i);
            String letter = Character.toString(c);
            out.append(Character.isUpperCase(c) ? lower(letter) : Character.isLowerCase(c) ? upper(letter) : letter);
        }
        return out.toString();
    }
}
