package dev.stackc.check.userdata;

import dev.stackc.check.CheckContext;
import dev.stackc.check.Validator;
import dev.stackc.check.userdata.rule.MimeMerge;
import dev.stackc.check.userdata.rule.MimePartType;
import dev.stackc.check.userdata.rule.MimeRequired;
import dev.stackc.check.userdata.rule.MimeStructure;
import dev.stackc.check.userdata.rule.UserDataEncoding;
import dev.stackc.check.userdata.rule.UserDataFormat;
import dev.stackc.check.userdata.rule.UserDataHelperTarget;
import dev.stackc.check.userdata.rule.UserDataIgnored;
import dev.stackc.source.Rule;
import dev.stackc.source.SourceFile;
import java.util.List;

/** Checks a file of user data in any of cloud-init's formats. */
public final class UserDataValidator implements Validator {
    @Override
    public void validate(SourceFile file, CheckContext context) {
        new CloudInitCheck(context).check(file, false);
    }

    @Override
    public List<Rule> rules() {
        return List.of(
                UserDataFormat.RULE,
                UserDataEncoding.RULE,
                UserDataIgnored.RULE,
                UserDataHelperTarget.RULE,
                MimeStructure.RULE,
                MimePartType.RULE,
                MimeMerge.RULE,
                MimeRequired.RULE);
    }
}
