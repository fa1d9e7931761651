package dev.stackc.stack;

import dev.stackc.document.Node;
import java.util.List;

/** What differs by cloud. An implementation has no state, and loads its evaluator and catalog when they are needed. */
public interface Platform {
    /** As the kind of its templates is called. */
    String label();

    /** A section, a key or a function as this platform spells it, given Heat's spelling: {@code resources}, {@code default}. */
    String key(String heatKey);

    /** A template's tree in the one form in which equal templates are equal. */
    Node canonical(Node root);

    /** Whether the cloud masks the value of a parameter that is declared so. */
    boolean hides(Node declaration);

    /** The files that the template and the environments name, and those that they name in turn. */
    List<Attachment> attachments(StackInputs inputs, Documents documents);

    /** Faulty parts are unknown or not expanded; only {@code options.documents()} and the limits throw. */
    ResolvedStack resolve(StackInputs inputs, ResolveOptions options);

    /** For one comparison or one check, on one thread. */
    TypeFacts types();
}
