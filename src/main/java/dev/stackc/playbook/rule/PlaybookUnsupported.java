package dev.stackc.playbook.rule;

import dev.stackc.source.Rule;

public final class PlaybookUnsupported {
    public static final Rule RULE = Rule.error(
                    "playbook/unsupported",
                    "A keyword, option or setting that could change a file, and that stackc does not implement.")
            .fixed()
            .wrong("stackc.yaml", "stacks:\n  s: {playbook: site.yml}\n")
            .wrong("site.yml", "- hosts: localhost\n  tasks:\n    - copy: {content: hello, dest: /etc/motd}\n")
            .wrong("ansible.cfg", "[defaults]\nplaybook_vars_root = all\n")
            .right("ansible.cfg", "[defaults]\nplaybook_vars_root = top\n");

    private PlaybookUnsupported() {}
}
