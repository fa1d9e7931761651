package dev.stackc.inventory;

import dev.stackc.document.MapNode;
import dev.stackc.document.Nodes;
import dev.stackc.document.ScalarNode;
import dev.stackc.inventory.rule.InventoryIgnored;
import dev.stackc.inventory.rule.InventorySyntax;
import dev.stackc.inventory.rule.InventoryUndefinedGroup;
import dev.stackc.source.ByteOrderMark;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.source.PastLimit;
import dev.stackc.source.Placeholder;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import dev.stackc.source.Spelling;
import dev.stackc.value.Str;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads an INI inventory line by line, as Ansible does, and reports every line that it would stop at. */
public final class IniInventory {
    private static final Pattern SECTION = Pattern.compile("\\[([^:\\]\\s]+)(?::(\\w+))?]\\s*(?:#.*)?");
    private static final Pattern CHILD = Pattern.compile("([^:\\]\\s]+)\\s*(?:#.*)?");

    /** Thousands of missing groups, each compared with thousands of defined ones, would take minutes. */
    private static final int MOST_HINTS = 20;

    private final InventoryFile source;
    private final Inventory inventory;
    private final ValueTypes types;
    private final Set<String> defined;

    /** As in Ansible, a child that is named before its section joins its parents only there, which decides the order of hosts. */
    private final Map<String, List<InventoryGroup>> waitingParents = new HashMap<>();

    private final List<Span> children = new ArrayList<>();
    private final List<Span> withVars = new ArrayList<>();
    private String group = "ungrouped";
    private String part = "hosts";

    private int hints;

    IniInventory(InventoryFile source) {
        this.source = source;
        this.inventory = source.inventory;
        this.types = new ValueTypes(source);
        this.defined = new LinkedHashSet<>(inventory.groupNames());
    }

    void read() {
        SourceFile file = source.file;
        if (ByteOrderMark.starts(file.text())) {
            source.report(
                    InventorySyntax.RULE,
                    file.firstLine(),
                    "Ansible takes the byte-order mark as part of this line; save the file without one");
        }
        for (int number = 1; number <= file.lineCount(); number++) {
            try {
                read(file.lineSpan(number).stripped());
            } catch (Fault fault) {
                source.report(fault.diagnostic());
                if (fault.diagnostic().is(PastLimit.RULE)) {
                    return;
                }
            }
        }
        reportUndefined();
        types.reportMismatches();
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
        source.misreadings.group(group, name);
        InventoryGroup entered = inventory.addGroup(group);
        if (kind.equals("vars")) {
            withVars.add(name);
        } else {
            defined.add(group);
            for (InventoryGroup parent : waitingParents.getOrDefault(group, List.of())) {
                inventory.addChild(parent, entered);
            }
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
            source.report(Diagnostic.of(
                            InventoryIgnored.RULE,
                            host.span(),
                            "Ansible takes this for a host's name, and sets no variable")
                    .note("variables of a group go under [" + group + ":vars]"));
        }
        List<MapNode.Entry> variables = new ArrayList<>();
        for (ShellWords.Word word : words.subList(1, words.size())) {
            int equals = word.text().indexOf('=');
            if (equals < 0) {
                throw new Fault(InventorySyntax.RULE, word.span(), "expected name=value after the host")
                        .note("quote a value that holds spaces");
            }
            String name = word.text().substring(0, equals);
            String value = word.text().substring(equals + 1);
            types.onHostLine(name, value, word.span());
            variables.add(
                    new MapNode.Entry(Nodes.scalar(Str.of(name), word.span()), PythonLiteral.node(value, word.span())));
        }
        source.misreadings.hostLine(words, line);
        source.addHosts(inventory.addGroup(group), host.text(), host.span(), variables);
    }

    private void variable(Span line) {
        int equals = line.text().indexOf('=');
        if (equals < 0) {
            throw new Fault(InventorySyntax.RULE, line, "expected name=value under [" + group + ":vars]");
        }
        Span name = line.file().span(line.start(), line.start() + equals).stripped();
        Span value = line.file().span(line.start() + equals + 1, line.end()).stripped();
        types.underVars(name.text(), value);
        source.misreadings.groupVariable(group, name, value);
        inventory
                .addGroup(group)
                .set(new MapNode.Entry(ScalarNode.verbatim(name), PythonLiteral.node(value.text(), value)));
    }

    private void child(Span line) {
        Matcher child = CHILD.matcher(line.text());
        if (!child.matches()) {
            throw new Fault(
                    InventorySyntax.RULE, line, "expected the name of one group under [" + group + ":children]");
        }
        Span name = line.file().span(line.start(), line.start() + child.end(1));
        children.add(name);
        source.graph.addChild(group, name.text(), name);
        InventoryGroup known = inventory.group(name.text());
        if (known != null) {
            inventory.addChild(inventory.addGroup(group), known);
        } else {
            waitingParents
                    .computeIfAbsent(name.text(), waiting -> new ArrayList<>())
                    .add(inventory.addGroup(group));
        }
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
        String hint = hints++ < MOST_HINTS ? Spelling.hint(name.text(), defined) : null;
        source.report(Diagnostic.of(InventoryUndefinedGroup.RULE, name, message)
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
