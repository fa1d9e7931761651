package dev.stackc.check.cloudconfig;

import dev.stackc.check.CheckContext;
import dev.stackc.check.Kind;
import dev.stackc.check.KindDetection;
import dev.stackc.check.cloudconfig.rule.CloudConfigUndecodable;
import dev.stackc.document.Document;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.source.Budget;
import dev.stackc.source.Limit;
import dev.stackc.source.Placeholder;
import dev.stackc.source.SourceFile;
import dev.stackc.source.SourceMap;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.HashSet;
import java.util.Set;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;

/** Checks the contents of {@code write_files} as documents of their own. */
final class WrittenFiles {
    private static final Set<Kind> EMBEDDED =
            Set.of(Kind.INVENTORY, Kind.EC2_INI, Kind.INI, Kind.JSON, Kind.XML, Kind.YAML);

    private WrittenFiles() {}

    static void check(Node files, CheckContext context) {
        Set<String> appended = new HashSet<>();
        for (Node entry : files.items()) {
            if (entry.get("append") instanceof ScalarNode append
                    && append.toValue().truthy()) {
                appended.add(text(entry, "path"));
            }
        }
        for (Node entry : files.items()) {
            String path = text(entry, "path");
            if (entry.get("content") instanceof ScalarNode content && content.string() != null) {
                SourceFile decoded = decode(content, path, text(entry, "encoding"), context);
                // A part of a file need not be valid by itself.
                if (decoded != null
                        && !appended.contains(path)
                        && !decoded.text().isBlank()) {
                    embedded(decoded, context);
                }
            }
        }
    }

    private static void embedded(SourceFile file, CheckContext context) {
        String text = file.text();
        Kind kind = KindDetection.detect(file.name(), text);
        boolean unknown = Placeholder.isIn(text) && text.strip().indexOf('\n') < 0 && !Document.looksLikeJson(text);
        boolean isTemplate = file.name().endsWith(".j2")
                || file.name().endsWith(".tmpl")
                || file.name().contains("/templates/")
                || (kind == Kind.YAML && text.lines().anyMatch(WrittenFiles::startsWithTag));
        // The system's own settings may carry the header, but have keys that user data lacks.
        kind = kind == Kind.CLOUD_CONFIG && file.name().startsWith("/etc/cloud/") ? Kind.YAML : kind;
        if (!unknown && !isTemplate && (EMBEDDED.contains(kind) || text.startsWith("#cloud-config"))) {
            context.check(file, kind);
        }
    }

    private static boolean startsWithTag(String line) {
        return line.stripLeading().startsWith("{%") || line.stripLeading().startsWith("{{");
    }

    private static String text(Node entry, String key) {
        return entry.get(key) instanceof ScalarNode scalar ? scalar.text() : "";
    }

    /** Null where the content is unknown, binary, or does not decode. */
    private static @Nullable SourceFile decode(ScalarNode content, String path, String encoding, CheckContext context) {
        context.budget().spendOnText(content.text().length());
        boolean tagged = "!!binary".equals(content.tag());
        boolean base64 = encoding.endsWith("b64") || encoding.endsWith("base64");
        boolean gzip = encoding.startsWith("gz");
        if (!tagged && !base64 && !gzip) {
            return content.asFile(path);
        }
        if (Placeholder.isIn(content.text())) {
            return null;
        }
        try {
            byte[] bytes = content.text().getBytes(StandardCharsets.UTF_8);
            bytes = tagged ? fromBase64(bytes) : bytes;
            bytes = base64 ? fromBase64(bytes) : bytes;
            String text = new String(gzip ? gunzip(bytes, context.budget()) : bytes, StandardCharsets.UTF_8);
            boolean binary = text.indexOf('\uFFFD') >= 0 || text.indexOf(0) >= 0;
            return binary ? null : SourceFile.derived(path, text, SourceMap.whole(text.length(), content.span()));
        } catch (IllegalArgumentException | IOException undecodable) {
            context.reporter()
                    .report(
                            CloudConfigUndecodable.RULE,
                            content,
                            "this content does not decode as " + (encoding.isEmpty() ? "base64" : encoding));
            return null;
        }
    }

    private static byte[] fromBase64(byte[] encoded) {
        return Base64.getDecoder().decode(new String(encoded, StandardCharsets.ISO_8859_1).replaceAll("\\s", ""));
    }

    /** Content that would unpack to more than a file may hold is left unchecked. */
    private static byte[] gunzip(byte[] packed, Budget budget) throws IOException {
        try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(packed))) {
            byte[] bytes = in.readNBytes((int) Math.min(Limit.FILE_BYTES.maximum(), Integer.MAX_VALUE - 8));
            budget.spendOnText(bytes.length);
            return in.read() < 0 ? bytes : new byte[0];
        }
    }
}
