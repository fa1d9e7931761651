package dev.stackc.filter.ansible;

import dev.stackc.crypto.Digests;
import dev.stackc.filter.Call;
import dev.stackc.filter.Family;
import dev.stackc.filter.Signatures;
import dev.stackc.filter.encoding.Base64Text;
import dev.stackc.filter.encoding.TextCodec;
import dev.stackc.source.Fault;
import dev.stackc.source.Placeholder;
import dev.stackc.value.Bytes;
import dev.stackc.value.Numeric;
import dev.stackc.value.Parameters;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.List;

/** Filters that encode and hash. */
final class EncodingFilters implements Family {
    private static final Signatures SIGNATURES = new Signatures(
            "b64encode(encoding, urlsafe)",
            "b64decode(encoding, urlsafe)",
            "hash(hashtype)",
            "md5",
            "sha1",
            "checksum",
            "to_uuid(namespace)");
    private static final String ANSIBLE_NAMESPACE = "361E6D51-FAEC-444A-9079-341386DA8E2E";

    @Override
    public Signatures signatures() {
        return SIGNATURES;
    }

    @Override
    public Value call(Call call) {
        return switch (call.name()) {
            case "b64encode", "b64decode" -> base64(call);
            case "hash" -> digest(call.bind().string("hashtype", "sha1"), call.input());
            case "md5" -> digest("md5", call.sole());
            case "sha1", "checksum" -> digest("sha1", call.sole());
            case "to_uuid" -> uuid(call);
            default -> throw call.unanswered();
        };
    }

    private static Value base64(Call call) {
        Parameters given = call.bind();
        Charset charset = given.has("encoding") ? TextCodec.named(given.string("encoding")) : StandardCharsets.UTF_8;
        boolean urlSafe = given.flag("urlsafe", false);
        if (call.name().equals("b64encode")) {
            return Str.of(Base64Text.encode(bytes(call.input(), charset), urlSafe));
        }
        String text = call.input().str();
        if (text.startsWith(Placeholder.STAND_IN)) {
            // A secret's stand-in is no Base64, and stands for the decoded secret as well.
            return Str.of(text);
        }
        return Str.of(TextCodec.decode(Base64Text.decode(text, urlSafe), charset));
    }

    private static byte[] bytes(Value value, Charset charset) {
        if (!(value instanceof Bytes)) {
            return TextCodec.encode(value.str(), charset);
        }
        List<Value> numbers = value.iterate();
        byte[] bytes = new byte[numbers.size()];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = (byte) ((Numeric) numbers.get(i)).toInt();
        }
        return bytes;
    }

    private static Value digest(String algorithm, Value data) {
        return Str.of(HexFormat.of().formatHex(Digests.of(algorithm, bytes(data, StandardCharsets.UTF_8))));
    }

    /** A name-based UUID of version 5. */
    private static Value uuid(Call call) {
        String namespace = call.bind().string("namespace", ANSIBLE_NAMESPACE).replaceAll("urn:|uuid:|[-{}]", "");
        if (!namespace.matches("\\p{XDigit}{32}")) {
            throw Fault.evaluation("the namespace of to_uuid must be a UUID");
        }
        return Str.of(
                Digests.nameBasedUuid(namespace, TextCodec.utf8(call.input().str())));
    }
}
