package dev.stackc.playbook.rule;

import dev.stackc.source.Rule;

public final class PlaybookUnknown {
    public static final Rule RULE = Rule.error(
                    "playbook/unknown",
                    "A fact, or the result of a module that stackc does not run, reaches an output or decides whether"
                            + " one is written. Set the variable with `-e` or in one of the stack's variable files.")
            .fixed()
            .wrong("stackc.yaml", "stacks:\n  s: {playbook: site.yml, vars: [values.yml]}\n")
            .wrong(
                    "site.yml",
                    "- hosts: localhost\n  tasks:\n    - copy: {content: \"{{ ansible_fqdn }}\", dest: /etc/mailname}\n")
            .wrong("values.yml", "{}\n")
            .right("values.yml", "ansible_fqdn: mail.example.org\n");

    private PlaybookUnknown() {}
}
