package dev.stackc.check.cloudconfig.rule;

import dev.stackc.source.Rule;

public final class CloudConfigInstanceTemplate {
    public static final Rule RULE = Rule.warning(
                    "cloud-config/instance-template",
                    "Instance data without the first line `## template: jinja`; or, with it, Jinja that does not"
                            + " parse, a name that is no instance data, or a result that is no YAML.")
            .wrong("user-data", """
                    #cloud-config
                    fqdn: "{{ v1.local_hostname }}.example.org"
                    """)
            .right("user-data", """
                    ## template: jinja
                    #cloud-config
                    fqdn: "{{ v1.local_hostname }}.example.org"
                    """);

    private CloudConfigInstanceTemplate() {}
}
