package dev.stackc.source;

public final class FileUnreadable {
    public static final Rule RULE = Rule.error("file/unreadable", "A missing or unreadable file.")
            .fixed()
            .wrong("stackc.yaml", """
                    stacks:
                      web:
                        files: {motd: mtod.j2}
                    """)
            .wrong("motd.j2", "Welcome\n")
            .right("stackc.yaml", """
                    stacks:
                      web:
                        files: {motd: motd.j2}
                    """);

    private FileUnreadable() {}
}
