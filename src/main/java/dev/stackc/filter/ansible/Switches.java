package dev.stackc.filter.ansible;

import dev.stackc.value.Bool;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Ansible's wider reading of booleans, for options and {@code convert_bool}. */
public final class Switches {
    private Switches() {}

    /** Null where the value is no word or number for true or false. */
    public static @Nullable Bool read(Value value) {
        if (value.equals(Bool.TRUE) || value.equals(Bool.FALSE)) {
            return Bool.of(value.truthy());
        }
        return switch (value instanceof Str word ? word.text().strip().toLowerCase(Locale.ROOT) : "") {
            case "y", "yes", "on", "1", "t", "true" -> Bool.TRUE;
            case "n", "no", "off", "0", "f", "false" -> Bool.FALSE;
            default -> null;
        };
    }

    /** An option that is true only for a word or number that says so. */
    public static boolean isOn(Value value) {
        return Bool.TRUE.equals(read(value));
    }
}
