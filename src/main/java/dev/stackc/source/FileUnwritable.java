package dev.stackc.source;

public final class FileUnwritable {
    public static final Rule RULE = Rule.error("file/unwritable", "An output that cannot be written.")
            .fixed()
            .withoutExample("It needs a full disk, or a folder that cannot be written.");

    private FileUnwritable() {}
}
