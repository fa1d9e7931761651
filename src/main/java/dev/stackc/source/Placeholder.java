package dev.stackc.source;

import java.util.Locale;

/** Text that stands where the real value is not known, and that checks must therefore not find fault with. */
public final class Placeholder {
    /** For what a cloud fills in later, such as a parameter inside user data. */
    public static final String UNKNOWN = "stackc-unknown";

    /** The start of a secret's stand-in. */
    public static final String STAND_IN = "stackc-stand-in";

    private static final String STAND_IN_CAPITALS = STAND_IN.toUpperCase(Locale.ROOT);

    private Placeholder() {}

    public static boolean isIn(String text) {
        return text.length() >= UNKNOWN.length()
                && text.indexOf('-') >= 0
                && (text.contains(UNKNOWN) || text.contains(STAND_IN) || text.contains(STAND_IN_CAPITALS));
    }
}
