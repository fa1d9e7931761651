package dev.stackc.schema;

import dev.stackc.document.MapNode;
import dev.stackc.document.ScalarNode;
import dev.stackc.schema.SchemaDialect.Occurrence;
import dev.stackc.schema.Violation.Breach;
import dev.stackc.source.Placeholder;
import dev.stackc.source.Spelling;
import dev.stackc.source.Wording;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The keywords of a schema that constrain a mapping. */
final class MappingKeywords {
    private final MapNode mapping;
    private final Schema schema;
    private final Subject subject;
    private final SchemaWalker walker;
    private final Verdict verdict;

    /** The keys that a misspelt one was meant to be. They are not reported as missing too. */
    private final Set<String> meant = new HashSet<>();

    MappingKeywords(MapNode mapping, Schema schema, Subject subject, SchemaWalker walker, Verdict verdict) {
        this.mapping = mapping;
        this.schema = schema;
        this.subject = subject;
        this.walker = walker;
        this.verdict = verdict;
    }

    void check() {
        boolean open = false;
        for (MapNode.Entry entry : mapping.entries()) {
            if (walker.dialect.generatesKeys(entry.name()) || Placeholder.isIn(entry.name())) {
                open = true;
            } else {
                entry(entry);
            }
        }
        if (open) {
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
            verdict.add(violation(Breach.VALUE, "must " + demand + ", but has " + size));
        }
    }

    private Violation violation(Breach breach, String predicate) {
        return Violation.of(breach, mapping, subject, predicate).at(subject.place());
    }

    private void entry(MapNode.Entry entry) {
        Schema names = schema.child("propertyNames");
        if (names != null) {
            walker.walk(entry.key(), names, new Subject("a key of " + subject.name(), entry.key()), verdict);
        }
        Schema properties = schema.child("properties");
        Schema own = properties == null ? null : properties.child(entry.name());
        boolean described = own != null;
        if (own != null) {
            walker.walk(entry.value(), own, Subject.of(entry), verdict);
        }
        for (MapNode.Entry pattern : schema.entries("patternProperties")) {
            if (!walker.patterns.isAbsent(pattern.name(), entry.name())) {
                described = true;
                walker.walk(entry.value(), new Schema(pattern.value(), schema.root()), Subject.of(entry), verdict);
            }
        }
        Schema others = described ? null : schema.child("additionalProperties");
        if (others != null && others.allowsNothing()) {
            unknown(entry.key());
        } else if (others != null) {
            walker.walk(entry.value(), others, Subject.of(entry), verdict);
        }
    }

    private void unknown(ScalarNode key) {
        List<String> known = schema.keys("properties");
        if (!verdict.isTrial() && walker.dialect.excuses(key, known)) {
            return;
        }
        String nearest = Spelling.nearest(key.text(), known);
        String note = Spelling.hint(key.text(), known);
        if (nearest != null) {
            meant.add(nearest);
            if (!verdict.isTrial()) {
                walker.meant.put(mapping, meant);
            }
        } else if (known.isEmpty() && schema.has("patternProperties")) {
            note = "a key must match " + String.join(" or ", schema.keys("patternProperties"));
        }
        verdict.add(violation(Breach.UNKNOWN_KEY, "takes no " + Wording.quote(key.text()))
                .at(key)
                .noting(note));
    }

    private Occurrence occurrence(String key) {
        Occurrence occurrence = walker.dialect.occurrence(mapping.get(key));
        if (occurrence == Occurrence.UNCERTAIN) {
            verdict.doubt();
        }
        return occurrence;
    }

    private void requireOneOf(List<String> keys, String reason) {
        for (String key : keys) {
            if (occurrence(key) != Occurrence.ABSENT
                    || meant.contains(key)
                    || walker.meant.getOrDefault(mapping, Set.of()).contains(key)) {
                return;
            }
        }
        if (!keys.isEmpty()) {
            verdict.add(violation(Breach.MISSING_KEY, "needs " + Wording.series(keys, "or") + reason));
        }
    }

    private void allowOneOf(List<String> keys) {
        String first = null;
        for (MapNode.Entry entry : keys.isEmpty() ? List.<MapNode.Entry>of() : mapping.entries()) {
            if (keys.contains(entry.name()) && occurrence(entry.name()) == Occurrence.PRESENT) {
                if (first != null) {
                    verdict.add(violation(Breach.CONFLICT, "")
                            .at(entry.key())
                            .saying(Wording.quote(entry.name()) + " cannot be given with " + Wording.quote(first)));
                    return;
                }
                first = entry.name();
            }
        }
    }

    private void dependencies() {
        for (MapNode.Entry rule : schema.entries("dependentRequired")) {
            for (String needed : Schema.textsOf(rule.value())) {
                if (occurrence(rule.name()) == Occurrence.PRESENT) {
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
