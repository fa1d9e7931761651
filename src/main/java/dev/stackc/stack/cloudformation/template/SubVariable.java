package dev.stackc.stack.cloudformation.template;

import java.util.ArrayList;
import java.util.List;

/** A variable of {@code Fn::Sub}, from its dollar sign to just after its closing brace, or after the "!" of an escape. */
public record SubVariable(int start, int end, String name) {
    public boolean isEscape() {
        return name.startsWith("!");
    }

    public static List<SubVariable> in(String text) {
        List<SubVariable> variables = new ArrayList<>();
        int start = text.indexOf("${");
        while (start >= 0) {
            int end = start + 2;
            boolean escape = text.startsWith("!", end);
            while (!escape && end < text.length() && text.charAt(end) != '}' && text.charAt(end) != '\n') {
                end++;
            }
            if (escape) {
                variables.add(new SubVariable(start, end + 1, "!"));
            } else if (text.startsWith("}", end)) {
                variables.add(new SubVariable(
                        start, end + 1, text.substring(start + 2, end).strip()));
            }
            start = text.indexOf("${", end);
        }
        return variables;
    }
}
