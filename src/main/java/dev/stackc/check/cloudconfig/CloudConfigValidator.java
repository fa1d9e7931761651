package dev.stackc.check.cloudconfig;

import dev.stackc.check.CheckContext;
import dev.stackc.check.Kind;
import dev.stackc.check.Reporter;
import dev.stackc.check.Validator;
import dev.stackc.check.cloudconfig.rule.CloudConfigStructure;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.YamlReader;
import dev.stackc.source.Fault;
import dev.stackc.source.SourceFile;

/** Checks a cloud-config document: its header, its schema, its size and the files that it writes. */
public final class CloudConfigValidator implements Validator {
    @Override
    public void validate(SourceFile file, CheckContext context) {
        Reporter reporter = context.reporter();
        int reportedBefore = reporter.diagnostics().size();
        if (!Header.check(file, reporter)) {
            return;
        }
        if (reporter.diagnostics().size() > reportedBefore && !looksLikeMapping(file)) {
            return;
        }
        MapNode root = context.mapping(file, CloudConfigStructure.RULE, "cloud-config");
        if (root == null) {
            return;
        }
        boolean embedded =
                !context.isTopLevel() && !context.outputs(Kind.CLOUD_CONFIG).contains(file);
        for (MapNode.Entry entry : root.entries()) {
            Node schema = CloudConfigCatalog.BUNDLED.schemaOf(entry.name());
            if (schema == null) {
                reporter.report(Tolerance.unknownKey(entry.key(), embedded));
            } else {
                new CloudInitSchema(embedded).check(entry, schema, reporter);
            }
        }
        Node files = root.get("write_files");
        if (files != null) {
            WrittenFiles.check(files, context);
        }
        if (context.isTopLevel()) {
            SizeLimit.warn(file, reporter);
        }
    }

    /** Text with no header that is no mapping either has one fault, not two. */
    private static boolean looksLikeMapping(SourceFile file) {
        try {
            return YamlReader.read(file).root() instanceof MapNode;
        } catch (Fault notYaml) {
            return false;
        }
    }
}
