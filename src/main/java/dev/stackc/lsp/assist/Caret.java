package dev.stackc.lsp.assist;

import dev.stackc.project.Project;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A place in a text that may be half typed, and so is read by its look and not by a parser. */
public final class Caret {
    private static final Pattern BARE_CONDITION = Pattern.compile("\\s*(- )?when:\\s.*");
    private static final Pattern INDEX = Pattern.compile("\\[(?:(\\d+)|['\"]([\\w-]+)['\"])]$");

    private final Path path;
    private final SourceFile file;
    private final int offset;

    /** What a name in an expression stands for, by what comes before it. */
    enum Role {
        VARIABLE,
        FILTER,
        TEST
    }

    public Caret(Path path, String text, int offset) {
        this.path = path;
        this.file = SourceFile.onDisk(String.valueOf(path.getFileName()), path, text);
        this.offset = offset;
    }

    public Path path() {
        return path;
    }

    SourceFile file() {
        return file;
    }

    int offset() {
        return offset;
    }

    boolean isInProjectFile() {
        return file.name().equals(Project.FILE_NAME);
    }

    /** Whether this is inside a tag, an interpolation or a {@code when:}. */
    boolean isInExpression() {
        if (file.name().matches(".*\\.(tpl|tftpl)")) {
            return Math.max(last("${"), last("%{")) > last("}");
        }
        return Math.max(last("{{"), last("{%")) > Math.max(last("}}"), last("%}"))
                || BARE_CONDITION.matcher(lineBefore(offset)).matches();
    }

    private int last(String delimiter) {
        return file.text().lastIndexOf(delimiter, offset - delimiter.length());
    }

    /** The name around the place; empty where there is none. */
    Span word() {
        return around(Caret::isNamePart);
    }

    /** The same for a YAML key or a resource type. */
    Span yamlWord() {
        Span span = around(c -> isNamePart(c) || c == ':' || c == '-');
        boolean endsKey = span.text().endsWith(":") && !span.text().contains("::");
        return endsKey ? file.span(span.start(), span.end() - 1) : span;
    }

    private Span around(IntPredicate belongs) {
        String text = file.text();
        int end = offset;
        while (end < text.length() && belongs.test(text.charAt(end))) {
            end++;
        }
        return file.span(startOf(offset, belongs), end);
    }

    private int startOf(int end, IntPredicate belongs) {
        int start = end;
        while (start > 0 && belongs.test(file.text().charAt(start - 1))) {
            start--;
        }
        return start;
    }

    private static boolean isNamePart(int c) {
        return c == '_' || Character.isLetterOrDigit(c);
    }

    Role role() {
        String before =
                lineBefore(startOf(offset, c -> isNamePart(c) || c == '.')).stripTrailing();
        if (before.endsWith("|")) {
            return Role.FILTER;
        }
        return before.endsWith(" is") || before.endsWith(" is not") ? Role.TEST : Role.VARIABLE;
    }

    /** The keys that lead to the word: {@code a} and {@code 0} before the {@code b} of {@code a[0].b}. */
    List<String> owners() {
        List<String> owners = new ArrayList<>();
        int at = word().start();
        while (file.text().startsWith(".", at - 1)) {
            at--;
            for (Matcher index = INDEX.matcher(lineBefore(at)); index.find(); index = INDEX.matcher(lineBefore(at))) {
                owners.add(0, index.group(1) != null ? index.group(1) : index.group(2));
                at -= index.group().length();
            }
            int start = startOf(at, Caret::isNamePart);
            owners.add(0, file.text().substring(start, at));
            at = start;
        }
        return owners;
    }

    /** The content of the quotes around the place, or else the plain YAML value that it is in. */
    String fileName() {
        return around(c -> !Character.isWhitespace(c) && "\"'[]{}(),".indexOf(c) < 0)
                .text();
    }

    String lineBefore(int end) {
        return file.text().substring(Math.min(end, file.lineSpan(file.line(end)).start()), end);
    }
}
