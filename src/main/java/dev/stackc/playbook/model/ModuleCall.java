package dev.stackc.playbook.model;

import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.playbook.rule.PlaybookInvalid;
import dev.stackc.source.Fault;
import dev.stackc.source.Span;
import dev.stackc.vars.ArgumentLine;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A task's module and its arguments, however they are written.
 *
 * @param name as written; it may be a template
 * @param templated templates that each give a mapping of arguments, which the named ones beat
 * @param free the words that have no key, such as a file to include
 * @param local whether it is a {@code local_action}
 */
public record ModuleCall(
        ScalarNode name,
        List<MapNode.Entry> named,
        List<Node> templated,
        @Nullable ScalarNode free,
        boolean local) {

    /** The modules whose words are a command line, and no {@code key=value} pairs. */
    private static final List<String> COMMANDS =
            List.of("command", "shell", "raw", "script", "win_command", "win_shell");

    private static final List<String> BUILT_IN = List.of("ansible.builtin.", "ansible.legacy.", "ansible.windows.");

    public String module() {
        return shortName(name.text());
    }

    /** Without the collection of Ansible's own modules. */
    public static String shortName(String name) {
        for (String prefix : BUILT_IN) {
            if (name.startsWith(prefix)) {
                return name.substring(prefix.length());
            }
        }
        return name;
    }

    public @Nullable Node get(String key) {
        Node found = null;
        for (MapNode.Entry entry : named) {
            found = entry.name().equals(key) ? entry.value() : found;
        }
        return found;
    }

    static ModuleCall of(MapNode task) {
        MapNode.Entry chosen = null;
        for (MapNode.Entry entry : task.entries()) {
            boolean isAction = entry.name().equals("action") || entry.name().equals("local_action");
            if (isAction
                    || (!Keywords.has(Keywords.TASK, entry.name())
                            && !entry.name().startsWith("with_"))) {
                if (chosen != null) {
                    throw Keywords.invalid(
                                    entry.key(),
                                    "a task has one module, and neither \"" + chosen.name() + "\" nor \"" + entry.name()
                                            + "\" is a keyword")
                            .note(Keywords.hint(entry.name(), Keywords.TASK))
                            .note(Keywords.hint(chosen.name(), Keywords.TASK));
                }
                chosen = entry;
            }
        }
        if (chosen == null) {
            throw Keywords.invalid(task, "this task names no module");
        }
        List<MapNode.Entry> named = new ArrayList<>();
        List<Node> templated = new ArrayList<>();
        Node args = task.get("args");
        if (args instanceof MapNode) {
            named.addAll(args.entries());
        } else if (args != null && !args.isNull()) {
            templated.add(args);
        }
        boolean local = chosen.name().equals("local_action");
        Node body = chosen.value();
        if (local || chosen.name().equals("action")) {
            return ofAction(body, named, templated, local);
        }
        if (body instanceof ScalarNode line && line.string() != null) {
            return ofWords(chosen.key(), words(line), named, templated, false);
        }
        if (!body.isNull()) {
            named.addAll(
                    Keywords.mapping(body, "the arguments of " + chosen.name()).entries());
        }
        return new ModuleCall(chosen.key(), named, templated, null, false);
    }

    /** {@code action: copy src=a dest=b}, or a mapping with {@code module}. */
    private static ModuleCall ofAction(Node body, List<MapNode.Entry> named, List<Node> templated, boolean local) {
        if (!((body instanceof MapNode ? body.get("module") : body) instanceof ScalarNode line)
                || line.text().isBlank()) {
            throw Keywords.invalid(body, "an action must name its module");
        }
        for (MapNode.Entry entry : body.entries()) {
            if (entry.name().equals("args") && entry.value() instanceof MapNode) {
                named.addAll(entry.value().entries());
            } else if (entry.name().equals("args")) {
                templated.add(entry.value());
            } else if (!entry.name().equals("module")) {
                named.add(entry);
            }
        }
        Span words = words(line);
        String text = words.text();
        int end = text.startsWith("{{") ? Math.max(0, text.indexOf("}}")) : 0;
        while (end < text.length() && !Character.isWhitespace(text.charAt(end))) {
            end++;
        }
        return ofWords(
                ScalarNode.verbatim(words.file().span(words.start(), words.start() + end)),
                words.file().span(words.start() + end, words.end()),
                named,
                templated,
                local);
    }

    private static Span words(ScalarNode line) {
        return line.asFile(line.span().file().name())
                .span(0, line.text().length())
                .stripped();
    }

    private static ModuleCall ofWords(
            ScalarNode name, Span words, List<MapNode.Entry> named, List<Node> templated, boolean local) {
        if (COMMANDS.contains(shortName(name.text()))) {
            return new ModuleCall(name, named, templated, ScalarNode.verbatim(words), local);
        }
        ArgumentLine line = ArgumentLine.parse(words);
        if (line == null) {
            throw new Fault(
                    PlaybookInvalid.RULE, words, "these arguments have a quote or a Jinja tag that is never closed");
        }
        named.addAll(line.pairs());
        List<Span> bare = line.bare();
        ScalarNode free =
                bare.isEmpty() ? null : ScalarNode.verbatim(bare.get(0).to(bare.get(bare.size() - 1)));
        return new ModuleCall(name, named, templated, free, local);
    }
}
