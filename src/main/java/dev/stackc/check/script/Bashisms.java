package dev.stackc.check.script;

import dev.stackc.shell.Remark;
import dev.stackc.shell.ShellScript;
import dev.stackc.shell.ShellWord;
import dev.stackc.shell.SimpleCommand;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What bash has and dash, the {@code /bin/sh} of Debian and Ubuntu, lacks. */
final class Bashisms {
    private static final Set<String> BUILTINS =
            Set.of("source", "declare", "typeset", "let", "shopt", "pushd", "popd", "mapfile", "readarray", "disown");
    private static final Set<String> VARIABLES = Set.of(
            "PIPESTATUS",
            "RANDOM",
            "SECONDS",
            "UID",
            "EUID",
            "HOSTNAME",
            "OSTYPE",
            "FUNCNAME",
            "BASH_SOURCE",
            "BASH_REMATCH");

    private Bashisms() {}

    /** The first use of each feature, in the order of the text. */
    static List<Remark> in(ShellScript script) {
        Set<String> assigned = new HashSet<>();
        for (Remark assignment : script.remarks(Remark.Topic.ASSIGNMENT)) {
            assigned.add(assignment.text());
        }
        List<Remark> uses = script.remarks(Remark.Topic.BASH_ONLY);
        for (Remark variable : script.remarks(Remark.Topic.VARIABLE)) {
            if (VARIABLES.contains(variable.text()) && !assigned.contains(variable.text())) {
                uses.add(new Remark(Remark.Topic.BASH_ONLY, variable.start(), variable.end(), "$" + variable.text()));
            }
        }
        for (SimpleCommand command : script.commands()) {
            String feature = feature(command);
            if (feature != null) {
                ShellWord name = command.words().get(0);
                uses.add(new Remark(Remark.Topic.BASH_ONLY, name.start(), name.end(), feature));
            }
        }
        uses.sort(Comparator.comparingInt(Remark::start));
        List<Remark> firsts = new ArrayList<>();
        Set<String> seen = new HashSet<>();
        int end = 0;
        for (Remark use : uses) {
            if (use.start() >= end && seen.add(use.text())) {
                firsts.add(use);
            }
            end = Math.max(end, use.end());
        }
        return firsts;
    }

    private static @Nullable String feature(SimpleCommand command) {
        String name = command.name();
        if (BUILTINS.contains(name)) {
            return name;
        }
        String wanted = switch (name) {
            case "[", "test" -> "==";
            case "set" -> "pipefail|-[a-z]*E[a-z]*";
            case "trap" -> "ERR|DEBUG|RETURN";
            case "read" -> "-r?[adnNstu]r?";
            case "echo" -> "-n?[eE]n?";
            default -> null;
        };
        int arguments =
                wanted == null ? 0 : name.equals("echo") ? 2 : command.words().size();
        for (int i = 1; wanted != null && i < arguments; i++) {
            if (command.argument(i).matches(wanted)) {
                return name + " with " + command.argument(i);
            }
        }
        return null;
    }
}
