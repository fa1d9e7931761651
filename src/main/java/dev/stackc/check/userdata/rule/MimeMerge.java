package dev.stackc.check.userdata.rule;

import dev.stackc.source.Rule;

public final class MimeMerge {
    public static final Rule RULE = Rule.warning(
                    "mime/merge",
                    "A list or mapping of one cloud-config part that is lost when another is merged with it.")
            .wrong("user-data", """
                    Content-Type: multipart/mixed; boundary=PART
                    MIME-Version: 1.0

                    --PART
                    Content-Type: text/cloud-config

                    packages: [git]
                    --PART
                    Content-Type: text/cloud-config

                    packages: [nginx]
                    --PART--
                    """)
            .right("user-data", """
                    Content-Type: multipart/mixed; boundary=PART
                    MIME-Version: 1.0

                    --PART
                    Content-Type: text/cloud-config

                    packages: [git]
                    --PART
                    Content-Type: text/cloud-config

                    merge_how: list(append)+dict(no_replace,recurse_list)
                    packages: [nginx]
                    --PART--
                    """);

    private MimeMerge() {}
}
