package dev.stackc.compiler.packaging;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.time.LocalDateTime;
import java.util.HexFormat;
import java.util.Map;
import java.util.SortedMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.codec.digest.DigestUtils;

/** The bytes of a file, or the files of a zip. Its hash follows only names and bytes, so no clock or compressor changes it. */
public final class Content {
    private static final LocalDateTime FIXED_TIME = LocalDateTime.of(1980, 2, 1, 0, 0);
    private static final int END_RECORD = 22;
    private static final int DIRECTORY_HEADER = 46;
    private static final byte UNIX = 3;

    /** Every file is executable, as a custom runtime needs, so that no checkout's modes change the zip. */
    private static final int MODE = 0100755;

    private final String name;
    private final SortedMap<String, byte[]> files;
    private final boolean zips;
    private final String hash;

    /** Without {@code zips}, there is one file. */
    Content(String name, SortedMap<String, byte[]> files, boolean zips) {
        this.name = name.replaceAll("[^A-Za-z0-9_.-]", "_") + (zips ? ".zip" : "");
        this.files = files;
        this.zips = zips;
        MessageDigest digest = DigestUtils.getSha256Digest();
        files.forEach((path, bytes) -> {
            digest.update((zips ? path + "\0" + bytes.length + "\0" : "").getBytes(StandardCharsets.UTF_8));
            digest.update(bytes);
        });
        this.hash = HexFormat.of().formatHex(digest.digest());
    }

    /** SHA-256. */
    public String hash() {
        return hash;
    }

    /** Its key in the bucket. */
    public String key() {
        return "stackc/" + hash + "/" + name;
    }

    public byte[] bytes() {
        if (!zips) {
            return files.values().iterator().next();
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                ZipEntry entry = new ZipEntry(file.getKey());
                entry.setTimeLocal(FIXED_TIME);
                zip.putNextEntry(entry);
                zip.write(file.getValue());
            }
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return withModes(bytes.toByteArray());
    }

    /** The JDK's writer has no way to set a mode, which stands in each header of the central directory. */
    private byte[] withModes(byte[] zip) {
        ByteBuffer buffer = ByteBuffer.wrap(zip).order(ByteOrder.LITTLE_ENDIAN);
        int header = buffer.getInt(zip.length - END_RECORD + 16);
        for (int i = 0; i < files.size(); i++) {
            buffer.put(header + 5, UNIX).putInt(header + 38, MODE << 16);
            header += DIRECTORY_HEADER
                    + buffer.getChar(header + 28)
                    + buffer.getChar(header + 30)
                    + buffer.getChar(header + 32);
        }
        return zip;
    }
}
