package dev.stackc.review.diff;

import dev.stackc.check.review.DiffFixedName;
import dev.stackc.check.review.DiffRefused;
import dev.stackc.check.review.DiffStoredValue;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Wording;
import dev.stackc.stack.Resource;
import dev.stackc.stack.Term;
import dev.stackc.stack.TypeFacts;
import dev.stackc.stack.cloudformation.CloudFormation;
import java.util.ArrayList;
import java.util.List;

/** What may keep an update of one resource from going as the comparison says. */
final class UpdateWarnings {
    private UpdateWarnings() {}

    static List<Diagnostic> of(Resource before, Resource after, Updates.Update update, Updates updates) {
        String name = Wording.quote(after.address());
        List<Diagnostic> warnings = new ArrayList<>();
        for (PropertyChange change : update.properties()) {
            if (change.effect() == TypeFacts.Effect.REFUSED) {
                warnings.add(Diagnostic.of(
                                DiffRefused.RULE,
                                after.span(),
                                "the update will fail, since " + change.pathText() + " of " + name + " cannot change")
                        .note("to replace the resource, rename it"));
            }
        }
        if (update.effect() == TypeFacts.Effect.REPLACES) {
            List<String> keys = before.type().equals(after.type()) ? updates.types.nameProperties(after) : List.of();
            if (!keys.isEmpty()
                    && keys.stream()
                            .allMatch(key -> after.properties().get(key) != null
                                    && updates.comparison
                                            .compare(
                                                    before.properties().get(key),
                                                    after.properties().get(key))
                                            .isSame())) {
                warnings.add(Diagnostic.of(
                                DiffFixedName.RULE,
                                after.span(),
                                name + " must be replaced, which CloudFormation refuses while it keeps its fixed name")
                        .note("change " + Wording.joined(keys, "or") + " too"));
            }
            return warnings;
        }
        after.properties().fields().forEach((key, field) -> {
            if (isStored(field.value())
                    && after.role() == Resource.Role.PLAIN
                    && updates.types.effect(before, after, List.of(key)) != TypeFacts.Effect.IN_PLACE) {
                warnings.add(Diagnostic.of(
                        DiffStoredValue.RULE,
                        field.key(),
                        name + " may be replaced, since each update reads " + key
                                + " from the SSM Parameter Store anew"));
            }
        });
        return warnings;
    }

    private static boolean isStored(Term term) {
        return (term instanceof Term.Unknown unknown && unknown.function().equals(CloudFormation.STORED))
                || term.parts().stream().anyMatch(UpdateWarnings::isStored);
    }
}
