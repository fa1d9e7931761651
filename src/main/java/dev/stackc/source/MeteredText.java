package dev.stackc.source;

/** Text that counts how often a regular expression reads it, and stops one that backtracks past the limit. */
public final class MeteredText implements CharSequence {
    private final String text;
    private long reads;

    public MeteredText(String text) {
        this.text = text;
    }

    @Override
    public char charAt(int index) {
        Limit.REGEX_STEPS.check(++reads);
        return text.charAt(index);
    }

    @Override
    public int length() {
        return text.length();
    }

    @Override
    public CharSequence subSequence(int start, int end) {
        return text.substring(start, end);
    }

    @Override
    public String toString() {
        return text;
    }
}
