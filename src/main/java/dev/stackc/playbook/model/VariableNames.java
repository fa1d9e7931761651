package dev.stackc.playbook.model;

import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.playbook.rule.PlaybookInvalid;
import dev.stackc.source.Fault;
import dev.stackc.source.Rule;
import dev.stackc.source.Span;
import dev.stackc.vars.Layer;
import dev.stackc.vars.Tier;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What Ansible takes as the name of a variable. */
public final class VariableNames {
    private static final List<String> RESERVED = List.of("true", "false", "none", "True", "False", "None", "not");

    private VariableNames() {}

    public static void require(String name, Span written, Rule rule) {
        boolean valid = !name.isEmpty() && !RESERVED.contains(name);
        for (int i = 0; i < name.length(); i++) {
            char c = name.charAt(i);
            valid &= c < 128 && (c == '_' || Character.isLetter(c) || (i > 0 && Character.isDigit(c)));
        }
        if (!valid) {
            throw new Fault(rule, written, "\"" + name + "\" cannot be the name of a variable")
                    .note("a name holds only letters, digits and _, and starts with no digit");
        }
    }

    /** The {@code vars} of a play, role, block or task. Older Ansible also took a list of mappings. */
    static List<Tier> layers(@Nullable Node vars) {
        List<Tier> layers = new ArrayList<>();
        for (Node each : Enclosure.listed(vars)) {
            MapNode mapping = Keywords.mapping(each, "vars");
            for (MapNode.Entry entry : mapping.entries()) {
                require(entry.name(), entry.key().span(), PlaybookInvalid.RULE);
            }
            layers.add(new Layer(mapping, Layer.Reading.TEMPLATED));
        }
        return layers;
    }
}
