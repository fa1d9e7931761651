package dev.stackc.source;

public final class FileUnreadable {
    public static final Rule RULE =
            Rule.error("file/unreadable", "A missing or unreadable file.").fixed();

    private FileUnreadable() {}
}
