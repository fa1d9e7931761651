package dev.stackc.stack.heat.template;

import dev.stackc.document.Document;
import dev.stackc.document.ListNode;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.source.Rule;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Spelling;
import dev.stackc.source.Wording;
import dev.stackc.stack.CloudTraits;
import dev.stackc.stack.heat.rule.HeatIgnored;
import dev.stackc.stack.heat.rule.HeatStructure;
import dev.stackc.stack.heat.rule.HeatUnchecked;
import dev.stackc.stack.heat.rule.HeatVersion;
import dev.stackc.value.Bool;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Checks what does not depend on any value: the version, the sections and the keys of each definition. */
public final class HeatTemplateReader {
    private static final String VERSION = "heat_template_version";
    private static final List<String> SECTIONS =
            List.of(VERSION, "description", "parameter_groups", "parameters", "resources", "outputs", "conditions");
    private static final List<String> RESOURCE_KEYS = List.of(
            "type",
            "properties",
            "metadata",
            "depends_on",
            "deletion_policy",
            "update_policy",
            "description",
            "external_id",
            "condition");
    private static final List<String> OUTPUT_KEYS = List.of("value", "description", "condition");

    private final Version version;
    private final boolean nested;
    private final HeatFindings findings;

    private HeatTemplateReader(Version version, boolean nested, HeatFindings findings) {
        this.version = version;
        this.nested = nested;
        this.findings = findings;
    }

    /** Null where the file cannot be checked as a HOT template, which is then reported. */
    public static @Nullable HeatTemplate read(
            SourceFile file, Document document, boolean nested, CloudTraits cloud, HeatFindings findings) {
        if (!(document.root() instanceof MapNode root)) {
            Node other = document.root();
            findings.add(
                    HeatStructure.RULE,
                    other.span(),
                    "a Heat template must be a mapping, but this is " + (other.isNull() ? "empty" : other.describe()));
            return null;
        }
        if (root.get(VERSION) == null
                && (root.get("AWSTemplateFormatVersion") != null || root.get("HeatTemplateFormatVersion") != null)) {
            findings.add(
                    HeatUnchecked.RULE, file.firstLine(), "a Heat template in CloudFormation's syntax is not checked");
            return null;
        }
        for (Node tagged : document.tagged()) {
            findings.add(HeatStructure.RULE, tagged.span(), "Heat does not know the tag " + tagged.tag());
        }
        if (root.get(VERSION) == null && Spelling.nearest(VERSION, root.names()) == null) {
            findings.add(HeatVersion.RULE, file.firstLine(), "the template has no " + VERSION);
            return null;
        }
        Map<String, MapNode.Entry> sections =
                Keys.read(root, SECTIONS, "a section of a Heat template", HeatStructure.RULE, findings);
        Version version = version(sections.get(VERSION), cloud, findings);
        if (version == null || !document.tagged().isEmpty()) {
            return null;
        }
        SizeCheck.check(root, findings);
        return new HeatTemplateReader(version, nested, findings).template(file, sections);
    }

    private static @Nullable Version version(
            MapNode.@Nullable Entry entry, CloudTraits settings, HeatFindings findings) {
        if (entry == null) {
            return null;
        }
        if (!(entry.value() instanceof ScalarNode written) || written.isNull()) {
            Keys.wrongType(entry, "a date or a release's name", HeatVersion.RULE, findings);
            return null;
        }
        Version version = Version.named(written.text());
        if (version == null) {
            List<String> dates = new ArrayList<>();
            for (Version each : Version.values()) {
                dates.add(each.date());
            }
            findings.add(
                    HeatVersion.RULE,
                    written.span(),
                    Wording.quote(written.text()) + " is not a template version",
                    "the versions are " + String.join(", ", dates)
                            + "; the last six are also called newton, ocata, pike, queens, rocky and wallaby");
        } else if (settings.heatRelease() != null) {
            ReleaseCheck.check(settings.heatRelease(), version, written.span(), findings);
        }
        return version;
    }

