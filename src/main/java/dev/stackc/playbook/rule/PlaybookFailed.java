package dev.stackc.playbook.rule;

import dev.stackc.source.Rule;

public final class PlaybookFailed {
    public static final Rule RULE = Rule.error(
                    "playbook/failed",
                    "A task that would fail in Ansible, and that no `rescue` or `ignore_errors` handles: `fail`,"
                            + " `assert`, a wrong option, or a condition that is no boolean.")
            .fixed()
            .wrong("stackc.yaml", "stacks:\n  s: {playbook: site.yml}\n")
            .wrong("site.yml", "- hosts: localhost\n  vars: {count: 0}\n  tasks:\n    - assert: {that: count > 0}\n")
            .right("site.yml", "- hosts: localhost\n  vars: {count: 3}\n  tasks:\n    - assert: {that: count > 0}\n");

    private PlaybookFailed() {}
}
