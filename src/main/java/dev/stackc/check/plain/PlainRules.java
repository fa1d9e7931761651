package dev.stackc.check.plain;

import dev.stackc.check.plain.rule.Ec2IniFilter;
import dev.stackc.check.plain.rule.Ec2IniRegion;
import dev.stackc.check.plain.rule.Ec2IniSyntax;
import dev.stackc.check.plain.rule.Ec2IniUnknownKey;
import dev.stackc.check.plain.rule.Ec2IniUnknownValue;
import dev.stackc.check.plain.rule.Ec2IniValue;
import dev.stackc.check.plain.rule.IniDuplicateKey;
import dev.stackc.check.plain.rule.IniSyntax;
import dev.stackc.check.plain.rule.XmlExternalEntity;
import dev.stackc.check.plain.rule.XmlSyntax;
import dev.stackc.source.Rule;
import java.util.List;

/** The rules of INI, XML and {@code ec2.ini}. */
public final class PlainRules {
    private PlainRules() {}

    public static List<Rule> all() {
        return List.of(
                IniSyntax.RULE,
                IniDuplicateKey.RULE,
                Ec2IniSyntax.RULE,
                Ec2IniValue.RULE,
                Ec2IniRegion.RULE,
                Ec2IniFilter.RULE,
                Ec2IniUnknownKey.RULE,
                Ec2IniUnknownValue.RULE,
                XmlSyntax.RULE,
                XmlExternalEntity.RULE);
    }
}