    private @Nullable HeatTemplate template(SourceFile file, Map<String, MapNode.Entry> sections) {
        boolean usable = true;
        for (String name : List.of("parameters", "resources", "outputs", "conditions")) {
            MapNode.Entry section = sections.get(name);
            if (section != null
                    && !(section.value() instanceof MapNode)
                    && (name.equals("conditions") || section.value().toValue().truthy())) {
                Keys.wrongType(section, "a mapping", HeatStructure.RULE, findings);
                usable &= section.value().isNull();
            }
        }
        if (!usable || isTooNew(sections.get("conditions"))) {
            return null;
        }
        Map<String, Parameter> parameters = new LinkedHashMap<>();
        for (MapNode.Entry entry : entries(sections, "parameters")) {
            parameters.put(entry.name(), ParameterReader.read(entry, version, findings));
        }
        ParameterGroupsCheck.check(sections.get("parameter_groups"), parameters.keySet(), findings);
        Map<String, MapNode.Entry> conditions = new LinkedHashMap<>();
        for (MapNode.Entry entry : entries(sections, "conditions")) {
            conditions.put(entry.name(), entry);
        }
        Map<String, HeatTemplate.Definition> resources = new LinkedHashMap<>();
        for (MapNode.Entry entry : entries(sections, "resources")) {
            resources.put(entry.name(), new HeatTemplate.Definition(entry.key(), resource(entry)));
        }
        Map<String, HeatTemplate.Definition> outputs = new LinkedHashMap<>();
        for (MapNode.Entry entry : entries(sections, "outputs")) {
            outputs.put(entry.name(), new HeatTemplate.Definition(entry.key(), output(entry)));
        }
        return new HeatTemplate(file, version, parameters, conditions, resources, outputs);
    }

    private static List<MapNode.Entry> entries(Map<String, MapNode.Entry> sections, String name) {
        Node section = Keys.value(sections, name);
        return section == null ? List.of() : section.entries();
    }

    private Map<String, MapNode.Entry> resource(MapNode.Entry resource) {
        if (!(resource.value() instanceof MapNode body)) {
            Keys.wrongType(resource, "a mapping with a \"type\"", HeatStructure.RULE, findings);
            return Map.of();
        }
        Map<String, MapNode.Entry> keys =
                Keys.read(body, RESOURCE_KEYS, "a key of a resource", HeatStructure.RULE, findings);
        if (!keys.containsKey("type")) {
            findings.add(
                    HeatStructure.RULE, resource.key().span(), Wording.quote(resource.name()) + " has no \"type\"");
        }
        // Stray keys most often belong to the properties or to the next resource, so the type is then set aside.
        boolean sound = keys.size() == body.entries().size();
        for (String key : List.copyOf(keys.keySet())) {
            MapNode.Entry entry = Objects.requireNonNull(keys.get(key));
            String expected = expectedType(key, entry.value());
            if (expected != null) {
                Keys.wrongType(entry, expected, HeatStructure.RULE, findings);
                keys.remove(key);
                sound &= !key.equals("properties");
            } else if ((key.equals("condition") || key.equals("external_id")) && isTooNew(entry)) {
                keys.remove(key);
            }
        }
        if (!sound) {
            keys.remove("type");
        }
        return keys;
    }

    /** What the value of a resource's key should have been; null where it is right. */
    private @Nullable String expectedType(String key, Node value) {
        boolean string = Keys.string(value) != null;
        String only = value.entries().size() == 1 ? value.entries().get(0).name() : "";
        return switch (key) {
            case "type" -> !string ? "a string" : value.toValue().truthy() ? null : "the name of a type";
            case "description" -> string ? null : "a string";
            case "deletion_policy", "external_id" -> string || version.knows(only) ? null : "a string";
            case "depends_on" -> string || value instanceof ListNode ? null : "a name or a list of names";
            case "condition" ->
                value instanceof ListNode
                                || (value instanceof ScalarNode && !string && !(value.toValue() instanceof Bool))
                        ? "a name, a boolean or a condition function"
                        : null;
            default -> value instanceof MapNode ? null : "a mapping";
        };
    }

    private Map<String, MapNode.Entry> output(MapNode.Entry output) {
        if (!(output.value() instanceof MapNode body)) {
            Keys.wrongType(output, "a mapping with a \"value\"", HeatStructure.RULE, findings);
            return Map.of();
        }
        // Heat looks at the other keys of an output only in a nested template.
        Rule rule = nested || body.get("value") == null ? HeatStructure.RULE : HeatIgnored.RULE;
        Map<String, MapNode.Entry> keys = Keys.read(body, OUTPUT_KEYS, "a key of an output", rule, findings);
        if (!keys.containsKey("value") && keys.size() == body.entries().size()) {
            findings.add(HeatStructure.RULE, output.key().span(), Wording.quote(output.name()) + " has no \"value\"");
        }
        MapNode.Entry condition = keys.get("condition");
        if (condition != null && !version.isAtLeast(Version.NEWTON)) {
            findings.add(rule, condition.key().span(), version.tooOldFor("\"condition\"", Version.NEWTON));
            keys.remove("condition");
        }
        return keys;
    }

    /** Reports one of the keys that came with conditions, where the version is older. */
    private boolean isTooNew(MapNode.@Nullable Entry entry) {
        if (entry == null || version.isAtLeast(Version.NEWTON)) {
            return false;
        }
        findings.add(
                HeatVersion.RULE, entry.key().span(), version.tooOldFor(Wording.quote(entry.name()), Version.NEWTON));
        return true;
    }
}
