package dev.stackc.template.jinja;

import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.source.rule.TemplateSyntax;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The syntax faults of one template. Once a tag could not be understood, which blocks are open is a guess, so no more is
 * said about blocks: one mistake gives one fault.
 */
final class SyntaxFaults {
    /** Each fault may cost a pass over the rest of the text. */
    private static final int MOST = 100;

    private final List<Diagnostic> found = new ArrayList<>();
    private boolean blocksInDoubt;

    /** A fault that is not about syntax, such as a limit, or one too many, ends the parse. */
    void add(Fault fault) {
        if (!fault.diagnostic().is(TemplateSyntax.RULE) || found.size() >= MOST) {
            throw fault;
        }
        found.addAll(fault.diagnostics());
    }

    /** A block that is not closed, or a closing tag that has none. */
    void addAboutBlocks(Fault fault) {
        if (!blocksInDoubt) {
            add(fault);
        }
        blocksInDoubt = true;
    }

    void doubtBlocks() {
        blocksInDoubt = true;
    }

    /** Throws all that were found, in the order of the text, with the one that ended the parse if there is one. */
    void raise(@Nullable Fault last) {
        if (last != null && found.size() < MOST) {
            found.addAll(last.diagnostics());
        }
        if (!found.isEmpty()) {
            found.sort(Comparator.comparingInt(each ->
                    each.span() == null ? Integer.MAX_VALUE : each.span().start()));
            throw new Fault(found);
        }
    }
}
