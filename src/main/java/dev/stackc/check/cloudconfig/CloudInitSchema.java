package dev.stackc.check.cloudconfig;

import dev.stackc.check.Reporter;
import dev.stackc.check.cloudconfig.rule.CloudConfigCommand;
import dev.stackc.check.cloudconfig.rule.CloudConfigDeprecated;
import dev.stackc.check.cloudconfig.rule.CloudConfigPermissions;
import dev.stackc.check.cloudconfig.rule.CloudConfigSchema;
import dev.stackc.check.cloudconfig.rule.CloudConfigUnknownKey;
import dev.stackc.document.ListNode;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.schema.Schema;
import dev.stackc.schema.SchemaWalker;
import dev.stackc.schema.Subject;
import dev.stackc.schema.Violation;
import dev.stackc.schema.Violation.Breach;
import dev.stackc.source.Diagnostic;
import dev.stackc.value.Int;

/** What breaks one of cloud-init's schemas, in the terms of cloud-config. */
final class CloudInitSchema {
    private final SchemaWalker walker = new SchemaWalker();
    private final boolean embedded;

    /** In {@code embedded} user data, what works all the same is a warning. */
    CloudInitSchema(boolean embedded) {
        this.embedded = embedded;
    }

    void check(MapNode.Entry entry, Node schema, Reporter reporter) {
        for (Violation violation : walker.violations(entry.value(), Schema.of(schema), Subject.of(entry))) {
            reporter.report(diagnostic(violation));
        }
    }

    private Diagnostic diagnostic(Violation violation) {
        Node value = violation.value();
        if (violation.breach() == Breach.DEPRECATED) {
            return violation
                    .saying(violation.message().replace(" deprecated since ", " deprecated since cloud-init "))
                    .as(CloudConfigDeprecated.RULE);
        }
        if (violation.breach() == Breach.UNKNOWN_KEY) {
            return Tolerance.unlessMisspelt(violation.as(CloudConfigUnknownKey.RULE), embedded);
        }
        if (violation.breach() != Breach.TYPE) {
            Diagnostic fault = violation.as(CloudConfigSchema.RULE);
            return embedded && value instanceof ListNode && value.items().isEmpty() ? Tolerance.warning(fault) : fault;
        }
        Subject subject = violation.subject();
        boolean leftEmpty =
                value.isNull() && !subject.isItem() && violation.wanted().contains("array");
        return embedded && (leftEmpty || Tolerance.readsAsMeant(subject.key(), value, violation.wanted()))
                ? Tolerance.warning(wrongType(violation))
                : wrongType(violation);
    }

    private static Diagnostic wrongType(Violation violation) {
        Node value = violation.value();
        String key = violation.subject().key();
        if (key.equals("permissions") && value instanceof ScalarNode mode && mode.toValue() instanceof Int number) {
            String digits = mode.text().startsWith("0") ? mode.text() : "0" + mode.text();
            return Diagnostic.of(
                            CloudConfigPermissions.RULE,
                            value.span(),
                            "permissions must be a quoted string; this number is mode 0"
                                    + number.toBigInteger().toString(8))
                    .note("write '" + digits + "'");
        }
        if (violation.subject().isItem()
                && (key.equals("runcmd") || key.equals("bootcmd"))
                && value instanceof MapNode) {
            return Diagnostic.of(
                            CloudConfigCommand.RULE,
                            value.span(),
                            "this command became a mapping, because it holds \": \"")
                    .note("quote the whole command, or write it as a block after |");
        }
        return violation.as(CloudConfigSchema.RULE);
    }
}
