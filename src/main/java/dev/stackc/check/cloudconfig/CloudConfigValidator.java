package dev.stackc.check.cloudconfig;

import dev.stackc.check.CheckContext;
import dev.stackc.check.Validator;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.source.SourceFile;
import dev.stackc.value.Int;
import java.util.List;

/** Checks a cloud-config document. */
public final class CloudConfigValidator implements Validator {
    @Override
    public void validate(SourceFile file, CheckContext context) {
        MapNode root = context.mapping(file, CloudConfigRule.STRUCTURE, "cloud-config");
        Node files = root == null ? null : root.get("write_files");
        for (Node entry : files == null ? List.<Node>of() : files.items()) {
            if (entry.get("permissions") instanceof ScalarNode mode && mode.toValue() instanceof Int number) {
                context.reporter()
                        .report(
                                CloudConfigRule.PERMISSIONS,
                                mode,
                                "permissions must be a quoted string; this number is mode 0"
                                        + number.toBigInteger().toString(8));
            }
        }
    }
}
