package dev.stackc.python.regex;

import dev.stackc.source.Fault;

/** A place in a pattern or a replacement, and the escapes that the two share. */
final class Cursor {
    private final String text;
    private final String what;
    private int offset;

    Cursor(String text, String what) {
        this.text = text;
        this.what = what;
    }

    boolean atEnd() {
        return offset >= text.length();
    }

    int offset() {
        return offset;
    }

    void moveTo(int earlier) {
        offset = earlier;
    }

    /** The next character, or -1 at the end. */
    int peek() {
        return atEnd() ? -1 : text.codePointAt(offset);
    }

    int next() {
        if (atEnd()) {
            throw invalid("it ends too early");
        }
        int c = peek();
        offset += Character.charCount(c);
        return c;
    }

    boolean take(String expected) {
        boolean found = text.startsWith(expected, offset);
        offset += found ? expected.length() : 0;
        return found;
    }

    /** The text before the next {@code end}, which is passed too. */
    String until(char end) {
        int found = text.indexOf(end, offset);
        if (found < 0) {
            throw invalid("a " + end + " is missing");
        }
        String passed = text.substring(offset, found);
        offset = found + 1;
        return passed;
    }

    String digits(int radix, int most) {
        int start = offset;
        while (offset - start < most && peek() < 128 && Character.digit(peek(), radix) >= 0) {
            offset++;
        }
        return text.substring(start, offset);
    }

    /** After a backslash: the character of {@code \0}, {@code \012} or {@code \123}, or -1 where digits name a group. */
    int octal() {
        int start = offset;
        String digits = digits(8, 3);
        if (digits.length() == 3 || digits.startsWith("0")) {
            return octalValue(digits);
        }
        offset = start;
        return -1;
    }

    int octalValue(String digits) {
        int value = Integer.parseInt(digits, 8);
        if (value > 0xFF) {
            throw invalid("the escape \\" + digits + " is past \\377");
        }
        return value;
    }

    /** The character that a letter stands for after a backslash, or -1. */
    static int control(int letter) {
        int index = "abfnrtv".indexOf(letter);
        return index < 0 ? -1 : "\u0007\b\f\n\r\t\u000b".charAt(index);
    }

    static boolean isAsciiLetter(int c) {
        return c < 128 && Character.isLetter(c);
    }

    Fault invalid(String reason) {
        return Fault.evaluation("the " + what + " is not valid at character " + Math.max(1, offset) + ": " + reason);
    }
}
