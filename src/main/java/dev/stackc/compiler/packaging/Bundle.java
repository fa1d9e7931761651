package dev.stackc.compiler.packaging;

import dev.stackc.document.ScalarNode;
import dev.stackc.source.SourceFile;
import dev.stackc.value.Dict;
import dev.stackc.value.Str;
import dev.stackc.value.Value;

/**
 * One local file or folder that a template names, and that goes to S3.
 *
 * @param path where {@code template} names it
 */
public record Bundle(SourceFile template, ScalarNode path, Link link, Content content) {
    /** The form in which a property takes an object of S3. */
    public enum Link {
        URL,
        S3_FIELDS,
        FIELDS
    }

    /** What takes the place of the path. */
    public Value linkIn(String bucket) {
        String prefix = link == Link.S3_FIELDS ? "S3" : "";
        return link == Link.URL
                ? Str.of("s3://" + bucket + "/" + content.key())
                : Dict.of(prefix + "Bucket", Str.of(bucket)).with(prefix + "Key", Str.of(content.key()));
    }
}
