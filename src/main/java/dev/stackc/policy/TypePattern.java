package dev.stackc.policy;

import dev.stackc.source.Span;
import dev.stackc.stack.Platform;
import dev.stackc.stack.cloudformation.CloudFormation;
import dev.stackc.stack.heat.Heat;
import java.util.ArrayList;
import java.util.List;

/** An entry of a policy's {@code for}: a type, in which {@code *} stands for any text. */
record TypePattern(String text, Span place) {
    boolean matches(String type) {
        String[] parts = text.split("\\*", -1);
        if (parts.length == 1 || !type.startsWith(parts[0])) {
            return type.equals(text);
        }
        int done = parts[0].length();
        for (int i = 1; i < parts.length - 1; i++) {
            int at = type.indexOf(parts[i], done);
            if (at < 0) {
                return false;
            }
            done = at + parts[i].length();
        }
        return type.substring(done).endsWith(parts[parts.length - 1]);
    }

    boolean concerns(Platform platform) {
        return !text.startsWith(platform instanceof Heat ? "AWS::" : "OS::");
    }

    /** Whether it names a type of either catalog, or one of those that need no catalog. */
    boolean isListed() {
        return !isServerless()
                && (text.startsWith("Custom::")
                        || text.matches(".*\\.(yaml|template)")
                        || catalogNames().stream().anyMatch(this::matches));
    }

    /** The resolved stack holds what SAM generates, so such a pattern would never match. */
    boolean isServerless() {
        return text.startsWith("AWS::Serverless::");
    }

    List<String> catalogNames() {
        List<String> names = new ArrayList<>(new Heat().types().names());
        if (!text.startsWith("OS::")) {
            names.addAll(new CloudFormation().types().names());
        }
        return names;
    }

    /** Whether it and an entry of {@code known_types} can mean the same type. */
    boolean overlaps(String pattern) {
        return matches(pattern) || new TypePattern(pattern, place).matches(text);
    }
}
