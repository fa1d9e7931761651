package dev.stackc.check.cloudconfig;

import dev.stackc.check.CheckContext;
import dev.stackc.check.Kind;
import dev.stackc.check.Reporter;
import dev.stackc.check.Validator;
import dev.stackc.check.cloudconfig.rule.CloudConfigCommand;
import dev.stackc.check.cloudconfig.rule.CloudConfigDeprecated;
import dev.stackc.check.cloudconfig.rule.CloudConfigHeader;
import dev.stackc.check.cloudconfig.rule.CloudConfigInstanceTemplate;
import dev.stackc.check.cloudconfig.rule.CloudConfigLogin;
import dev.stackc.check.cloudconfig.rule.CloudConfigNotExecutable;
import dev.stackc.check.cloudconfig.rule.CloudConfigOrder;
import dev.stackc.check.cloudconfig.rule.CloudConfigPermissions;
import dev.stackc.check.cloudconfig.rule.CloudConfigSchema;
import dev.stackc.check.cloudconfig.rule.CloudConfigSize;
import dev.stackc.check.cloudconfig.rule.CloudConfigStructure;
import dev.stackc.check.cloudconfig.rule.CloudConfigTolerated;
import dev.stackc.check.cloudconfig.rule.CloudConfigTooLarge;
import dev.stackc.check.cloudconfig.rule.CloudConfigUndecodable;
import dev.stackc.check.cloudconfig.rule.CloudConfigUnknownKey;
import dev.stackc.check.cloudconfig.rule.CloudConfigWordList;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.YamlReader;
import dev.stackc.source.Fault;
import dev.stackc.source.Rule;
import dev.stackc.source.SourceFile;
import java.util.List;

/** Checks a cloud-config document: its header, its schema, its size and the files that it writes. */
public final class CloudConfigValidator implements Validator {
    @Override
    public void validate(SourceFile file, CheckContext context) {
        Reporter reporter = context.reporter();
        if (Header.isForInstanceToUnpack(file)) {
            context.check(file, Kind.USER_DATA);
            return;
        }
        if (context.isTopLevel() && !Header.isJinja(file)) {
            InstanceTemplate.checkUnrendered(file, reporter);
        }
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
        CommandList.check(root, "bootcmd", reporter);
        CommandList.check(root, "runcmd", reporter);
        // As a part of user data, it gets these checks together with the other parts.
        if (context.isTopLevel()) {
            SizeLimit.warn(file, reporter);
            ModuleOrder.check(root, reporter);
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

    @Override
    public List<Rule> rules() {
        return List.of(
                CloudConfigHeader.RULE,
                CloudConfigStructure.RULE,
                CloudConfigUnknownKey.RULE,
                CloudConfigSchema.RULE,
                CloudConfigCommand.RULE,
                CloudConfigPermissions.RULE,
                CloudConfigTooLarge.RULE,
                CloudConfigTolerated.RULE,
                CloudConfigSize.RULE,
                CloudConfigDeprecated.RULE,
                CloudConfigUndecodable.RULE,
                CloudConfigInstanceTemplate.RULE,
                CloudConfigWordList.RULE,
                CloudConfigOrder.RULE,
                CloudConfigLogin.RULE,
                CloudConfigNotExecutable.RULE);
    }
}
