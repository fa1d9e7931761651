package dev.stackc.check.inventory;

import dev.stackc.check.Reporter;
import dev.stackc.check.inventory.rule.InventoryIgnored;
import dev.stackc.check.inventory.rule.InventorySyntax;
import dev.stackc.check.inventory.rule.InventoryUndefinedGroup;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.source.Placeholder;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import dev.stackc.source.Spelling;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads an INI inventory line by line, as Ansible does, and reports every line that it would stop at. */
final class IniInventory {
    private static final Pattern SECTION = Pattern.compile("\\[([^:\\]\\s]+)(?::(\\w+))?]\\s*(?:#.*)?");
    private static final Pattern CHILD = Pattern.compile("([^:\\]\\s]+)\\s*(?:#.*)?");

    private final Reporter reporter;
    private final ValueTypes types;
    private final GroupGraph graph = new GroupGraph();
    private final Set<String> defined = new LinkedHashSet<>(List.of("all", "ungrouped"));
    private final List<Span> children = new ArrayList<>();
    private final List<Span> withVars = new ArrayList<>();
    private String group = "ungrouped";
    private String part = "hosts";

    private IniInventory(Reporter reporter) {
        this.reporter = reporter;
        this.types = new ValueTypes(reporter);
    }

    static void check(SourceFile file, Reporter reporter) {
        IniInventory inventory = new IniInventory(reporter);
        if (file.text().startsWith("\uFEFF")) {
            reporter.report(
                    InventorySyntax.RULE,
                    file.firstLine(),
                    "Ansible takes the byte-order mark as part of this line; save the file without one");
        }
        for (int number = 1; number <= file.lineCount(); number++) {
            try {
                inventory.read(file.lineSpan(number).stripped());
            } catch (Fault fault) {
                reporter.report(fault);
            }
        }
        inventory.reportUndefined();
        inventory.graph.reportCycles(reporter);
        inventory.types.reportMismatches();
    }

    private void read(Span line) {
        String text = line.text();
        if (text.isEmpty() || text.startsWith("#") || text.startsWith(";")) {
            return;
        }
        Matcher section = SECTION.matcher(line.file().text()).region(line.start(), line.end());
        if (section.matches()) {
            enter(
                    line.file().span(section.start(1), section.end(1)),
                    section.group(2) == null ? "hosts" : section.group(2),
                    line);
        } else if (text.startsWith("[") && (text.endsWith("]") || !text.contains("]"))) {
            // Whatever it was meant to define counts as defined, so that one slip is one fault.
            defined.add(text.replaceAll(":.*|[\\[\\]\\s]", ""));
            part = "";
            throw new Fault(
                    InventorySyntax.RULE,
                    line,
                    "a section must be [name], [name:children] or [name:vars], without spaces");
        } else {
            switch (part) {
                case "hosts" -> host(line);
                case "vars" -> variable(line);
                case "children" -> child(line);
                default -> {}
            }
        }
    }

    private void enter(Span name, String kind, Span line) {
        group = name.text();
        part = kind;
        if (kind.equals("vars")) {
            withVars.add(name);
        } else {
            defined.add(group);
        }
        List<String> kinds = List.of("hosts", "children", "vars");
        if (!kinds.contains(kind)) {
            throw new Fault(InventorySyntax.RULE, line, "\":" + kind + "\" is not a kind of section")
                    .note(Spelling.hint(kind, kinds));
        }
    }

    private void host(Span line) {
        List<ShellWords.Word> words = ShellWords.split(line);
        ShellWords.Word host = words.get(0);
        if (host.text().endsWith(":") || host.text().equals("---")) {
            throw new Fault(
                    InventorySyntax.RULE,
                    host.span(),
                    "\"" + host.text() + "\" is not a host; this looks like YAML in an INI inventory");
        }
        if (host.text().contains("=")) {
            reporter.report(Diagnostic.of(
                            InventoryIgnored.RULE,
                            host.span(),
                            "Ansible takes this for a host's name, and sets no variable")
                    .note("variables of a group go under [" + group + ":vars]"));
        }
        HostPattern.check(host.text(), host.span(), reporter);
        for (ShellWords.Word word : words.subList(1, words.size())) {
            int equals = word.text().indexOf('=');
            if (equals < 0) {
                throw new Fault(InventorySyntax.RULE, word.span(), "expected name=value after the host")
                        .note("quote a value that holds spaces");
            }
            types.onHostLine(word.text().substring(0, equals), word.text().substring(equals + 1), word.span());
        }
    }

    private void variable(Span line) {
        int equals = line.text().indexOf('=');
        if (equals < 0) {
            throw new Fault(InventorySyntax.RULE, line, "expected name=value under [" + group + ":vars]");
        }
        types.underVars(
                line.text().substring(0, equals).strip(),
                line.file().span(line.start() + equals + 1, line.end()).stripped());
    }

    private void child(Span line) {
        Matcher child = CHILD.matcher(line.text());
        if (!child.matches()) {
            throw new Fault(
                    InventorySyntax.RULE, line, "expected the name of one group under [" + group + ":children]");
        }
        Span name = line.file().span(line.start(), line.start() + child.end(1));
        children.add(name);
        graph.addChild(group, name.text(), name);
    }

    private void reportUndefined() {
        Set<String> reported = new HashSet<>();
        for (Span name : children) {
            if (!isDefined(name.text())) {
                reported.add(name.text());
                undefined(name, "the child group \"" + name.text() + "\" is not defined");
            }
        }
        for (Span name : withVars) {
            if (!isDefined(name.text()) && reported.add(name.text())) {
                undefined(name, "these are the variables of \"" + name.text() + "\", but there is no such group");
            }
        }
    }

    private void undefined(Span name, String message) {
        String hint = reporter.hint(name.text(), defined);
        reporter.report(Diagnostic.of(InventoryUndefinedGroup.RULE, name, message)
                .note(
                        hint != null
                                ? hint
                                : "if a dynamic inventory fills it, add an empty [" + name.text() + "] section"));
    }

    /** A name that the cloud completes may turn out to be any that starts the same. */
    private boolean isDefined(String name) {
        return defined.contains(name)
                || defined.stream()
                        .anyMatch(each -> each.contains(Placeholder.UNKNOWN)
                                && name.startsWith(each.substring(0, each.indexOf(Placeholder.UNKNOWN))));
    }
}
