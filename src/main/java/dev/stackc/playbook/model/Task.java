package dev.stackc.playbook.model;

import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.source.Span;
import org.jspecify.annotations.Nullable;

/**
 * One task or handler.
 *
 * @param enclosure its own keywords and those around it
 * @param loop the {@code loop} or {@code with_} entry
 */
public record Task(
        MapNode written, ModuleCall call, Enclosure enclosure, MapNode.@Nullable Entry loop, boolean isHandler)
        implements PlayStep {

    /** Where its module is named. */
    public Span span() {
        return call.name().span().origin();
    }

    /** A keyword that is not inherited; null where it is absent or empty. */
    public @Nullable Node own(String keyword) {
        Node value = written.get(keyword);
        return value == null || value.isNull() ? null : value;
    }

    /** Such as {@code the command task "List them" at site.yml:12}. */
    public String describe() {
        Node name = own("name");
        return "the " + call.module() + " task "
                + (name instanceof ScalarNode text ? "\"" + text.text().strip() + "\" " : "") + "at "
                + span().location();
    }
}
