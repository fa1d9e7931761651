package dev.stackc.template.terraform.function;

import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Terraform counts characters as a reader does: a letter with its accents, or an emoji sequence, is one. */
final class Graphemes {
    private static final Pattern CLUSTER = Pattern.compile("\\X");

    private Graphemes() {}

    /** The offset at which each character starts, and then the text's length. */
    static int[] boundaries(String text) {
        int[] starts = new int[text.length() + 1];
        int count = 0;
        Matcher cluster = CLUSTER.matcher(text);
        while (cluster.find()) {
            starts[count++] = cluster.start();
        }
        starts[count] = text.length();
        return Arrays.copyOf(starts, count + 1);
    }

    static int count(String text) {
        return boundaries(text).length - 1;
    }
}
