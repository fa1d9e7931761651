package dev.stackc.playbook.rule;

import dev.stackc.source.Rule;

public final class PlaybookInvalid {
    public static final Rule RULE = Rule.error("playbook/invalid", "A play, role or task that Ansible refuses to load.")
            .fixed()
            .wrong("stackc.yaml", "stacks:\n  s: {playbook: site.yml}\n")
            .wrong("site.yml", "- hosts: localhost\n  task:\n    - copy: {content: hello, dest: /etc/motd}\n")
            .right("site.yml", "- hosts: localhost\n  tasks:\n    - copy: {content: hello, dest: /etc/motd}\n");

    private PlaybookInvalid() {}
}
