package dev.stackc.playbook.model;

import dev.stackc.document.Node;
import dev.stackc.value.Value;
import dev.stackc.vars.Tier;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Works out what must be known before any host runs, such as the name of an imported file. */
public interface LoadTimeValues {
    /** With the variables of a play and of what encloses the node; outside a play, with those given. */
    Value evaluate(Node node, @Nullable Play play, Enclosure enclosure, List<Tier> given);
}
