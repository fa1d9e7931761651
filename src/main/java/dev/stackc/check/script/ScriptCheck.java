package dev.stackc.check.script;

import dev.stackc.check.Reporter;
import dev.stackc.check.script.rule.ScriptBashism;
import dev.stackc.check.script.rule.ScriptHereDocument;
import dev.stackc.check.script.rule.ScriptInterpreter;
import dev.stackc.check.script.rule.ScriptSyntax;
import dev.stackc.shell.Remark;
import dev.stackc.shell.Shell;
import dev.stackc.shell.ShellScript;
import dev.stackc.shell.SimpleCommand;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Placeholder;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a shell script as its shell will, before any machine has to. */
public final class ScriptCheck {
    /** As long as the placeholder, and a name to the shell, so that it fits wherever a value may. */
    static final String GAP = Placeholder.UNKNOWN.replace('-', '_');

    /** Each level of scripts within scripts reads the inner text once more. */
    private static final int MOST_LEVELS = 3;

    private final SourceFile file;
    private final String text;
    private final Reporter reporter;
    private final int depth;

    private ScriptCheck(SourceFile file, Reporter reporter, int depth) {
        this.depth = depth;
        this.file = file;
        this.text = file.text().replace(Placeholder.UNKNOWN, GAP);
        this.reporter = reporter;
    }

    /** A file that is run by its name, so that its first line picks the interpreter. */
    public static void executable(SourceFile file, Reporter reporter) {
        Diagnostic problem = Shebang.misplaced(file);
        problem = problem != null ? problem : Shebang.problem(file);
        if (problem != null) {
            reporter.report(problem);
        } else {
            byItsFirstLine(file, reporter);
        }
    }

    /** A file that may be handed to its interpreter, so that its first line only says which that is. */
    public static void byItsFirstLine(SourceFile file, Reporter reporter) {
        String interpreter = Shebang.interpreter(file);
        Shell shell = Shell.named(interpreter);
        Span second = file.lineSpan(2);
        if (!interpreter.isEmpty() && second.text().stripTrailing().equals("#cloud-config")) {
            reporter.report(
                    ScriptInterpreter.RULE, file.firstLine(), "this line makes a script of the cloud-config below it");
        } else if (interpreter.startsWith("python")
                && !file.text().matches("(?s).*(import |\"\"\"|''').*")
                && Statements.fill(file.text())) {
            reporter.report(ScriptInterpreter.RULE, file.firstLine(), "this line hands shell commands to Python");
        } else if (shell != null) {
            commands(file, shell, reporter);
        }
    }

    /** Text that is handed to a shell. */
    public static void commands(SourceFile file, Shell shell, Reporter reporter) {
        new ScriptCheck(file, reporter, 0).check(shell);
    }

    private void check(Shell shell) {
        // A /bin/sh may be either shell, so only what both refuse is a syntax error.
        ShellScript script = ShellScript.parse(text, Shell.BASH);
        boolean underSh =
                shell == Shell.DASH && !text.contains("BASH_VERSION") && !text.matches("(?s).*exec \\S*bash .*");
        ShellScript portable = underSh ? ShellScript.parse(text, Shell.DASH) : script;
        script = script.error() != null && portable.error() == null ? portable : script;
        int end = endOfCommands(script);
        script = end < text.length() ? ShellScript.parse(text.substring(0, end), Shell.BASH) : script;
        int before = reporter.diagnostics().size();
        ScriptDamage.check(file, script, reporter);
        Statements.checkFused(file, reporter);
        hereDocuments(script);
        Remark error = script.error();
        if (error != null && reporter.diagnostics().size() == before && !mayBeFilledIn(script, error)) {
            syntaxError(script, error);
        } else if (error == null && underSh) {
            bashisms(script, end < text.length() ? null : portable.error());
        }
        for (InnerScript inner : depth < MOST_LEVELS ? InnerScript.in(script, file) : List.<InnerScript>of()) {
            new ScriptCheck(inner.text(), reporter, depth + 1).check(inner.shell());
        }
    }

    /** A shell reads no further than it runs, so an installer may carry anything after its last line. */
    private int endOfCommands(ShellScript script) {
        for (SimpleCommand command : script.commands()) {
            if (command.unconditional()
                    && (command.name().equals("exit")
                            || (command.name().equals("exec") && command.words().size() > 1))) {
                int lineEnd = text.indexOf(
                        '\n', command.words().get(command.words().size() - 1).end());
                boolean complete = lineEnd >= 0
                        && script.error() != null
                        && ShellScript.parse(text.substring(0, lineEnd), Shell.BASH)
                                        .error()
                                == null;
                return complete ? lineEnd : text.length();
            }
        }
        return text.length();
    }

