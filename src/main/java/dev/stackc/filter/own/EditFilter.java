package dev.stackc.filter.own;

import dev.stackc.filter.Call;
import dev.stackc.filter.Family;
import dev.stackc.value.Parameters;
import dev.stackc.value.Sequence;
import dev.stackc.value.Value;
import java.util.Set;

/** {@code document | apply_edits(edits)}: a document with changes that a variable lists, each at a path. */
final class EditFilter implements Family {
    @Override
    public Set<String> names() {
        return Set.of("apply_edits");
    }

    @Override
    public Value call(Call call) {
        Parameters given = call.bind("edits");
        if (!(given.get("edits") instanceof Sequence edits)) {
            throw given.wrongType("edits", "a list");
        }
        Value document = call.input();
        for (Value edit : edits.iterate()) {
            document = Edit.read(edit, call).appliedTo(document);
        }
        return document;
    }
}
