package dev.stackc.filter.encoding;

import dev.stackc.source.Fault;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;
import java.util.Locale;

/**
 * Converts between text and bytes as Python does with {@code surrogateescape}: a byte that is no text becomes a lone
 * surrogate and later the same byte again, so binary data survives {@code b64decode | b64encode}.
 */
public final class TextCodec {
    private static final int ESCAPES = 0xDC00;

    private TextCodec() {}

    /** The charset for one of Python's names. */
    public static Charset named(String name) {
        String plain = name.toLowerCase(Locale.ROOT).replaceAll("[-_ ]", "");
        try {
            return switch (plain) {
                case "utf8", "u8", "utf" -> StandardCharsets.UTF_8;
                case "latin1", "latin" -> StandardCharsets.ISO_8859_1;
                case "utf16" -> Charset.forName("x-UTF-16LE-BOM");
                case "utf32" -> Charset.forName("X-UTF-32LE-BOM");
                case "utf16le", "utf16be", "utf32le", "utf32be" -> Charset.forName("UTF-" + plain.substring(3));
                default -> Charset.forName(Charset.isSupported(name) ? name : name.replace('_', '-'));
            };
        } catch (IllegalArgumentException unknown) {
            throw Fault.evaluation("there is no encoding \"" + name + "\"");
        }
    }

    public static byte[] utf8(String text) {
        return encode(text, StandardCharsets.UTF_8);
    }

    public static byte[] encode(String text, Charset charset) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        int start = 0;
        for (int i = 0; i < text.length(); i += Character.charCount(text.codePointAt(i))) {
            int escaped = text.codePointAt(i) - ESCAPES;
            if (escaped >= 0x80 && escaped <= 0xFF) {
                out.writeBytes(strictly(text.substring(start, i), charset));
                out.write(escaped);
                start = i + 1;
            }
        }
        out.writeBytes(strictly(text.substring(start), charset));
        return out.toByteArray();
    }

    private static byte[] strictly(String text, Charset charset) {
        try {
            ByteBuffer encoded = charset.newEncoder().encode(CharBuffer.wrap(text));
            byte[] bytes = new byte[encoded.remaining()];
            encoded.get(bytes);
            return bytes;
        } catch (CharacterCodingException | UnsupportedOperationException unmappable) {
            throw Fault.evaluation("the text has a character that " + charset.name() + " cannot encode");
        }
    }

    public static String decode(byte[] bytes, Charset charset) {
        CharsetDecoder decoder = charset.newDecoder();
        ByteBuffer in = ByteBuffer.wrap(bytes);
        CharBuffer out = CharBuffer.allocate(bytes.length * 2);
        for (CoderResult result = decoder.decode(in, out, true);
                result.isError();
                result = decoder.decode(in, out, true)) {
            int stray = in.get() & 0xFF;
            if (stray < 0x80) {
                throw Fault.evaluation("the bytes are not " + charset.name() + " text");
            }
            out.put((char) (ESCAPES + stray));
        }
        return out.flip().toString();
    }
}
