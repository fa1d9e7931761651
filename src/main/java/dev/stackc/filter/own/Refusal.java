package dev.stackc.filter.own;

import dev.stackc.filter.Call;
import dev.stackc.filter.Family;
import dev.stackc.filter.Signatures;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.source.Limit;
import dev.stackc.source.Span;
import dev.stackc.source.rule.TemplateRefused;
import dev.stackc.value.Dict;
import dev.stackc.value.Parameters;
import dev.stackc.value.Sequence;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code refuse(value, reason)}: a template's way to turn input down at the line that set it, not at its own. */
final class Refusal implements Family {
    private static final Signatures SIGNATURES = new Signatures("refuse(value, reason)");

    @Override
    public Signatures signatures() {
        return SIGNATURES;
    }

    @Override
    public Value call(Call call) {
        Parameters given = call.bind();
        throw of(given.get("value"), given.get("reason").str(), call);
    }

    /** Several values give a diagnostic each; the compiler, which knows the layers, keeps the one set last. */
    static Fault of(Value blamed, String reason, Call call) {
        List<Diagnostic> diagnostics = new ArrayList<>();
        for (Value value : blamed instanceof Sequence ? blamed.iterate() : List.of(blamed)) {
            Span written = writtenAt(value, 0);
            if (written != null && diagnostics.size() < 20) {
                diagnostics.add(Diagnostic.of(TemplateRefused.RULE, written, reason)
                        .note("refused at " + call.site().location()));
            }
        }
        return diagnostics.isEmpty() ? new Fault(TemplateRefused.RULE, call.site(), reason) : new Fault(diagnostics);
    }

    /** Only scalars know their place, so a list or dict stands where its first item does. */
    private static @Nullable Span writtenAt(Value value, int depth) {
        Limit.NESTING.check(depth);
        boolean hasItems = (value instanceof Sequence || value instanceof Dict) && value.truthy();
        return hasItems
                ? writtenAt(value.iterate().get(0), depth + 1)
                : value.origin().span();
    }
}
