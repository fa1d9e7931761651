package dev.stackc.check.cloudformation.value;

import dev.stackc.check.cloudformation.index.Transforms;
import dev.stackc.check.cloudformation.rule.property.CloudFormationMissingProperty;
import dev.stackc.check.cloudformation.rule.property.CloudFormationPropertyConflict;
import dev.stackc.check.cloudformation.rule.property.CloudFormationPropertyValue;
import dev.stackc.check.cloudformation.rule.property.CloudFormationUnknownProperty;
import dev.stackc.document.MapNode;
import dev.stackc.document.ScalarNode;
import dev.stackc.source.Placeholder;
import dev.stackc.source.Spelling;
import dev.stackc.source.Wording;
import dev.stackc.stack.cloudformation.catalog.Schema;
import dev.stackc.stack.cloudformation.template.Intrinsic;
import dev.stackc.stack.cloudformation.template.WrittenValues;
import dev.stackc.stack.cloudformation.template.WrittenValues.Presence;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The keywords of a schema that constrain a mapping. */
final class MappingKeywords {
    private final MapNode mapping;
    private final Schema schema;
    private final NamedValue subject;
    private final Verdict verdict;

    /** The keys that a misspelt one was meant to be. They are not reported as missing too. */
    private final Set<String> meant = new HashSet<>();

    MappingKeywords(MapNode mapping, Schema schema, NamedValue subject, Verdict verdict) {
        this.mapping = mapping;
        this.schema = schema;
        this.subject = subject;
        this.verdict = verdict;
    }

    void check(SchemaWalker walker) {
        for (MapNode.Entry entry : mapping.entries()) {
            if (!Intrinsic.generatesEntries(entry.name()) && !Placeholder.isIn(entry.name())) {
                entry(entry, walker);
            }
        }
        if (WrittenValues.isOpen(mapping)) {
            verdict.doubt();
            return;
        }
        for (String key : schema.texts("required")) {
            requireOneOf(List.of(key), "");
        }
        requireOneOf(schema.texts("requiredOr"), "");
        requireOneOf(schema.texts("requiredXor"), "");
        allowOneOf(schema.texts("requiredXor"));
        dependencies();
        int size = mapping.entries().size();
        String demand = ScalarKeywords.size(size, size, schema, "Properties", "key");
        if (demand != null) {
            verdict.add(
                    CloudFormationPropertyValue.RULE,
                    subject.place(),
                    subject.name() + " must " + demand + ", but has " + size);
        }
    }

    private void entry(MapNode.Entry entry, SchemaWalker walker) {
        Schema names = schema.child("propertyNames");
        if (names != null) {
            walker.walk(entry.key(), names, new NamedValue("a key of " + subject.name(), entry.key()), verdict);
        }
        Schema properties = schema.child("properties");
        Schema own = properties == null ? null : properties.child(entry.name());
        boolean described = own != null;
        if (own != null) {
            walker.walk(entry.value(), own, NamedValue.of(entry), verdict);
        }
        for (MapNode.Entry pattern : schema.entries("patternProperties")) {
            if (own == null && !walker.template().patterns().isAbsent(pattern.name(), entry.name())) {
                described = true;
                walker.walk(entry.value(), new Schema(pattern.value(), schema.root()), NamedValue.of(entry), verdict);
            }
        }
        Schema others = described ? null : schema.child("additionalProperties");
        if (others != null && others.allowsNothing()) {
            unknown(entry.key(), walker.template().transforms());
        } else if (others != null) {
            walker.walk(entry.value(), others, NamedValue.of(entry), verdict);
        }
    }

    private void unknown(ScalarNode key, Transforms transforms) {
        List<String> known = schema.keys("properties");
        if (!verdict.isTrial() && transforms.excusesKey(key, known)) {
            return;
        }
        String nearest = Spelling.nearest(key.text(), known);
        String note = Spelling.hint(key.text(), known);
        if (nearest != null) {
            meant.add(nearest);
        } else if (known.isEmpty() && schema.has("patternProperties")) {
            note = "a key must match " + String.join(" or ", schema.keys("patternProperties"));
        }
        verdict.add(
                CloudFormationUnknownProperty.RULE,
                key,
                subject.name() + " takes no " + Wording.quote(key.text()),
                note);
    }

    private Presence presence(String key) {
        Presence presence = WrittenValues.presence(mapping.get(key));
        if (presence == Presence.UNCERTAIN) {
            verdict.doubt();
        }
        return presence;
    }

    private void requireOneOf(List<String> keys, String reason) {
        for (String key : keys) {
            if (presence(key) != Presence.ABSENT || meant.contains(key)) {
                return;
            }
        }
        if (!keys.isEmpty()) {
            verdict.add(
                    CloudFormationMissingProperty.RULE,
                    subject.place(),
                    subject.name() + " needs " + Wording.series(keys, "or") + reason);
        }
    }

    private void allowOneOf(List<String> keys) {
        String first = null;
        for (MapNode.Entry entry : keys.isEmpty() ? List.<MapNode.Entry>of() : mapping.entries()) {
            if (keys.contains(entry.name()) && presence(entry.name()) == Presence.PRESENT) {
                if (first != null) {
                    verdict.add(
                            CloudFormationPropertyConflict.RULE,
                            entry.key(),
                            Wording.quote(entry.name()) + " cannot be given with " + Wording.quote(first));
                    return;
                }
                first = entry.name();
            }
        }
    }

    private void dependencies() {
        for (MapNode.Entry rule : schema.entries("dependentRequired")) {
            for (String needed : Schema.textsOf(rule.value())) {
                if (presence(rule.name()) == Presence.PRESENT) {
                    requireOneOf(List.of(needed), ", since it has " + Wording.quote(rule.name()));
                }
            }
        }
        for (MapNode.Entry rule : schema.entries("dependentExcluded")) {
            for (String excluded : Schema.textsOf(rule.value())) {
                allowOneOf(List.of(rule.name(), excluded));
            }
        }
    }
}
