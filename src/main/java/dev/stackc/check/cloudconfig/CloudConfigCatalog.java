package dev.stackc.check.cloudconfig;

import dev.stackc.document.Node;
import dev.stackc.document.YamlReader;
import dev.stackc.source.Resources;
import dev.stackc.source.SourceFile;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** cloud-init's schemas: of cloud-config by top-level key, or of network-config by version. Each is parsed when first met. */
final class CloudConfigCatalog {
    static final CloudConfigCatalog BUNDLED = new CloudConfigCatalog("schema.tsv");

    private final Map<String, String> texts = new HashMap<>();
    private final Map<String, Node> parsed = new ConcurrentHashMap<>();

    CloudConfigCatalog(String resource) {
        for (String line : Resources.text(CloudConfigCatalog.class, resource).split("\n", -1)) {
            int tab = line.indexOf('\t');
            if (tab > 0) {
                texts.put(line.substring(0, tab), line.substring(tab + 1));
            }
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
