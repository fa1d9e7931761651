package dev.stackc.check.userdata;

import dev.stackc.check.userdata.rule.UserDataEncoding;
import dev.stackc.check.userdata.rule.UserDataFormat;
import dev.stackc.source.Rule;
import java.util.List;

/** The rules of user data as a whole. */
public final class UserDataRules {
    private UserDataRules() {}

    public static List<Rule> all() {
        return List.of(UserDataFormat.RULE, UserDataEncoding.RULE);
    }
}
