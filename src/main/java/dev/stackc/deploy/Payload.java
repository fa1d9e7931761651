package dev.stackc.deploy;

import dev.stackc.document.Node;
import dev.stackc.source.Span;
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

    /** Where a resource is defined, or the nearest one around it that is found; null where none is. */
    @Nullable
    Span locate(List<String> path);

    /** The path of the resource that one of this cloud's messages is about; empty where it names none. */
    List<String> pathIn(String message);

    /**
     * Asks the cloud what sending would do. It changes no stack.
     *
     * @param live null for a stack that is to be created
     * @param marks stackc's own tags
     */
    Proposal propose(@Nullable LiveStack live, Map<String, String> marks);
}
