package dev.stackc.template.terraform.syntax;

import dev.stackc.source.Diagnostic;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import dev.stackc.source.rule.TemplateSyntax;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Shells and curl use Terraform's two openers too. Where a faulty tag looks like theirs, the error shows the escape. */
public final class ShellCollision {
    private static final int LONGEST_TAG = 200;
    private static final Pattern SHELL = Pattern.compile(
            "\\$\\{([#!].*|[@*?$-](:.*)?|\\w+(\\[[^\\]]*])?[-:#%/^,@=+?].*|\\w+\\[([@*]|\\$[^\\]]*)]|\\{.*)}",
            Pattern.DOTALL);
    private static final Pattern PERCENT_VARIABLE = Pattern.compile("%\\{(?!(if|for|else|endif|endfor)\\b)\\w.*}");

    private ShellCollision() {}

    /** The help for an undefined variable that opens its tag, as in <code>${HOME}</code>; null for any other. */
    public static @Nullable String hint(Span variable) {
        int start = variable.start() - 2;
        return variable.file().text().startsWith("${", start) ? escape(tagAt(variable.file(), start)) : null;
    }

    /** The tag around a variable that opens it, else the variable itself. */
    public static Span extent(Span variable) {
        return hint(variable) == null ? variable : tagAt(variable.file(), variable.start() - 2);
    }

    static Diagnostic explain(Diagnostic fault, SourceFile file, int start) {
        Span tag = tagAt(file, start);
        if (SHELL.matcher(tag.text()).matches()) {
            return Diagnostic.of(TemplateSyntax.RULE, tag, "this is no Terraform expression")
                    .note(escape(tag));
        }
        if (PERCENT_VARIABLE.matcher(tag.text()).matches()) {
            return Diagnostic.of(TemplateSyntax.RULE, tag, "this is no Terraform directive")
                    .note("the directives are if, else, endif, for and endfor")
                    .note(escape(tag));
        }
        Span place = fault.span();
        if (place != null && place.start() == file.text().length()) {
            return fault.at(file.span(start, start + 2))
                    .withMessage("this tag is never closed")
                    .note(escape(tag));
        }
        return place != null && place.line() != tag.line()
                ? fault.note("in the tag that opens at line " + tag.line())
                : fault;
    }

    /** From an opener to its closing brace, as a shell would pair them, or to the end of the line. */
    static Span tagAt(SourceFile file, int start) {
        String text = file.text();
        int end = start + 1;
        int open = 0;
        while (end < text.length() && text.charAt(end) != '\n') {
            char c = text.charAt(end++);
            open += c == '{' ? 1 : c == '}' ? -1 : 0;
            if (open == 0 || end - start >= LONGEST_TAG) {
                break;
            }
        }
        return file.span(start, end);
    }

    private static String escape(Span tag) {
        String text = tag.text().strip();
        return "to keep it as text, write " + (text.startsWith("%") ? "%" + text : text.replace("${", "$${"));
    }
}
