package dev.stackc.lsp;

import dev.stackc.compiler.incremental.Buffers;
import dev.stackc.source.Span;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.Range;
import org.jspecify.annotations.Nullable;

/**
 * The documents that the editor has open, at one moment.
 *
 * @param byFile under each file's {@link Buffers#identity}
 */
record OpenDocuments(Buffers buffers, Map<Path, Open> byFile) {
    static final OpenDocuments NONE = new OpenDocuments(Buffers.NONE, Map.of());

    /** A document under the name and the version that the editor gave it. */
    record Open(Path path, String uri, @Nullable Integer version) {}

    /** Null for what is no local file, such as a document that has no name yet. */
    static @Nullable Path path(@Nullable String uri) {
        if (uri == null || !uri.startsWith("file:")) {
            return null;
        }
        try {
            // Some editors leave brackets, spaces and accents in a name as they are.
            return Path.of(URI.create(
                            new URI(uri.replace(" ", "%20").replace("[", "%5B").replace("]", "%5D")).toASCIIString()))
                    .normalize();
        } catch (URISyntaxException | IllegalArgumentException notLocal) {
            return null;
        }
    }

    OpenDocuments with(Open document, String text) {
        Map<Path, Open> changed = new HashMap<>(byFile);
        changed.put(Buffers.identity(document.path()), document);
        return new OpenDocuments(buffers.with(document.path(), text), changed);
    }

    OpenDocuments without(Path path) {
        Map<Path, Open> changed = new HashMap<>(byFile);
        changed.remove(Buffers.identity(path));
        return new OpenDocuments(buffers.with(path, null), changed);
    }

    @Nullable
    Open find(Path path) {
        return byFile.get(Buffers.identity(path));
    }

    String uri(Path path) {
        Open open = find(path);
        return open != null ? open.uri() : path.normalize().toUri().toString();
    }

    Range range(Span span) {
        Path path = span.file().path();
        return Positions.range(span, path != null && find(path) != null);
    }

    /** The span must be in a file. */
    Location location(Span span) {
        return new Location(uri(Objects.requireNonNull(span.file().path())), range(span));
    }
}
