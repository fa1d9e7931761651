package dev.stackc.lsp;

import dev.stackc.source.Diagnostic;
import dev.stackc.source.Wording;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.services.LanguageClient;
import org.jspecify.annotations.Nullable;

/** What the editor shows, and the messages that keep it so. A fault that several targets share is shown once. */
final class PublishedDiagnostics {
    private static final int TARGETS_NAMED = 5;

    private Map<String, List<Shown>> byUri = Map.of();
    private final Map<String, PublishDiagnosticsParams> sent = new HashMap<>();

    /** A diagnostic in both forms. */
    record Shown(Diagnostic found, org.eclipse.lsp4j.Diagnostic sent) {}

    List<Shown> in(String uri) {
        return byUri.getOrDefault(uri, List.of());
    }

    /** Each diagnostic has a place in a file. An open document gets an answer for each version, changed or not. */
    void publish(List<Diagnostic> diagnostics, OpenDocuments documents, LanguageClient client) {
        Map<String, List<Diagnostic>> faults = new LinkedHashMap<>();
        for (Diagnostic diagnostic : diagnostics) {
            String file = String.valueOf(
                    Objects.requireNonNull(diagnostic.span()).file().path());
            faults.computeIfAbsent(file + " " + diagnostic.identity(), key -> new ArrayList<>())
                    .add(diagnostic);
        }
        Map<String, List<Shown>> now = new LinkedHashMap<>();
        Map<String, @Nullable Integer> versions = new HashMap<>();
        for (OpenDocuments.Open document : documents.byFile().values()) {
            now.put(document.uri(), new ArrayList<>());
            versions.put(document.uri(), document.version());
        }
        for (List<Diagnostic> same : faults.values()) {
            Location place =
                    documents.location(Objects.requireNonNull(same.get(0).span()));
            now.computeIfAbsent(place.getUri(), key -> new ArrayList<>())
                    .add(new Shown(same.get(0), converted(same, place)));
        }
        for (String uri : List.copyOf(sent.keySet())) {
            if (!now.containsKey(uri)) {
                sent.remove(uri);
                client.publishDiagnostics(new PublishDiagnosticsParams(uri, List.of()));
            }
        }
        now.forEach((uri, shown) -> {
            PublishDiagnosticsParams message = new PublishDiagnosticsParams(
                    uri, shown.stream().map(Shown::sent).toList(), versions.get(uri));
            if (!message.equals(sent.put(uri, message))) {
                client.publishDiagnostics(message);
            }
        });
        byUri = now;
    }

    private static org.eclipse.lsp4j.Diagnostic converted(List<Diagnostic> same, Location place) {
        Diagnostic first = same.get(0);
        List<String> lines = new ArrayList<>(List.of(first.message()));
        lines.addAll(first.notes());
        List<String> targets = same.stream()
                .map(Diagnostic::target)
                .filter(Objects::nonNull)
                .distinct()
                .toList();
        if (!targets.isEmpty()) {
            lines.add((targets.size() == 1 ? "target: " : "targets: ") + Wording.some(targets, TARGETS_NAMED));
        }
        return new org.eclipse.lsp4j.Diagnostic(
                place.getRange(),
                String.join("\n", lines),
                first.isError() ? DiagnosticSeverity.Error : DiagnosticSeverity.Warning,
                "stackc",
                first.rule());
    }
}
