package dev.stackc.stack;

import dev.stackc.document.ScalarNode;
import dev.stackc.source.Fault;
import dev.stackc.source.Placeholder;
import dev.stackc.source.SourceFile;
import org.jspecify.annotations.Nullable;

/**
 * One mention of a file that is sent with a template, whatever the conditions say.
 *
 * @param name the path as it is written in {@code from}
 * @param file null where it is remote or not at hand
 */
public record Attachment(
        SourceFile from, ScalarNode name, @Nullable SourceFile file, boolean isTemplate) {
    /** A fault is left to the checks and to {@code deploy}, which report it in their own words. */
    public static Attachment find(SourceFile from, ScalarNode name, boolean isTemplate, FileLookup files) {
        try {
            return new Attachment(from, name, lookUp(from, name.text(), files), isTemplate);
        } catch (Fault notAtHand) {
            return new Attachment(from, name, null, isTemplate);
        }
    }

    /** Null where the file is remote, or its name is not known. */
    public static @Nullable SourceFile lookUp(SourceFile from, String path, FileLookup files) {
        String local = path.startsWith("file:///") ? path.substring("file://".length()) : path;
        return local.contains("://") || Placeholder.isIn(local) ? null : files.find(from, local);
    }
}
