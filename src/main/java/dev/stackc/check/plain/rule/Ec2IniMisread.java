package dev.stackc.check.plain.rule;

import dev.stackc.source.Rule;

public final class Ec2IniMisread {
    public static final Rule RULE = Rule.warning(
                    "ec2-ini/misread",
                    "What `configparser` reads otherwise than it looks: a comment after a value, quotes, a lone `%`,"
                            + " or an indented setting.")
            .wrong("ec2.ini", """
                    [ec2]
                    destination_variable = private_dns_name  # no public names
                    """)
            .right("ec2.ini", """
                    [ec2]
                    # no public names
                    destination_variable = private_dns_name
                    """);

    private Ec2IniMisread() {}
}
