package dev.stackc.python.regex;

import org.jspecify.annotations.Nullable;

/** Translates what matches one character: literals, escapes such as {@code \w}, and sets in brackets. */
final class CharacterSets {
    private CharacterSets() {}

    static String literal(int c) {
        return c < 128 && Character.isLetterOrDigit(c) ? Character.toString(c) : "\\x{" + Integer.toHexString(c) + "}";
    }

    /** The set for the letter of {@code \d \s \w} or its capital, or null. */
    static @Nullable String category(int letter, boolean ascii) {
        String members = switch (letter) {
            case 'd', 'D' -> ascii ? "0-9" : "\\p{Nd}";
            case 's', 'S' -> ascii ? "\\t-\\r\\x20" : "\\t-\\r\\x1c-\\x1f\\x85\\p{Z}";
            case 'w', 'W' -> ascii ? "a-zA-Z0-9_" : "\\p{L}\\p{N}_";
            default -> null;
        };
        return members == null ? null : (Character.isUpperCase(letter) ? "[^" : "[") + members + "]";
    }

    /** The character of an escape whose backslash has been read. */
    static int escaped(Cursor cursor) {
        String octal = cursor.digits(8, 3);
        if (!octal.isEmpty()) {
            return cursor.octalValue(octal);
        }
        int c = cursor.next();
        if (c == 'x' || c == 'u' || c == 'U') {
            int length = c == 'x' ? 2 : c == 'u' ? 4 : 8;
            String digits = cursor.digits(16, length);
            if (digits.length() < length || Long.parseLong(digits, 16) > Character.MAX_CODE_POINT) {
                throw cursor.invalid("the escape needs a character's " + length + " hexadecimal digits");
            }
            return Integer.parseInt(digits, 16);
        }
        if (c == 'N' && cursor.take("{")) {
            try {
                return Character.codePointOf(cursor.until('}'));
            } catch (IllegalArgumentException unknown) {
                throw cursor.invalid("no character has this name");
            }
        }
        if (Cursor.control(c) < 0 && c < 128 && Character.isLetterOrDigit(c)) {
            throw cursor.invalid("\\" + Character.toString(c) + " is no escape");
        }
        return Cursor.control(c) < 0 ? c : Cursor.control(c);
    }

    /** A set whose opening bracket has been read. */
    static String bracketed(Cursor cursor, boolean ascii) {
        StringBuilder set = new StringBuilder(cursor.take("^") ? "[^" : "[");
        do {
            if (cursor.atEnd()) {
                throw cursor.invalid("a [ is never closed");
            }
            Member first = member(cursor, ascii);
            set.append(first.java());
            if (cursor.take("-]")) {
                return set.append("\\-]").toString();
            }
            if (cursor.take("-")) {
                Member last = member(cursor, ascii);
                if (first.character() < 0 || last.character() < first.character()) {
                    throw cursor.invalid("a range must go from one character up to another");
                }
                set.append('-').append(last.java());
            }
        } while (!cursor.take("]"));
        return set.append(']').toString();
    }

    /** One character, or a category, for which the character is -1. */
    private record Member(String java, int character) {}

    private static Member member(Cursor cursor, boolean ascii) {
        boolean escape = cursor.take("\\");
        String category = escape ? category(cursor.peek(), ascii) : null;
        if (category != null) {
            cursor.next();
            return new Member(category, -1);
        }
        int c = escape ? escaped(cursor) : cursor.next();
        return new Member(literal(c), c);
    }
}
