package dev.stackc.playbook.rule;

import dev.stackc.source.Rule;

public final class PlaybookEditedOutput {
    public static final Rule RULE = Rule.warning(
                    "playbook/edited-output",
                    "A task such as `lineinfile` changes or removes a file that the play wrote. The output stays as it"
                            + " was written.")
            .wrong("stackc.yaml", "stacks:\n  s: {playbook: site.yml}\n")
            .wrong("site.yml", """
                    - hosts: localhost
                      tasks:
                        - copy: {content: "one\\n", dest: /etc/motd}
                        - lineinfile: {path: /etc/motd, line: two}
                    """)
            .right(
                    "site.yml",
                    "- hosts: localhost\n  tasks:\n    - copy: {content: \"one\\ntwo\\n\", dest: /etc/motd}\n");

    private PlaybookEditedOutput() {}
}
