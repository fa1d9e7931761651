package dev.stackc.stack;

import dev.stackc.document.Document;
import dev.stackc.source.Fault;
import dev.stackc.source.SourceFile;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Parses a stack's files, each once. */
public interface Documents {
    /** Null where the file does not parse and that has been reported. */
    @Nullable
    Document document(SourceFile file);

    /** For work that cannot go on without a file: it throws the syntax fault. */
    static Documents strict() {
        Map<SourceFile, Document> parsed = new HashMap<>();
        return file -> parsed.computeIfAbsent(file, Document::parse);
    }

    /** For work that leaves a syntax fault to whoever parses the file next. */
    static Documents lenient() {
        Documents strict = strict();
        return file -> {
            try {
                return strict.document(file);
            } catch (Fault reportedElsewhere) {
                return null;
            }
        };
    }
}
