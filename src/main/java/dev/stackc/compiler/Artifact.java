package dev.stackc.compiler;

import dev.stackc.check.Kind;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Stable;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/**
 * One rendered file.
 *
 * @param content the text with its source map; its name is the path below the target's folder
 * @param mode the permission bits that the project asks for, if any
 * @param secret whether a secret, or a secret's stand-in, went into it
 */
@Stable
public record Artifact(
        SourceFile content, Kind kind, @Nullable Integer mode, boolean secret) {
    public String path() {
        return content.name();
    }

    public String text() {
        return content.text();
    }

    public byte[] bytes() {
        return text().getBytes(StandardCharsets.UTF_8);
    }
}
