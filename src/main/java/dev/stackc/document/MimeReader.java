package dev.stackc.document;

import dev.stackc.source.Fault;
import dev.stackc.source.Limit;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.apache.james.mime4j.MimeException;
import org.apache.james.mime4j.io.MaxHeaderLengthLimitException;
import org.apache.james.mime4j.stream.EntityState;
import org.apache.james.mime4j.stream.MimeConfig;
import org.apache.james.mime4j.stream.MimeTokenStream;
import org.apache.james.mime4j.stream.RecursionMode;
import org.apache.james.mime4j.util.ContentUtil;

/** Gives places to Mime4j's tokens, by finding each in the text after the one before it. */
final class MimeReader {
    private static final int MOST_MENDS = 8;

    /** Mime4j's time grows with the square of a header's parameters, so one header may take only part of the limit. */
    private static final int HEADERS_IN_THE_LIMIT = 20;

    private final SourceFile file;

    /** A byte for each character, so that offsets carry over. */
    private final String ascii;

    private final MimeTokenStream tokens = new MimeTokenStream(MimeConfig.copy(MimeConfig.PERMISSIVE)
            .setMalformedHeaderStartsBody(true)
            .setMaxContentLen(-1)
            .setMaxHeaderLen((int) Math.min(Limit.ITEMS.maximum() / HEADERS_IN_THE_LIMIT, Integer.MAX_VALUE))
            .build());
    private int at;
    private long headerCharacters;

    MimeReader(SourceFile file) {
        this.file = file;
        char[] characters = file.text().toCharArray();
        for (int i = 0; i < characters.length; i++) {
            characters[i] = characters[i] < 128 ? characters[i] : '?';
        }
        this.ascii = new String(characters);
    }

    MimePart read() {
        // Python writes, and passes over, a mailbox's first line.
        int start = ascii.startsWith("From ") ? ascii.indexOf('\n') + 1 : 0;
        StringBuilder message = new StringBuilder(ascii);
        tokens.setRecursionMode(RecursionMode.M_NO_RECURSE);
        for (int added = 0; added < MOST_MENDS; added++) {
            at = start;
            headerCharacters = 0;
            tokens.parse(new ByteArrayInputStream(message.substring(start).getBytes(StandardCharsets.US_ASCII)));
            try {
                return part(1);
            } catch (IllegalStateException headersRunOn) {
                // Mime4j fails where a multipart's headers lack their empty line, and Python reads on.
                message.insert(Math.max(at, ascii.indexOf('\n', at)) + added, '\n');
            } catch (MaxHeaderLengthLimitException tooLong) {
                throw tooManyHeaders();
            } catch (IOException | MimeException unreadable) {
                break;
            }
        }
        Span whole = file.span(0, ascii.length());
        return new MimePart(List.of(), whole, List.of(), file.span(whole.end(), whole.end()));
    }

    private MimePart part(int depth) throws IOException, MimeException {
        Limit.NESTING.check(depth);
        List<MimePart.Header> headers = new ArrayList<>();
        List<MimePart> parts = new ArrayList<>();
        Span body = file.span(at, at);
        Span epilogue = body;
        for (EntityState state = tokens.next(); !ends(state); state = tokens.next()) {
            switch (state) {
                case T_FIELD -> {
                    headerCharacters += tokens.getField().getRaw().length();
                    if (headerCharacters > Limit.ITEMS.maximum()) {
                        throw tooManyHeaders();
                    }
                    Span field = find(ContentUtil.decode(tokens.getField().getRaw()));
                    Span value = file.span(field.start() + field.text().indexOf(':') + 1, field.end());
                    headers.add(new MimePart.Header(tokens.getField().getName(), value.stripped()));
                }
                case T_BODY, T_PREAMBLE -> body = find(tokens.getInputStream());
                case T_EPILOGUE -> epilogue = find(tokens.getInputStream());
                case T_START_BODYPART -> {
                    // Past the boundary, which a short body could be mistaken for a piece of.
                    at = Math.max(at, ascii.indexOf('\n', Math.max(at, ascii.indexOf("--", at))));
                    parts.add(part(depth + 1));
                }
                default -> {}
            }
        }
        return new MimePart(List.copyOf(headers), body, List.copyOf(parts), epilogue);
    }

    /** Mime4j makes several objects of each parameter of a header. */
    private Fault tooManyHeaders() {
        return Limit.ITEMS
                .exceeded()
                .orAt(file.span(at, at))
                .note("each character of a MIME header counts as one, and one header may have a twentieth of them");
    }

    private static boolean ends(EntityState state) {
        return state == EntityState.T_END_BODYPART
                || state == EntityState.T_END_MESSAGE
                || state == EntityState.T_END_OF_STREAM;
    }

    private Span find(InputStream content) throws IOException {
        return find(new String(content.readAllBytes(), StandardCharsets.US_ASCII));
    }

    private Span find(String piece) {
        int start = ascii.indexOf(piece, at);
        if (start < 0) {
            return file.span(at, at);
        }
        at = start + piece.length();
        return file.span(start, at);
    }
}
