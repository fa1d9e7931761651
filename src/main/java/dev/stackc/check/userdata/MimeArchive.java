package dev.stackc.check.userdata;

import dev.stackc.check.Reporter;
import dev.stackc.check.userdata.rule.MimeStructure;
import dev.stackc.document.MimePart;
import dev.stackc.source.ByteOrderMark;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.MappedText;
import dev.stackc.source.Placeholder;
import dev.stackc.source.Provenance;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Takes multi-part user data apart, and reports what keeps cloud-init from finding a part. */
final class MimeArchive {
    private static final int SNIFFED_BYTES = 4096;
    private static final Pattern START =
            Pattern.compile("(?i)[\\s\\x{feff}]*+(?:From .*\\n)?(?:Content-Type|MIME-Version):");
    private static final Pattern PART_HEADER =
            Pattern.compile("(?im)^(.*)\\r?\\n[ \\t]*+Content-Type: *text/(?:x-shellscript|cloud-|jinja2|x-include)");

    private final Reporter reporter;
    private final Set<String> scriptNames = new HashSet<>();
    private final List<UserDataPart> parts = new ArrayList<>();

    private MimeArchive(Reporter reporter) {
        this.reporter = reporter;
    }

    static boolean isOne(String text) {
        return START.matcher(text).lookingAt();
    }

    /** @param repacked whether the cloud writes the parts into an archive of its own, whose headers are right */
    static List<UserDataPart> parts(SourceFile file, boolean repacked, Reporter reporter) {
        MimeArchive archive = new MimeArchive(reporter);
        String text = file.text();
        Span first =
                file.lineSpan(file.line(file.span(0, text.length()).stripped().start()));
        if (file.span(0, text.length()).stripped().start() > 0) {
            String what = ByteOrderMark.starts(text) ? "a byte-order mark" : "something";
            archive.report(first, what + " stands before the first header, so cloud-init finds no part", null);
            return List.of();
        }
        if (!repacked
                && !text.substring(0, Math.min(SNIFFED_BYTES, text.length()))
                        .toLowerCase(Locale.ROOT)
                        .contains("mime-version:")) {
            archive.report(
                    first,
                    "without the header MIME-Version, cloud-init does not take this for an archive",
                    "add the line MIME-Version: 1.0");
        }
        archive.collect(MimePart.parse(file), first);
        return archive.parts;
    }

    private void collect(MimePart part, Span outer) {
        Span type = Objects.requireNonNullElse(part.header("Content-Type"), outer);
        if (!part.type().startsWith("multipart/")) {
            leaf(part, type);
            return;
        }
        if (part.parts().isEmpty()) {
            if (!Placeholder.isIn(part.body().text())
                    || PART_HEADER.matcher(part.body().text()).find()) {
                boolean named = type.text().toLowerCase(Locale.ROOT).contains("boundary");
                report(
                        type,
                        (named ? "no line starts with -- and this boundary" : "this type names no boundary")
                                + ", so cloud-init finds no part",
                        type.file().text().indexOf('\n') < 0
                                ? "the lines end with CR alone; save the file with LF or CRLF"
                                : null);
            }
            return;
        }
        checkForLostPart(part.body(), "this line is not the boundary, so cloud-init passes over the part after it");
        for (MimePart inner : part.parts()) {
            collect(
                    inner,
                    inner.body().file().span(inner.body().start(), inner.body().start()));
        }
        Span epilogue = part.epilogue();
        Matcher lost = PART_HEADER.matcher("\n" + epilogue.text());
        if (lost.find()) {
            report(
                    epilogue.file().lineSpan(epilogue.line() - 1),
                    "this boundary closes the archive, so cloud-init passes over the parts after it",
                    "only the last boundary ends with --");
        }
    }

    private boolean checkForLostPart(Span text, String message) {
        Matcher lost = PART_HEADER.matcher(text.file().text()).region(text.start(), text.end());
        boolean found = lost.find() && !text.text().toLowerCase(Locale.ROOT).contains("multipart/");
        if (found) {
            report(
                    text.file().span(lost.start(1), lost.end(1)),
                    message,
                    "a boundary line is -- and the boundary, at the line's start");
        }
        return found;
    }

    private void leaf(MimePart part, Span type) {
        Span body = part.body();
        if (checkForLostPart(body, "this line is not the boundary, so what follows is more of the part before it")) {
            return;
        }
        checkHeaders(part);
        Span encoding = part.header("Content-Transfer-Encoding");
        if (encoding != null
                && encoding.text().equalsIgnoreCase("base64")
                && body.stripped().text().startsWith("#")) {
            report(encoding, "this part is plain text, and cloud-init will decode it as base64", "write 7bit");
            return;
        }
        byte[] decoded = part.decodedBody();
        MappedText text = new MappedText();
        if (decoded == null) {
            text.append(body);
        } else if (Placeholder.isIn(body.text()) || part.type().matches("application/.*(zip|compress).*")) {
            return;
        } else {
            text.append(
                    new String(decoded, StandardCharsets.UTF_8),
                    Provenance.madeBy(body.file().lineSpan(body.line())));
        }
        Span merge = part.header("Merge-Type") != null ? part.header("Merge-Type") : part.header("X-Merge-Type");
        parts.add(new UserDataPart(
                text.toFile(body.file().name()), part.type(), type, merge == null ? "" : merge.text()));
    }

    private void checkHeaders(MimePart part) {
        for (MimePart.Header header : part.headers()) {
            if (header.name().matches("[a-z_]+") && part.type().equals(UserDataPart.CLOUD_CONFIG)) {
                Span line = header.value().file().lineSpan(header.value().line());
                report(line, "this counts as a header, and not as cloud-config", "end the headers with an empty line");
                break;
            }
        }
        Span disposition = part.header("Content-Disposition");
        if (disposition != null
                && part.type().equals(UserDataPart.SCRIPT)
                && disposition.text().contains("filename=")
                && !scriptNames.add(disposition.text().replaceAll("(?s).*filename=|\"", ""))) {
            report(disposition, "an earlier script has this name, and cloud-init writes this one over it", null);
        }
    }

    private void report(Span place, String message, @Nullable String note) {
        reporter.report(Diagnostic.of(MimeStructure.RULE, place, message).note(note));
    }
}
