package dev.stackc.check.userdata.rule;

import dev.stackc.source.Rule;

public final class MimePartType {
    public static final Rule RULE = Rule.warning(
                    "mime/part-type",
                    "A part of a type that cloud-init does not handle, or that is not its text's. Heat makes a type"
                            + " of a part's `filename` where it has no `subtype`.")
            .wrong("user-data", """
                    Content-Type: multipart/mixed; boundary=PART
                    MIME-Version: 1.0

                    --PART
                    Content-Type: text/x-shell-script

                    #!/bin/bash
                    systemctl start shop
                    --PART--
                    """)
            .right("user-data", """
                    Content-Type: multipart/mixed; boundary=PART
                    MIME-Version: 1.0

                    --PART
                    Content-Type: text/x-shellscript

                    #!/bin/bash
                    systemctl start shop
                    --PART--
                    """);

    private MimePartType() {}
}
