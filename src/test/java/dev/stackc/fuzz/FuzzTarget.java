package dev.stackc.fuzz;

import java.nio.charset.StandardCharsets;
import java.util.Locale;

/** Jazzer's entry point; {@code src/tools/fuzz} names the parser. */
public final class FuzzTarget {
    private static final Parser PARSER =
            Parser.valueOf(System.getProperty("parser").toUpperCase(Locale.ROOT));

    private FuzzTarget() {}

    public static void fuzzerTestOneInput(byte[] input) {
        PARSER.accept(new String(input, StandardCharsets.UTF_8));
    }
}
