package dev.stackc.source;

public final class FileEncoding {
    public static final Rule RULE = Rule.error("file/encoding", "Text that is not UTF-8.")
            .fixed()
            .wrong("motd.j2", "{{ '/w==' | b64decode }}\n")
            .right("motd.j2", "{{ '/w==' }}\n")
            .shownBy("render motd.j2");

    private FileEncoding() {}
}
