package dev.stackc.check.cloudconfig;

import dev.stackc.document.Node;
import dev.stackc.document.YamlReader;
import dev.stackc.source.SourceFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** cloud-init's schema, a top-level key at a time. Each is parsed when first met. */
final class CloudConfigCatalog {
    static final CloudConfigCatalog BUNDLED = new CloudConfigCatalog();

    private final Map<String, String> texts = new HashMap<>();
    private final Map<String, Node> parsed = new ConcurrentHashMap<>();

    private CloudConfigCatalog() {
        try (InputStream in = Objects.requireNonNull(CloudConfigCatalog.class.getResourceAsStream("schema.tsv"))) {
            for (String line : new String(in.readAllBytes(), StandardCharsets.UTF_8).split("\n", -1)) {
                int tab = line.indexOf('\t');
                if (tab > 0) {
                    texts.put(line.substring(0, tab), line.substring(tab + 1));
                }
            }
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    Set<String> keys() {
        return texts.keySet();
    }

    /** Read as YAML, whose parser is loaded already. */
    @Nullable
    Node schemaOf(String key) {
        String text = texts.get(key);
        return text == null
                ? null
                : parsed.computeIfAbsent(
                        key, name -> YamlReader.read(SourceFile.of(name, text)).root());
    }
}
