package dev.stackc.source;

/** Text that counts how often a regular expression reads it, and stops one that backtracks past the limit. */
public class MeteredText implements CharSequence {
    private final String text;
    private long reads;

    public MeteredText(String text) {
        this.text = text;
    }

    /** Counts one step, and throws where there are too many. */
    protected void step() {
        Limit.REGEX_STEPS.check(++reads);
    }

    protected final long steps() {
        return reads;
    }

    @Override
    public char charAt(int index) {
        step();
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
