package dev.stackc.template.terraform.function;

import dev.stackc.source.Limit;
import dev.stackc.source.Unsupported;
import dev.stackc.template.terraform.data.Hcl;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLEncoder;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.HexFormat;
import java.util.zip.GZIPInputStream;

/** The encoding functions. */
final class EncodingFunctions {
    static final String NAMES = " base64decode base64encode base64gunzip base64gzip csvdecode jsondecode jsonencode "
            + "textdecodebase64 textencodebase64 urldecode urlencode yamldecode yamlencode ";

    private EncodingFunctions() {}

    static Hcl call(Args args) {
        return switch (args.name()) {
            case "base64encode" -> base64(args.soleText().getBytes(StandardCharsets.UTF_8));
            case "base64decode" -> decode(args, fromBase64(args.exactly(1)), StandardCharsets.UTF_8);
            case "base64gunzip" -> decode(args, gunzip(args.exactly(1)), StandardCharsets.UTF_8);
            case "base64gzip" -> base64(gzip(args));
            case "textencodebase64" -> base64(encode(args.exactly(2)));
            case "textdecodebase64" -> decode(args, fromBase64(args.exactly(2)), charset(args));
            case "urlencode" ->
                Hcl.of(URLEncoder.encode(args.soleText(), StandardCharsets.UTF_8)
                        .replace("*", "%2A")
                        .replace("%7E", "~"));
            case "urldecode" -> urlDecode(args);
            case "jsonencode" -> Hcl.of(JsonCodec.encode(args.exactly(1).nullable(0)));
            case "yamlencode" -> Hcl.of(YamlEncoder.encode(args.exactly(1).nullable(0)));
            case "jsondecode" -> JsonCodec.decode(args);
            case "yamldecode" -> YamlDecoder.decode(args);
            case "csvdecode" -> CsvDecoder.decode(args);
            default -> throw args.unanswered();
        };
    }

    private static Hcl base64(byte[] bytes) {
        return Hcl.of(Base64.getEncoder().encodeToString(bytes));
    }

    /** Go skips line breaks, and insists on padding. */
    private static byte[] fromBase64(Args args) {
        String text = args.text(0).replace("\r", "").replace("\n", "");
        if (text.length() % 4 != 0) {
            throw args.wrong(0, "is not Base64 with padding");
        }
        try {
            return Base64.getDecoder().decode(text);
        } catch (IllegalArgumentException malformed) {
            throw args.wrong(0, "is not Base64");
        }
    }

    private static byte[] gzip(Args args) {
        byte[] bytes = args.soleText().getBytes(StandardCharsets.UTF_8);
        if (bytes.length > GoGzip.LONGEST_INPUT) {
            throw Unsupported.fault("stackc implements base64gzip for at most " + GoGzip.LONGEST_INPUT + " bytes")
                    .note("compress the text beforehand, and read it with filebase64");
        }
        args.spend(10_000 + bytes.length * 20L);
        return GoGzip.compress(bytes);
    }

    private static byte[] gunzip(Args args) {
        try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(fromBase64(args)))) {
            byte[] bytes = in.readNBytes((int) Math.min(Integer.MAX_VALUE - 8, Limit.STRING.maximum()) + 1);
            Limit.STRING.check(bytes.length);
            return bytes;
        } catch (IOException damaged) {
            throw args.wrong(0, "holds no whole gzip stream");
        }
    }

    private static Charset charset(Args args) {
        try {
            return Charset.forName(args.text(1));
        } catch (IllegalArgumentException unknown) {
            throw args.wrong(1, "is no known encoding");
        }
    }

    private static byte[] encode(Args args) {
        try {
            ByteBuffer encoded = charset(args).newEncoder().encode(CharBuffer.wrap(args.text(0)));
            byte[] bytes = new byte[encoded.remaining()];
            encoded.get(bytes);
            return bytes;
        } catch (CharacterCodingException | UnsupportedOperationException unfit) {
            throw args.wrong(0, "has characters that the encoding lacks");
        }
    }

    private static Hcl decode(Args args, byte[] bytes, Charset charset) {
        try {
            return Hcl.of(charset.newDecoder().decode(ByteBuffer.wrap(bytes)).toString());
        } catch (CharacterCodingException unfit) {
            throw args.wrong(0, "does not decode to " + charset.name() + " text");
        }
    }

    private static Hcl urlDecode(Args args) {
        byte[] text = args.soleText().getBytes(StandardCharsets.UTF_8);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        int at = 0;
        while (at < text.length) {
            byte next = text[at++];
            if (next != '%') {
                out.write(next == '+' ? ' ' : next);
            } else if (at + 1 < text.length && HexFormat.isHexDigit(text[at]) && HexFormat.isHexDigit(text[at + 1])) {
                out.write(HexFormat.fromHexDigit(text[at]) * 16 + HexFormat.fromHexDigit(text[at + 1]));
                at += 2;
            } else {
                throw args.wrong(0, "has a % without two hexadecimal digits");
            }
        }
        return decode(args, out.toByteArray(), StandardCharsets.UTF_8);
    }
}
