package dev.stackc.check.script;

import dev.stackc.check.Reporter;
import dev.stackc.check.script.rule.ScriptDamaged;
import dev.stackc.check.script.rule.ScriptDoubleDollar;
import dev.stackc.shell.Remark;
import dev.stackc.shell.ShellScript;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Placeholder;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What a template, an editor or an encoding did to a script that the shell still accepts. */
final class ScriptDamage {
    private static final Pattern AFTER_DOLLARS = Pattern.compile("[({]|[A-Za-z_]\\w*+");

    private ScriptDamage() {}

    static void check(SourceFile file, ShellScript script, Reporter reporter) {
        Set<String> assigned = new HashSet<>();
        for (Remark assignment : script.remarks(Remark.Topic.ASSIGNMENT)) {
            assigned.add(assignment.text());
        }
        Set<String> seen = new HashSet<>();
        for (Remark remark : script.remarks()) {
            Span place = file.span(remark.start(), remark.end());
            Diagnostic found = switch (remark.topic()) {
                case PROCESS_ID -> doubleDollar(place, assigned);
                case LOOK_ALIKE -> seen.add(remark.text()) ? lookAlike(place) : null;
                case BROKEN_CONTINUATION ->
                    Diagnostic.of(
                            ScriptDamaged.RULE, place, "a blank follows this backslash, so the line is not continued");
                case PRINTED_LIST ->
                    Diagnostic.of(
                                    ScriptDamaged.RULE,
                                    place,
                                    "this is a list as Python prints it, and the shell takes its brackets and commas as text")
                            .note("print it with | join(' ')");
                default -> null;
            };
            if (found != null) {
                reporter.report(found);
            }
        }
    }

    /** {@code /tmp/x$$_y} is meant as it stands, so a name must be one that is set, or in capitals. */
    private static @Nullable Diagnostic doubleDollar(Span dollars, Set<String> assigned) {
        String text = dollars.file().text();
        Matcher next = AFTER_DOLLARS.matcher(text).region(dollars.end(), text.length());
        if (!next.lookingAt()
                || text.startsWith(Placeholder.UNKNOWN, dollars.end())
                || !(assigned.contains(next.group()) || next.group().matches("[({]|[A-Z][A-Z0-9_]+"))) {
            return null;
        }
        return Diagnostic.of(
                        ScriptDoubleDollar.RULE,
                        dollars,
                        "$$ is the shell's process id, and what follows it here stays text")
                .note("write one $; only a Terraform template needs two, and only before {");
    }

    private static Diagnostic lookAlike(Span character) {
        char c = character.text().charAt(0);
        String what = switch (c) {
            case '\r' -> "the CR of a CRLF line end";
            case '\u00a0' -> "a no-break space";
            case '\u2013', '\u2014' -> "a typographic dash";
            case '\u2018', '\u201c', '\u201d' -> "a typographic quote";
            default -> "an invisible character";
        };
        return Diagnostic.of(
                        ScriptDamaged.RULE, character, "this is " + what + ", which the shell takes as part of a word")
                .note(c == '\r' ? "save the file with LF line ends" : null);
    }
}
