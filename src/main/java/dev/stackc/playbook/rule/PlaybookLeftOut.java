package dev.stackc.playbook.rule;

import dev.stackc.source.Rule;

public final class PlaybookLeftOut {
    public static final Rule RULE = Rule.warning(
                    "playbook/left-out",
                    "Something that the outputs leave out: a binary file, a copy of a file on the host, a `rescue` that"
                            + " only a module's failure would start, or a `vars_files` entry that Ansible skips.")
            .wrong("stackc.yaml", "stacks:\n  s: {playbook: site.yml}\n")
            .wrong(
                    "site.yml",
                    "- hosts: localhost\n  tasks:\n    - copy: {src: /etc/issue, dest: /etc/motd, remote_src: true}\n")
            .right("site.yml", "- hosts: localhost\n  tasks:\n    - copy: {content: hello, dest: /etc/motd}\n");

    private PlaybookLeftOut() {}
}
