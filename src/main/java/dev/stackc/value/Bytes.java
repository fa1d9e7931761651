package dev.stackc.value;

import dev.stackc.source.Fault;
import dev.stackc.source.Limit;
import dev.stackc.source.Unsupported;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Python's bytes, as {@code str.encode} gives them. */
public final class Bytes implements HostObject {
    private final byte[] content;

    private Bytes(byte[] content) {
        Limit.STRING.check(content.length);
        this.content = content;
    }

    public static Bytes encode(String text, String encoding) {
        Charset charset = charset(encoding);
        if (!charset.newEncoder().canEncode(text)) {
            throw Fault.evaluation("the string has a character that " + encoding + " cannot hold");
        }
        return new Bytes(text.getBytes(charset));
    }

    private static Charset charset(String encoding) {
        return switch (encoding.toLowerCase(Locale.ROOT).replace("-", "").replace("_", "")) {
            case "utf8" -> StandardCharsets.UTF_8;
            case "ascii", "usascii" -> StandardCharsets.US_ASCII;
            case "latin1", "iso88591" -> StandardCharsets.ISO_8859_1;
            case "utf16le" -> StandardCharsets.UTF_16LE;
            case "utf16be" -> StandardCharsets.UTF_16BE;
            default -> throw Unsupported.fault("the encoding must be utf-8, ascii, latin-1, utf-16-le or utf-16-be");
        };
    }

    @Override
    public int length() {
        return content.length;
    }

    private String decode(String encoding) {
        try {
            return charset(encoding)
                    .newDecoder()
                    .decode(ByteBuffer.wrap(content))
                    .toString();
        } catch (CharacterCodingException malformed) {
            throw Fault.evaluation("the bytes are not valid " + encoding);
        }
    }

    @Override
    public @Nullable Value attribute(String name) {
        return switch (name) {
            case "decode" ->
                new Callback(arguments ->
                        Str.of(decode(arguments.bind(name, "encoding").string("encoding", "utf-8"))));
            case "hex" ->
                new Callback(arguments -> {
                    arguments.bind(name);
                    return Str.of(HexFormat.of().formatHex(content));
                });
            default -> null;
        };
    }

    @Override
    public List<Value> iterate() {
        Limit.ITEMS.check(content.length);
        List<Value> numbers = new ArrayList<>(content.length);
        for (byte each : content) {
            numbers.add(Int.of(each & 0xff));
        }
        return numbers;
    }

    @Override
    public String typeName() {
        return "bytes";
    }

    @Override
    public boolean truthy() {
        return content.length > 0;
    }

    /** The text that Ansible writes for them; Python's own {@code str} gives the {@link #repr}. */
    @Override
    public String str() {
        return decode("utf-8");
    }

    @Override
    public String repr() {
        String quoted = Printing.quote(new String(content, StandardCharsets.ISO_8859_1));
        return "b" + Printing.ascii(quoted);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Bytes bytes && Arrays.equals(content, bytes.content);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(content);
    }
}
