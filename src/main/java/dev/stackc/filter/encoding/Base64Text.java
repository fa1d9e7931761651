package dev.stackc.filter.encoding;

import dev.stackc.source.Fault;
import dev.stackc.source.Limit;
import java.util.Base64;

/** Python's {@code base64} module. */
public final class Base64Text {
    private Base64Text() {}

    public static String encode(byte[] bytes, boolean urlSafe) {
        Limit.STRING.check(bytes.length * 4L / 3);
        return (urlSafe ? Base64.getUrlEncoder() : Base64.getEncoder()).encodeToString(bytes);
    }

    /** Skips characters outside the alphabet and stops at the first whole padding, but insists on that padding. */
    public static byte[] decode(String text, boolean urlSafe) {
        String standard = urlSafe ? text.replace('-', '+').replace('_', '/') : text;
        StringBuilder digits = new StringBuilder();
        int padding = 0;
        for (int i = 0; i < standard.length() && digits.length() % 4 + padding < 4; i++) {
            char c = standard.charAt(i);
            if (c == '=' && digits.length() % 4 >= 2) {
                padding++;
            } else if (c == '+' || c == '/' || (c < 128 && Character.isLetterOrDigit(c))) {
                digits.append(c);
                padding = 0;
            }
        }
        if ((digits.length() + padding) % 4 != 0) {
            throw Fault.evaluation("the text is not whole Base64: its length or its padding is wrong");
        }
        return Base64.getDecoder().decode(digits.toString());
    }
}
