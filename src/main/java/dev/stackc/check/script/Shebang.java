package dev.stackc.check.script;

import dev.stackc.check.script.rule.ScriptInterpreter;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Placeholder;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import dev.stackc.source.Spelling;
import dev.stackc.source.Wording;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A script's first line, as Linux reads it: a path, and all the rest as one argument. */
public final class Shebang {
    private static final Pattern NEAR_MISS =
            Pattern.compile("(?:# +!|!#|#|!|#1|##!) ?/(?:usr/)?bin/(?:env +)?(?:ba)?sh\\b");
    private static final Pattern JOINED = Pattern.compile("/(?:usr/)?bin/(?:ba)?sh(?![\\d.]*+$)");
    private static final List<String> USUAL = List.of("/bin/bash", "/usr/bin/bash", "/usr/bin/env");
    private static final String JOINED_NOTE =
            "end the line with a line break: \\n in double quotes, or a block after | and not after >";

    private Shebang() {}

    /** Why Linux finds no {@code #!} at the start of a text that was meant to have one; null where nothing shows that. */
    public static @Nullable Diagnostic misplaced(SourceFile script) {
        Span first = script.span(0, script.text().length()).stripped();
        if (script.text().startsWith("#!", first.start())) {
            String before = script.text().substring(0, first.start());
            String what = !before.isBlank() ? "a byte-order mark" : before.contains("\n") ? "an empty line" : "a blank";
            return before.isEmpty()
                    ? null
                    : failure(script.span(first.start(), first.start() + 2), what + " stands before #!");
        }
        Matcher miss = NEAR_MISS.matcher(script.text()).region(first.start(), first.end());
        if (miss.lookingAt()) {
            return failure(script.span(miss.start(), miss.end()), "the first line must start with #!");
        }
        for (int number = script.line(first.start()); number <= script.lineCount(); number++) {
            Span line = script.lineSpan(number).stripped();
            if (line.text().startsWith("#!/")) {
                return failure(line, "#! must be the first line");
            }
            if (!line.text().isEmpty() && !line.text().startsWith("#")) {
                break;
            }
        }
        return null;
    }

    private static Diagnostic failure(Span place, String cause) {
        return Diagnostic.of(ScriptInterpreter.RULE, place, cause + ", so this script cannot be run");
    }

    /** The name of the interpreter, such as {@code bash}; empty where the text names none. */
    static String interpreter(SourceFile script) {
        String[] words = line(script)
                .text()
                .substring(line(script).text().startsWith("#!") ? 2 : 0)
                .strip()
                .split("[ \t]+", -1);
        int at = 0;
        while (at + 1 < words.length && (words[at].endsWith("/env") || (at > 0 && words[at].startsWith("-")))) {
            at++;
        }
        return line(script).text().startsWith("#!") ? words[at].substring(words[at].lastIndexOf('/') + 1) : "";
    }

    private static Span line(SourceFile script) {
        int start = script.span(0, script.text().length()).stripped().start();
        return script.span(start, script.lineSpan(script.line(start)).end());
    }

    /** What keeps the line itself from starting its interpreter; null where nothing does. */
    static @Nullable Diagnostic problem(SourceFile script) {
        Span line = line(script);
        if (!line.text().startsWith("#!")) {
            return null;
        }
        Span place = script.span(line.start(), line.start() + 2);
        if (script.text().startsWith("\r", line.end())) {
            return failure(place, "the line ends in CRLF, and the CR counts as part of it")
                    .note("save the file with LF line ends");
        }
        String[] words = line.text().substring(2).strip().split("[ \t]+", 2);
        String argument = words.length > 1 ? words[1] : "";
        if (Placeholder.isIn(words[0]) || Placeholder.isIn(argument)) {
            return null;
        }
        if (JOINED.matcher(words[0]).lookingAt()) {
            return failure(place, "the interpreter is " + Wording.quote(words[0]))
                    .note(JOINED_NOTE);
        }
        if (words[0].matches("(?i)/?(?:user/bin|bin|urs/bin|usr/bin)/(?:env|bahs|bsah|bas|bash)|bash|sh|/bash|/bin/")
                && !words[0].matches("/?(?:usr/)?bin/(?:env|bash)")) {
            return failure(place, "there is no interpreter " + Wording.quote(words[0]))
                    .note(Spelling.hint(words[0], USUAL));
        }
        boolean several = argument.contains(" ") || argument.contains("\t");
        if (words[0].endsWith("/env")) {
            return several && !argument.startsWith("-")
                    ? failure(place, "env gets all that follows it as the name of one program")
                            .note("set options with set on the next line, or write env -S")
                    : null;
        }
        if (!words[0].matches(".*/(?:ba|da)?sh") || argument.matches("|[-+][a-npr-zA-NP-Z]*|--[\\w-]*")) {
            return null;
        }
        return failure(place, "the shell gets all that follows its name as one argument")
                .note(
                        argument.matches("(?:[-+]\\w+ *(?:pipefail)? *){1,9}")
                                ? "set the options with set on the next line"
                                : JOINED_NOTE);
    }
}
