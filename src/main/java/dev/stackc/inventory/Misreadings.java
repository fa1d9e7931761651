package dev.stackc.inventory;

import dev.stackc.inventory.rule.InventoryGroupName;
import dev.stackc.inventory.rule.InventoryMisread;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Placeholder;
import dev.stackc.source.Span;
import dev.stackc.source.Wording;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Warns where Ansible reads an inventory without failing, and otherwise than it looks. */
final class Misreadings {
    private final InventoryFile source;

    private final Map<String, Span> hosts = new LinkedHashMap<>();
    private final Map<List<String>, ShellWords.Word> settings = new HashMap<>();
    private boolean hasOddGroup;

    Misreadings(InventoryFile source) {
        this.source = source;
    }

    void host(String name, Span written) {
        hosts.putIfAbsent(name, written);
    }

    void group(String name, Span written) {
        if (!hasOddGroup && !Placeholder.isIn(name) && !name.matches("(?U)[^\\d\\W]\\w*")) {
            hasOddGroup = true;
            source.report(Diagnostic.of(
                            InventoryGroupName.RULE,
                            written,
                            "Ansible warns of this name, since it cannot follow groups. in a template")
                    .note("use letters, digits and _, and no digit first"));
        }
    }

    /** The words of a host's line in an INI file. */
    void hostLine(List<ShellWords.Word> words, Span line) {
        int end = words.get(words.size() - 1).span().end();
        if (end < line.end() && line.file().text().charAt(end) == '#') {
            warn(
                    line.file().span(end, end + 1),
                    "this # starts a comment, so Ansible drops the rest of the line",
                    "quote the value");
        }
        for (ShellWords.Word word : words.subList(1, words.size())) {
            int equals = word.text().indexOf('=');
            String value = word.text().substring(equals + 1);
            // A quoted number has a warning of its own.
            if (equals > 0 && word.span().text().endsWith(value)) {
                literal(value, word.span());
            }
            if (equals > 0) {
                set(
                        "host " + words.get(0).text(),
                        word.text().substring(0, equals),
                        new ShellWords.Word(word.span(), value));
            }
        }
    }

    /** A line under {@code :vars}. */
    void groupVariable(String group, Span name, Span value) {
        String text = value.text();
        int comment = Math.max(text.indexOf(" #"), text.indexOf(" ;"));
        if (comment >= 0
                && text.startsWith(" ", comment + 2)
                && !text.contains("{{")
                && PythonLiteral.read(text) == null) {
            warn(
                    value.file().span(value.start() + comment + 1, value.start() + comment + 2),
                    "under :vars this starts no comment, and is part of the value",
                    "give the comment a line of its own");
        }
        literal(text, value);
        set("group " + group, name.text(), new ShellWords.Word(name, text));
    }

    private void literal(String text, Span place) {
        if (text.matches("\\d+\\.\\d+0")) {
            warn(
                    place,
                    "Ansible reads this as a number, which drops its last zero",
                    "to keep a string, write it as '\"" + text
                            + "\"' on a host's line, and in one pair of quotes under :vars");
        } else if (text.matches("[1-9]\\d*+(?:, ?[1-9]\\d*+)++")) {
            warn(
                    place,
                    "Ansible reads numbers with commas between them as a list",
                    "write [" + text + "], or quote it to keep a string");
        }
    }

    private void set(String owner, String name, ShellWords.Word value) {
        ShellWords.Word earlier = settings.put(List.of(owner, name), value);
        if (earlier != null && !earlier.text().equals(value.text()) && !Placeholder.isIn(owner)) {
            warn(
                    value.span(),
                    "this replaces " + Wording.quote(name) + " of the " + owner
                            + (owner.startsWith("host") ? " in every group" : ""),
                    "the earlier is at " + earlier.span().location());
        }
    }

    /** Once every group is known. */
    void reportNamesakes() {
        for (Map.Entry<String, Span> host : hosts.entrySet()) {
            if (source.inventory.group(host.getKey()) != null) {
                warn(
                        host.getValue(),
                        "a group is called " + Wording.quote(host.getKey())
                                + " too, so a play on that name gets only this host",
                        "rename one; to hold a group, a section must end in :children");
            }
        }
    }

    private void warn(Span span, String message, String note) {
        source.report(Diagnostic.of(InventoryMisread.RULE, span, message).note(note));
    }
}
