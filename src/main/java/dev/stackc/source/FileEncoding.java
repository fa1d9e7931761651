package dev.stackc.source;

public final class FileEncoding {
    public static final Rule RULE =
            Rule.error("file/encoding", "Text that is not UTF-8.").fixed();

    private FileEncoding() {}
}
