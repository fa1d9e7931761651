package dev.stackc.deploy;

import dev.stackc.document.Node;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A submission with its files gathered, ready for one cloud. */
public interface Payload {
    /** What would be sent, in the form of {@link Cloud#snapshot}. */
    Snapshot snapshot();

    /** The parsed text of one of the snapshot's templates, by its name there; the stack's own has the empty name. */
    @Nullable
    Node written(String name);

    /** The path of the resource that one of this cloud's messages is about; empty where it names none. */
    List<String> pathIn(String message);

    /**
     * Asks the cloud what sending would do. It changes no stack.
     *
     * @param live null for a stack that is to be created
     * @param marks stackc's own tags
     * @param previews whether the cloud is shown the payload; without that, the proposal can only be read
     * @param repaired what the update is also to put back
     */
    Proposal propose(@Nullable LiveStack live, Map<String, String> marks, boolean previews, Drift repaired);
}
