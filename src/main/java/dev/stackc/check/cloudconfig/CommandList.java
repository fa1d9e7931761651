package dev.stackc.check.cloudconfig;

import dev.stackc.check.Reporter;
import dev.stackc.check.cloudconfig.rule.CloudConfigWordList;
import dev.stackc.check.script.ScriptCheck;
import dev.stackc.document.ListNode;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.shell.Shell;
import dev.stackc.shell.ShellScript;
import dev.stackc.shell.SimpleCommand;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.MappedText;
import dev.stackc.source.Placeholder;
import dev.stackc.source.Provenance;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** The script that cloud-init makes of {@code runcmd} or {@code bootcmd}, and runs with {@code /bin/sh}. */
record CommandList(SourceFile script, List<SimpleCommand> commands) {
    private static final Set<String> OPERATORS = Set.of("|", "||", "&&", ">", ">>", "2>&1");
    private static final Set<String> TAKE_OPERATORS =
            Set.of("ssh", "test", "[", "expr", "tr", "cut", "grep", "awk", "sed", "printf", "su", "watch", "eval");

    /** On the images that these belong to, {@code /bin/sh} is bash. */
    private static final Pattern RPM_FAMILY = Pattern.compile(
            "\\b(?:yum|dnf|rpm|zypper|yum_repos|rh_subscription|subscription-manager|amazon-linux-extras|repo_upgrade)\\b|/opt/aws/bin/");

    /** Checks the commands under a key of a cloud-config. */
    static void check(Node config, String key, Reporter reporter) {
        Node list = config.get(key);
        if (list == null) {
            return;
        }
        for (Node item : list.items()) {
            checkWords(item, reporter);
        }
        Shell shell = RPM_FAMILY.matcher(config.span().file().text()).find() ? Shell.BASH : Shell.DASH;
        ScriptCheck.commands(script(config, key), shell, reporter);
    }

    static CommandList of(Node config, String key) {
        SourceFile script = script(config, key);
        return new CommandList(
                script,
                script.text().isEmpty()
                        ? List.of()
                        : ShellScript.parse(script.text(), Shell.BASH).commands());
    }

    private static SourceFile script(Node config, String key) {
        Node list = config.get(key);
        MappedText script = new MappedText();
        for (Node item : list == null ? List.<Node>of() : list.items()) {
            if (item instanceof ScalarNode line && line.string() != null) {
                SourceFile text = line.asFile(key);
                script.append(text.span(0, text.text().length()));
            } else if (item instanceof ListNode) {
                for (Node word : item.items()) {
                    quote(word, script);
                }
            } else if (!item.isNull()) {
                script.append(Placeholder.UNKNOWN, Provenance.madeBy(item.span()));
            }
            Span end = item.span().stripped();
            script.append("\n", Provenance.madeBy(end.file().span(end.end() - 1, end.end())));
        }
        return script.toFile(key);
    }

    private static void quote(Node word, MappedText script) {
        Provenance whole = Provenance.madeBy(word.span());
        script.append("'", whole);
        if (word instanceof ScalarNode scalar) {
            SourceFile text = scalar.asFile("word");
            for (Span piece : text.span(0, text.text().length()).split('\'')) {
                script.append(piece.start() > 0 ? "'\\''" : "", whole);
                script.append(piece);
            }
        }
        script.append("' ", whole);
    }

    /** Each word of a list is quoted, so the shell neither splits nor interprets it. */
    private static void checkWords(Node command, Reporter reporter) {
        String program =
                command.items().isEmpty() ? null : command.items().get(0).string();
        if (program != null && program.strip().contains(" ")) {
            reporter.report(Diagnostic.of(
                            CloudConfigWordList.RULE,
                            command.items().get(0).span(),
                            "all of this is taken for the name of a program, since it is one word of a list")
                    .note("part the words with commas, or write the command as a string"));
            return;
        }
        for (Node word : program == null || TAKE_OPERATORS.contains(program) ? List.<Node>of() : command.items()) {
            if (word.string() != null && OPERATORS.contains(word.string())) {
                reporter.report(Diagnostic.of(
                                CloudConfigWordList.RULE,
                                word.span(),
                                "this is passed to the program as an argument, since each word of a list is quoted")
                        .note("write the command as a string"));
                return;
            }
        }
    }

    Span place(SimpleCommand command, int word) {
        return script.span(
                command.words().get(word).start(), command.words().get(word).end());
    }
}
