package dev.stackc.source;

public final class OutsideConfinement {
    public static final Rule RULE = Rule.error(
                    "confinement",
                    "A read outside the project. A file test such as `exists` answers false instead, with a warning.")
            .fixed()
            .wrong("stackc.yaml", """
                    stacks:
                      web:
                        files: {motd: motd.j2}
                    """)
            .wrong("motd.j2", "{{ lookup('file', '../banner.txt') }}\n")
            .wrong("banner.txt", "Welcome\n")
            .right("motd.j2", "{{ lookup('file', 'banner.txt') }}\n");

    private OutsideConfinement() {}
}
