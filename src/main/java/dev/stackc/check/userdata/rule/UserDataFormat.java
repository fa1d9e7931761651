package dev.stackc.check.userdata.rule;

import dev.stackc.source.Rule;

public final class UserDataFormat {
    public static final Rule RULE = Rule.warning(
                    "heat/user-data-format",
                    "Cloud-config, a MIME archive or a config resource as user data in the default format, which cloud-init does not"
                            + " read.")
            .wrong("stack.yaml", """
                    heat_template_version: 2018-08-31
                    resources:
                      web:
                        type: OS::Nova::Server
                        properties:
                          flavor: small
                          image: debian
                          networks: [{network: private}]
                          user_data: |
                            #cloud-config
                            packages: [nginx]
                    """)
            .right("stack.yaml", """
                    heat_template_version: 2018-08-31
                    resources:
                      web:
                        type: OS::Nova::Server
                        properties:
                          flavor: small
                          image: debian
                          networks: [{network: private}]
                          user_data_format: RAW
                          user_data: |
                            #cloud-config
                            packages: [nginx]
                    """);

    private UserDataFormat() {}
}
