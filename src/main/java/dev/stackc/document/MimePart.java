package dev.stackc.document;

import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import org.apache.james.mime4j.codec.Base64InputStream;
import org.apache.james.mime4j.codec.QuotedPrintableInputStream;
import org.jspecify.annotations.Nullable;

/**
 * A MIME message, or a part of one, with its places.
 *
 * @param body the content as it is encoded; of a multipart, the text before the first boundary
 * @param epilogue the text after a multipart's closing boundary
 */
public record MimePart(List<Header> headers, Span body, List<MimePart> parts, Span epilogue) {
    /** The value is stripped, and keeps the line breaks of a folded header. */
    public record Header(String name, Span value) {}

    /** Reads any text, as Python does: a line that is no header starts the body. */
    public static MimePart parse(SourceFile file) {
        return new MimeReader(file).read();
    }

    /** The value of the first header of that name, whatever its case. */
    public @Nullable Span header(String name) {
        for (Header header : headers) {
            if (header.name().equalsIgnoreCase(name)) {
                return header.value();
            }
        }
        return null;
    }

    /** Such as {@code text/plain}, in lower case. */
    public String type() {
        Span declared = header("Content-Type");
        String type = declared == null
                ? ""
                : declared.text().split(";", -1)[0].strip().toLowerCase(Locale.ROOT);
        return type.matches("[^/]*/[^/]*") ? type : "text/plain";
    }

    /** The body's bytes; null where it has no transfer encoding, and so is what it says. */
    public byte @Nullable [] decodedBody() {
        Span declared = header("Content-Transfer-Encoding");
        String encoding = declared == null ? "" : declared.text().toLowerCase(Locale.ROOT);
        if (!encoding.equals("base64") && !encoding.equals("quoted-printable")) {
            return null;
        }
        InputStream raw = new ByteArrayInputStream(body.text().getBytes(StandardCharsets.UTF_8));
        try (InputStream in =
                encoding.equals("base64") ? new Base64InputStream(raw) : new QuotedPrintableInputStream(raw)) {
            return in.readAllBytes();
        } catch (IOException undecodable) {
            return new byte[0];
        }
    }
}
