package dev.stackc.playbook.module;

import dev.stackc.source.Sandbox;
import dev.stackc.value.Int;
import dev.stackc.value.Undefined;
import dev.stackc.value.Value;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The permission bits that a task's {@code mode} gives a new file. */
final class FileModes {
    private static final int USUAL = 0b110_100_100;
    private static final int RUNNABLE = 0b111_101_101;

    private FileModes() {}

    /** Null where the task leaves them to the host, or they are not known. */
    static @Nullable Integer of(ModuleArguments arguments, @Nullable Path source, Sandbox files) {
        Value mode = arguments.known("mode");
        if (mode == null || mode instanceof Undefined) {
            return null;
        }
        String text = mode.str();
        if (mode instanceof Int number) {
            return number.toBigInteger().intValue() & 0b111_111_111;
        }
        if (text.matches("(0o)?[0-7]{1,5}")) {
            return Integer.parseInt(text.replace("o", ""), 8) & 0b111_111_111;
        }
        if (text.equals("preserve")) {
            return source != null && files.sources().isExecutable(source) ? RUNNABLE : USUAL;
        }
        int bits = USUAL;
        for (String clause : text.split(",", -1)) {
            if (!clause.matches("[ugoa]*([-+=][rwxXstugo]*)+")) {
                throw arguments.failure("mode", "mode must be octal or symbolic, such as \"0644\" or \"u=rw,go=r\"");
            }
            bits = applied(clause, bits);
        }
        return bits;
    }

    private static int applied(String clause, int before) {
        String[] parts = clause.split("(?=[-+=])", -1);
        String who = Character.isLetter(clause.charAt(0)) && !parts[0].contains("a") ? parts[0] : "ugo";
        int mask = (who.contains("u") ? 0b111_000_000 : 0)
                | (who.contains("g") ? 0b111_000 : 0)
                | (who.contains("o") ? 0b111 : 0);
        int bits = before;
        for (String part : parts) {
            int asked = 0;
            for (char letter : part.substring(1).toCharArray()) {
                asked |= switch (letter) {
                    case 'r' -> 4;
                    case 'w' -> 2;
                    case 'x' -> 1;
                    case 'u' -> bits >> 6 & 7;
                    case 'g' -> bits >> 3 & 7;
                    case 'o' -> bits & 7;
                    default -> 0;
                };
            }
            int spread = asked * 0b001_001_001 & mask;
            bits = switch (part.charAt(0)) {
                case '+' -> bits | spread;
                case '-' -> bits & ~spread;
                case '=' -> (bits & ~mask) | spread;
                default -> bits;
            };
        }
        return bits;
    }
}
