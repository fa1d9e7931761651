package dev.stackc.check.script;

import dev.stackc.check.Reporter;
import dev.stackc.check.script.rule.ScriptFusedLines;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Placeholder;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How the commands of a boot script usually start, to tell shell from other text where no parser can. */
public final class Statements {
    private static final String USUAL = "(?:(?:apt-get|apt|yum|dnf|zypper|apk|snap|pip3?|npm|amazon-linux-extras)"
            + " (?:-{1,2}[a-z][\\w-]* )*+(?:install|update|upgrade|add|remove|enable|clean|groupinstall)\\b"
            + "|systemctl (?:--\\w+ )?(?:start|stop|restart|enable|disable|reload|daemon-reload)\\b"
            + "|service \\S+ (?:start|stop|restart|reload)\\b|chkconfig \\S+ o|docker (?:run|pull|login) "
            + "|(?:mkdir|cd|touch|mount) (?:-\\w+ )?/|(?:chmod|chown|useradd|usermod|hostnamectl) \\S+ \\S"
            + "|(?:curl|wget) (?:-\\w|[\"']?http)|(?:sed|tar|ln|rm|cp|mv|sysctl) -\\w|git clone |export \\w+="
            + "|echo \\S|set -[euxo]|cat ?(?:>|<<)|/opt/aws/bin/cfn-|/etc/eks/bootstrap)";

    private static final Pattern STATEMENT = Pattern.compile(USUAL);
    private static final Pattern OTHER_LANGUAGE =
            Pattern.compile("(?i)[<{]|\\[\\S|---|[\\w-]+:(\\s|$)|rem |@echo|\\$\\w+ *=|config ");

    private Statements() {}

    /** Whether a text without {@code #!} is shell commands all the same. */
    public static boolean fill(String text) {
        boolean first = true;
        for (String written : text.split("\n", -1)) {
            String line = written.strip();
            if (line.startsWith("#ps1")) {
                return false;
            }
            if (!line.isEmpty() && !line.startsWith("#")) {
                if (first && OTHER_LANGUAGE.matcher(line).lookingAt()) {
                    return false;
                }
                first = false;
                if (STATEMENT.matcher(line.replaceFirst("^sudo ", "")).lookingAt()) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Reports a command that was written on a line of its own, and ended up behind the one before it. */
    static void checkFused(SourceFile script, Reporter reporter) {
        if (script.map() == null) {
            return;
        }
        String text = script.text();
        Matcher statement = STATEMENT.matcher(text);
        while (statement.find()) {
            Span line = script.lineSpan(script.line(statement.start()));
            // No more than a long command, so that one endless line costs no more than many short ones.
            if (statement.start() - line.start() > 1000) {
                continue;
            }
            String before = text.substring(line.start(), statement.start());
            String kept = before.stripTrailing();
            Span command = script.span(statement.start(), statement.end());
            if (!kept.isEmpty() && !kept.startsWith("#!") && endsCommand(before, kept)) {
                Span previous = script.span(line.start() + kept.length() - 1, line.start() + kept.length())
                        .origin();
                Span own = script.span(command.start(), command.start() + 1).origin();
                if (previous.file().equals(own.file()) && previous.line() < own.line() && startsItsLine(own)) {
                    reporter.report(Diagnostic.of(
                                    ScriptFusedLines.RULE,
                                    command,
                                    "this command is joined to the line before it, which ends without a line break")
                            .note("end a piece of a join with \\n; in YAML, write a script after | and not after >"));
                }
            }
        }
    }

    private static boolean endsCommand(String before, String kept) {
        long quotes = kept.chars().filter(c -> c == '"' || c == '\'').count();
        char last = kept.charAt(kept.length() - 1);
        if (quotes % 2 != 0 || kept.endsWith(Placeholder.UNKNOWN) || ";&|(){`=\\".indexOf(last) >= 0) {
            return false;
        }
        if (before.length() == kept.length()) {
            return last != '/' && last != '-';
        }
        // After a blank it may be the argument of sudo or the like, so what it follows must be a known command.
        String host = kept.substring(
                        Math.max(kept.lastIndexOf(';'), Math.max(kept.lastIndexOf('&'), kept.lastIndexOf('|'))) + 1)
                .strip();
        return STATEMENT.matcher(host).lookingAt() && !host.startsWith("docker ");
    }

    private static boolean startsItsLine(Span place) {
        SourceFile file = place.file();
        return file.span(file.lineSpan(place.line()).start(), place.start())
                .text()
                .matches("[\\s\"',\\[-]*+");
    }
}
