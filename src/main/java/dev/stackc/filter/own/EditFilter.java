package dev.stackc.filter.own;

import dev.stackc.filter.Call;
import dev.stackc.filter.Family;
import dev.stackc.filter.Signatures;
import dev.stackc.value.Parameters;
import dev.stackc.value.Sequence;
import dev.stackc.value.Value;

/** {@code document | apply_edits(edits)}: a document with changes that a variable lists, each at a path. */
final class EditFilter implements Family {
    private static final Signatures SIGNATURES = new Signatures("apply_edits(edits)");

    @Override
    public Signatures signatures() {
        return SIGNATURES;
    }

    @Override
    public Value call(Call call) {
        Parameters given = call.bind();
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
