package dev.stackc.check.heat;

import dev.stackc.check.CheckContext;
import dev.stackc.check.Validator;
import dev.stackc.document.Document;
import dev.stackc.document.ListNode;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.source.Rule;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Wording;
import dev.stackc.stack.heat.HeatAttachments;
import dev.stackc.stack.heat.environment.Registry;
import dev.stackc.stack.heat.rule.HeatEnvironmentForm;
import dev.stackc.stack.heat.rule.HeatIgnored;
import dev.stackc.stack.heat.template.HeatFindings;
import dev.stackc.stack.heat.template.Keys;
import java.util.List;
import java.util.Map;

/** Checks a Heat environment file by itself. What it gives a template is checked with that template. */
public final class HeatEnvironmentValidator implements Validator {
    private static final List<String> SECTIONS = List.of(
            "parameters",
            "parameter_defaults",
            "resource_registry",
            "encrypted_param_names",
            "event_sinks",
            "parameter_merge_strategies");
    private static final List<String> HOOKS =
            List.of("pre-create", "pre-update", "pre-delete", "post-create", "post-update", "post-delete");
    private static final List<String> ACTIONS = List.of("update", "replace");
    private static final List<String> STRATEGIES = List.of("overwrite", "merge", "deep_merge");

    @Override
    public void validate(SourceFile file, CheckContext context) {
        Document document = context.document(file);
        // Heat takes an empty environment, and a template may well render one.
        if (document == null || document.root().isNull()) {
            return;
        }
        MapNode root = context.mapping(file, HeatEnvironmentForm.RULE, "a Heat environment");
        if (root == null) {
            return;
        }
        HeatFindings findings = new HeatFindings();
        Map<String, MapNode.Entry> sections =
                Keys.read(root, SECTIONS, "a section of a Heat environment", HeatEnvironmentForm.RULE, findings);
        for (Map.Entry<String, MapNode.Entry> section : sections.entrySet()) {
            Node value = section.getValue().value();
            boolean list = section.getKey().equals("encrypted_param_names")
                    || section.getKey().equals("event_sinks");
            if (list ? !(value instanceof ListNode) : !(value instanceof MapNode)) {
                Keys.wrongType(section.getValue(), list ? "a list" : "a mapping", HeatEnvironmentForm.RULE, findings);
            } else if (section.getKey().equals("resource_registry")) {
                checkMappings(value, findings);
                checkFiles(Registry.EMPTY.with(file, value.entries()), context, findings);
            } else if (section.getKey().equals("parameter_merge_strategies")) {
                for (MapNode.Entry strategy : value.entries()) {
                    checkWord(strategy.value(), STRATEGIES, "a merge strategy", HeatIgnored.RULE, findings);
                }
            }
        }
        HeatValidator.report(findings, context.reporter());
    }

    private static void checkMappings(Node mappings, HeatFindings findings) {
        for (MapNode.Entry entry : mappings.entries()) {
            Node value = entry.value();
            boolean hooks = entry.name().equals("hooks");
            if (value instanceof MapNode || value.isNull()) {
                checkMappings(value, findings);
            } else if (hooks || entry.name().equals("restricted_actions")) {
                for (Node word : value instanceof ListNode ? value.items() : List.of(value)) {
                    String what = hooks ? "a hook" : "an action that can be restricted";
                    checkWord(word, hooks ? HOOKS : ACTIONS, what, HeatEnvironmentForm.RULE, findings);
                }
            } else if (value.string() == null) {
                Keys.wrongType(entry, "a type or a template's path", HeatEnvironmentForm.RULE, findings);
            }
        }
    }

    private static void checkFiles(Registry registry, CheckContext context, HeatFindings findings) {
        for (Registry.Entry entry : registry.entries()) {
            if (!entry.target().contains("::")) {
                HeatAttachments.find(entry.file(), entry.target(), entry.span(), context.files(), findings);
            }
        }
    }

    private static void checkWord(Node word, List<String> allowed, String what, Rule rule, HeatFindings findings) {
        String text = word.toValue().str();
        if (!allowed.contains(text)) {
            findings.add(
                    rule,
                    word.span(),
                    Wording.quote(text) + " is not " + what,
                    "expected " + Wording.series(allowed, "or"));
        }
    }
}
