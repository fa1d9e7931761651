package dev.stackc.review.baseline;

import dev.stackc.compiler.Placement;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Span;
import java.nio.charset.StandardCharsets;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.regex.Pattern;
import java.util.zip.CRC32;

/**
 * What a finding is, apart from the line that it stands on.
 *
 * @param at the path of keys in the document; or else a digest of the line, whose text may be secret
 */
record FindingKey(String target, String file, String rule, String at, String message) {
    static final Comparator<FindingKey> ORDER = Comparator.comparing(FindingKey::target)
            .thenComparing(FindingKey::file)
            .thenComparing(FindingKey::rule)
            .thenComparing(FindingKey::at)
            .thenComparing(FindingKey::message);

    private static final Pattern LINE_NUMBER = Pattern.compile("(\\bline |\\.[A-Za-z]\\w{0,7}:)\\d+(:\\d+)?");

    static FindingKey of(String target, Diagnostic finding) {
        Span span = finding.span() == null ? null : finding.span().origin();
        String path = Placement.documentPath(finding);
        return new FindingKey(
                target,
                span == null ? "" : span.file().name(),
                finding.rule(),
                // An item keeps its entry when another is put before it.
                path != null ? path.replaceAll("\\[\\d+]", "[]") : span == null ? "" : digest(span),
                LINE_NUMBER.matcher(finding.message()).replaceAll("$1N"));
    }

    private static String digest(Span span) {
        CRC32 sum = new CRC32();
        sum.update(span.file().lineSpan(span.line()).stripped().text().getBytes(StandardCharsets.UTF_8));
        return "#" + HexFormat.of().toHexDigits((int) sum.getValue());
    }
}