    private void hereDocuments(ShellScript script) {
        List<Remark> missed = script.remarks(Remark.Topic.MISSED_END_WORD);
        for (Remark line : missed) {
            boolean indented = !text.startsWith(line.text(), line.start());
            reporter.report(Diagnostic.of(
                            ScriptHereDocument.RULE,
                            span(line).stripped(),
                            "this does not end the here-document, since blanks stand " + (indented ? "before" : "after")
                                    + " it")
                    .note(indented ? "start the line with it; <<- allows tabs before it, and never spaces" : null));
        }
        for (Remark outer :
                missed.isEmpty() ? script.remarks(Remark.Topic.SWALLOWING_HERE_DOCUMENT) : List.<Remark>of()) {
            if (!text.contains(GAP + outer.text())) {
                reporter.report(
                        ScriptHereDocument.RULE,
                        span(outer),
                        "no line " + outer.text() + " ends this here-document before the next one starts");
                return;
            }
        }
        List<Remark> open = script.remarks(Remark.Topic.OPEN_HERE_DOCUMENT);
        if (missed.isEmpty() && !open.isEmpty() && !endsInGap(script)) {
            reporter.report(
                    ScriptHereDocument.RULE,
                    span(open.get(0)),
                    "no line " + open.get(0).text()
                            + " ends this here-document, so it takes in the rest of the script");
        }
    }

    /** Whether what the cloud fills in may end an open here-document, as by a line break before the end word. */
    private boolean endsInGap(ShellScript script) {
        List<Remark> open = script.remarks(Remark.Topic.OPEN_HERE_DOCUMENT);
        return !open.isEmpty()
                && (open.get(0).text().contains(GAP)
                        || text.indexOf(GAP + open.get(0).text(), open.get(0).end()) >= 0);
    }

    /** Whether text that the cloud fills in stands where it could hold the missing piece. */
    private boolean mayBeFilledIn(ShellScript script, Remark error) {
        for (SimpleCommand command : script.commands()) {
            if (command.name().contains(GAP) && !command.name().contains("/")) {
                return true;
            }
        }

        int line = file.line(error.start());
        String written = file.lineSpan(line).text().strip();
        return endsInGap(script)
                || written.startsWith(Placeholder.UNKNOWN)
                || text.startsWith(GAP, error.start() - GAP.length())
                || text.startsWith(GAP, error.start())
                || text.contains("{%");
    }

    /** A quote that lost its partner pairs with the next, and the shell stumbles only at the last. */
    private void syntaxError(ShellScript script, Remark error) {
        List<Remark> runaways = script.remarks(Remark.Topic.RUNAWAY_QUOTE);
        boolean cut = runaways.isEmpty() && isCutByComment(span(error));
        reporter.report(
                runaways.isEmpty()
                        ? Diagnostic.of(ScriptSyntax.RULE, span(error), error.text())
                                .note(
                                        cut
                                                ? "YAML takes \" #\" for the start of a comment; write the command after |"
                                                : null)
                        : Diagnostic.of(
                                        ScriptSyntax.RULE,
                                        span(runaways.get(0)),
                                        "this quote is not closed on its line")
                                .note("at " + span(error).location() + ", " + error.text()));
    }

    private boolean isCutByComment(Span error) {
        Span written = error.origin();
        return written.file().lineSpan(written.line()).text().contains(" #")
                && !file.lineSpan(error.line()).text().contains(" #");
    }

    private void bashisms(ShellScript script, @Nullable Remark refusedByDash) {
        List<Remark> uses = Bashisms.in(script);
        for (Remark use : uses) {
            reportBashism(use, use.text() + " needs bash");
        }
        if (uses.isEmpty() && refusedByDash != null) {
            reportBashism(refusedByDash, "only bash takes this");
        }
    }

    private void reportBashism(Remark use, String what) {
        reporter.report(Diagnostic.of(
                        ScriptBashism.RULE,
                        span(use),
                        what + ", and this runs under /bin/sh, which is dash on Debian and Ubuntu")
                .note(text.startsWith("#!") ? "start the script with #!/bin/bash" : "run it with bash -c"));
    }

    private Span span(Remark remark) {
        return file.span(remark.start(), remark.end());
    }
}
