package dev.stackc.check.review;

import dev.stackc.source.Rule;

public final class DiffRefused {
    public static final Rule RULE = Rule.warning(
                    "diff/refused",
                    "A change that Heat fails instead of replacing the resource: an immutable property, or another `external_id`.")
            .wrong("new.yaml", """
            heat_template_version: 2018-08-31
            resources:
              net: {type: OS::Neutron::Net, external_id: two}
            """)
            .wrong("old.yaml", """
            heat_template_version: 2018-08-31
            resources:
              net: {type: OS::Neutron::Net, external_id: one}
            """)
            .right("new.yaml", """
            heat_template_version: 2018-08-31
            resources:
              other: {type: OS::Neutron::Net, external_id: two}
            """)
            .shownBy("diff old.yaml new.yaml");

    private DiffRefused() {}
}
