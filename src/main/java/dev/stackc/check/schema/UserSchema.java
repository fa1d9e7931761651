package dev.stackc.check.schema;

import dev.stackc.check.CheckContext;
import dev.stackc.document.Node;
import dev.stackc.source.CoreRule;
import dev.stackc.source.SourceFile;

/** Checks a tree against a JSON Schema that the project gives. */
public final class UserSchema {
    private UserSchema() {}

    /** Reports each violation at the node to blame. The schema is a JSON or YAML file. */
    public static void check(Node instance, SourceFile schema, boolean isVariables, CheckContext context) {
        context.reporter().report(CoreRule.PROJECT_INVALID, schema.firstLine(), "JSON Schemas cannot be checked yet");
    }
}
