package dev.stackc.check.userdata.rule;

import dev.stackc.source.Rule;

public final class MimeStructure {
    public static final Rule RULE = Rule.warning(
                    "mime/structure",
                    "An archive in which cloud-init misses a part: no `MIME-Version`, a wrong or early closing"
                            + " boundary, a wrong transfer encoding, or two scripts of one name.")
            .wrong("user-data", """
                    Content-Type: multipart/mixed; boundary=PART

                    --PART
                    Content-Type: text/x-shellscript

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

    private MimeStructure() {}
}
