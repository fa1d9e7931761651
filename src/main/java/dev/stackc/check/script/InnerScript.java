package dev.stackc.check.script;

import dev.stackc.shell.Remark;
import dev.stackc.shell.Shell;
import dev.stackc.shell.ShellScript;
import dev.stackc.shell.ShellWord;
import dev.stackc.shell.SimpleCommand;
import dev.stackc.source.MappedText;
import dev.stackc.source.Placeholder;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** A script within a script: the argument of {@code sh -c}, or a here-document that is run or written as one. */
record InnerScript(SourceFile text, Shell shell) {
    private static final Set<String> WRAPPERS = Set.of("sudo", "env", "exec", "nohup", "timeout", "cloud-init-per");

    static List<InnerScript> in(ShellScript script, SourceFile file) {
        List<InnerScript> found = new ArrayList<>();
        for (SimpleCommand command : script.commands()) {
            argument(command, file, found);
        }
        for (Remark document : script.remarks(Remark.Topic.LITERAL_TEXT)) {
            MappedText lines = new MappedText();
            lines.append(file.span(document.start(), document.end()));
            SourceFile text = lines.toFile(file.name());
            String reader = document.text()
                    .strip()
                    .replaceFirst("( -[a-z]*+){0,4}$", "")
                    .replaceFirst("^sudo .*? ?(?=\\S*$)", "");
            Shell shell = reader.contains(" ") ? null : Shell.named(reader);
            shell = shell != null ? shell : Shell.named(Shebang.interpreter(text));
            if (shell != null) {
                found.add(new InnerScript(text, shell));
            }
        }
        return found;
    }

    private static void argument(SimpleCommand command, SourceFile file, List<InnerScript> found) {
        int candidates = WRAPPERS.contains(command.name()) ? command.words().size() : 1;
        for (int i = 0; i < candidates && i + 2 < command.words().size(); i++) {
            Shell shell = Shell.named(command.argument(i));
            ShellWord word = command.words().get(i + 2);
            String literal = word.literal();
            if (shell != null && literal != null && command.argument(i + 1).matches("-[a-z]*c[a-z]*")) {
                found.add(new InnerScript(unquoted(file.span(word.start(), word.end()), literal), shell));
                return;
            }
        }
    }

    /** The value is the written word with some characters left out. */
    private static SourceFile unquoted(Span word, String literal) {
        String written = word.text().replace(Placeholder.UNKNOWN, ScriptCheck.GAP);
        MappedText value = new MappedText();
        int at = 0;
        for (int done = 0; done < literal.length(); ) {
            int start = written.indexOf(literal.charAt(done), at);
            at = start;
            while (done < literal.length() && written.charAt(at) == literal.charAt(done)) {
                at++;
                done++;
            }
            value.append(word.file().span(word.start() + start, word.start() + at));
        }
        return value.toFile(word.file().name());
    }
}
