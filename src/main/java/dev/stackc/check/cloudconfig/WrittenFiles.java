package dev.stackc.check.cloudconfig;

import dev.stackc.check.CheckContext;
import dev.stackc.check.Kind;
import dev.stackc.check.KindDetection;
import dev.stackc.check.cloudconfig.rule.CloudConfigUndecodable;
import dev.stackc.check.script.ScriptCheck;
import dev.stackc.check.script.rule.ScriptDamaged;
import dev.stackc.document.Document;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.source.Budget;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Limit;
import dev.stackc.source.MappedText;
import dev.stackc.source.Placeholder;
import dev.stackc.source.Provenance;
import dev.stackc.source.SourceFile;
import dev.stackc.source.SourceMap;
import dev.stackc.stack.Truth;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;

/** Checks the contents of {@code write_files} as documents of their own. */
final class WrittenFiles {
    private static final Set<Kind> EMBEDDED =
            Set.of(Kind.INVENTORY, Kind.EC2_INI, Kind.INI, Kind.JSON, Kind.XML, Kind.YAML);

    private static final Pattern MARKER =
            Pattern.compile("(?<![^\\s\\[,:])(?:%%?[\\w.-]++%%?|@@?[\\w.-]++@@?|\\$\\{\\w++}|\\$[A-Za-z_]\\w*+\\$?)");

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
                    embedded(decoded, entry, context);
                }
            }
        }
    }

    /** Unknown where the mode cannot be read here. */
    static Truth isExecutable(Node entry) {
        Node mode = entry.get("permissions");
        if (mode == null || !text(entry, "permissions").matches("0[0-7]{3}|0?o?[0-7]{3,4}") || mode.string() == null) {
            return mode == null ? Truth.FALSE : Truth.UNKNOWN;
        }
        return Truth.of(mode.string().matches(".*[1357].{0,2}"));
    }

    private static void embedded(SourceFile file, Node entry, CheckContext context) {
        String text = file.text();
        Kind kind = KindDetection.detect(file.name(), text);
        kind = kind == Kind.NETWORK_CONFIG ? Kind.YAML : kind;
        boolean unknown = Placeholder.isIn(text) && text.strip().indexOf('\n') < 0 && !Document.looksLikeJson(text);
        boolean isTemplate = file.name().endsWith(".j2")
                || file.name().endsWith(".tmpl")
                || file.name().contains("/templates/")
                || (kind == Kind.YAML && text.lines().anyMatch(WrittenFiles::startsWithTag));
        // The system's own settings may carry the header, but have keys that user data lacks.
        kind = kind == Kind.CLOUD_CONFIG && file.name().startsWith("/etc/cloud/") ? Kind.YAML : kind;
        if (unknown || isTemplate) {
            return;
        }
        if (EMBEDDED.contains(kind) || text.startsWith("#cloud-config")) {
            context.check(kind == Kind.YAML || kind == Kind.JSON ? withMarkersUnknown(file) : file, kind);
        } else if (isExecutable(entry) == Truth.TRUE && text.stripLeading().startsWith("#!")) {
            ScriptCheck.executable(file, context.reporter());
        } else if (text.stripLeading().startsWith("#!")) {
            ScriptCheck.byItsFirstLine(file, context.reporter());
        }
        if (text.startsWith("IyEvYmlu") && entry.get("encoding") == null) {
            context.reporter()
                    .report(Diagnostic.of(
                                    ScriptDamaged.RULE,
                                    file.firstLine(),
                                    "this script is in base64, and is written as it is")
                            .note("add encoding: b64"));
        }
    }

    /** A value such as {@code %PORT%} is there to be replaced, by {@code str_replace} or by a command. */
    private static SourceFile withMarkersUnknown(SourceFile file) {
        Matcher marker = MARKER.matcher(file.text());
        MappedText text = new MappedText();
        int done = 0;
        while (marker.find()) {
            text.append(file.span(done, marker.start()));
            text.append(Placeholder.UNKNOWN, Provenance.madeBy(file.span(marker.start(), marker.end())));
            done = marker.end();
        }
        text.append(file.span(done, file.text().length()));
        return done == 0 ? file : text.toFile(file.name());
    }

    private static boolean startsWithTag(String line) {
        return line.stripLeading().startsWith("{%") || line.stripLeading().startsWith("{{");
    }

    static String text(Node entry, String key) {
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
