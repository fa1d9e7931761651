package dev.stackc.schema;

import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.schema.Violation.Breach;
import dev.stackc.source.Limit;
import dev.stackc.source.Wording;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Holds a value against a JSON Schema, of draft 4 to 7 with cfn-lint's further keywords. It reports only what is
 * certain: where a part of the value is unknown, so is whatever hangs on that part. Belongs to one thread.
 */
public final class SchemaWalker {
    final SchemaDialect dialect;
    final SchemaPatterns patterns;

    /** By mapping, the keys that misspelt ones stand for, which no other part of the schema may miss. */
    final IdentityHashMap<Node, Set<String>> meant = new IdentityHashMap<>();

    private long steps;

    public SchemaWalker(SchemaDialect dialect, SchemaPatterns patterns) {
        this.dialect = dialect;
        this.patterns = patterns;
    }

    /** For plain data. */
    public SchemaWalker() {
        this(new SchemaDialect() {}, new SchemaPatterns());
    }

    public List<Violation> violations(Node value, Schema schema, Subject subject) {
        Verdict verdict = new Verdict(false);
        walk(value, schema, subject, verdict);
        return verdict.violations();
    }

    /** For a dialect that goes on into the parts of a value that it intercepts. */
    public void walk(Node value, Schema schema, Subject subject, Verdict verdict) {
        Limit.STEPS.check(++steps);
        if (schema.node() instanceof ScalarNode) {
            forbid(value, schema, subject, verdict);
        } else if (dialect.intercepts(value, schema, subject, this, verdict)) {
            return;
        } else if (TypeKeyword.fits(value, schema, dialect)) {
            keywords(value, schema, subject, verdict);
        } else {
            verdict.add(TypeKeyword.violation(value, schema.texts("type"), subject, dialect));
        }
    }

    private void forbid(Node value, Schema schema, Subject subject, Verdict verdict) {
        SchemaDialect.Occurrence occurrence =
                schema.allowsNothing() ? dialect.occurrence(value) : SchemaDialect.Occurrence.ABSENT;
        if (occurrence == SchemaDialect.Occurrence.PRESENT) {
            verdict.add(Violation.of(Breach.CONFLICT, value, subject, "is not allowed here")
                    .at(subject.place()));
        } else if (occurrence == SchemaDialect.Occurrence.UNCERTAIN) {
            verdict.doubt();
        }
    }

    private void keywords(Node value, Schema schema, Subject subject, Verdict verdict) {
        String pointer = schema.text("$ref");
        if (pointer != null) {
            walk(value, schema.pointer(pointer), subject, verdict);
        }
        String deprecated = schema.text("deprecated_version");
        if (deprecated != null) {
            String predicate = (schema.has("enum") ? "with this value " : "") + "is deprecated since ";
            verdict.add(Violation.of(Breach.DEPRECATED, value, subject, predicate + deprecated)
                    .at(subject.place()));
        }
        if (value instanceof ScalarNode scalar) {
            ScalarKeywords.check(scalar, schema, subject, this, verdict);
        } else if (!schema.has("type") && (schema.has("enum") || schema.has("const"))) {
            verdict.add(Violation.of(Breach.TYPE, value, subject, "cannot be " + value.describe()));
        } else if (value instanceof MapNode mapping) {
            new MappingKeywords(mapping, schema, subject, this, verdict).check();
        } else {
            new ListKeywords(value, schema, subject, this, verdict).check();
        }
        for (Schema part : schema.children("allOf")) {
            walk(value, part, subject, verdict);
        }
        alternatives(value, schema.children("anyOf"), false, subject, verdict);
        alternatives(value, schema.children("oneOf"), true, subject, verdict);
        negation(value, schema.child("not"), subject, verdict);
        conditional(value, schema, subject, verdict);
    }

    Verdict trial(Node value, Schema schema, Subject subject) {
        Verdict verdict = new Verdict(true);
        walk(value, schema, subject, verdict);
        return verdict;
    }

    /** Where no form fits, reports the one that came nearest, among those of the right type. */
    private void alternatives(Node value, List<Schema> forms, boolean onlyOne, Subject subject, Verdict verdict) {
        if (forms.isEmpty()) {
            return;
        }
        Verdict nearest = null;
        Set<String> types = new LinkedHashSet<>();
        int fitting = 0;
        for (Schema form : forms) {
            types.addAll(form.texts("type"));
            if (TypeKeyword.fits(value, form, dialect)) {
                Verdict tried = trial(value, form, subject);
                fitting += tried.fits() ? 1 : 0;
                if (nearest == null
                        || distance(tried, value) < distance(nearest, value)
                        || (tried.fits() && fitting == 1)) {
                    nearest = tried;
                }
            }
        }
        if (onlyOne && fitting > 1 && (value instanceof MapNode || !dialect.convertsScalars())) {
            List<String> rivals = requiredAndPresent(value, forms);
            verdict.add(
                    Violation.of(Breach.CONFLICT, value, subject, "fits " + fitting + " forms that exclude each other")
                            .at(subject.place())
                            .noting(rivals.size() < 2 ? null : "keep one of " + Wording.series(rivals, "and")));
        } else if (nearest == null) {
            verdict.add(TypeKeyword.violation(value, List.copyOf(types), subject, dialect));
        } else {
            verdict.addAll(nearest, null);
        }
    }

    /** Forms of a mapping are mostly told apart by its "type", so one that refuses that is the furthest. */
    private static int distance(Verdict tried, Node value) {
        for (Violation each : tried.violations()) {
            if (each.breach() == Breach.VALUE && each.value().equals(value.get("type"))) {
                return Integer.MAX_VALUE;
            }
        }
        return tried.faults();
    }

    private void negation(Node value, @Nullable Schema refused, Subject subject, Verdict verdict) {
        if (refused == null) {
            return;
        }
        Verdict tried = trial(value, refused, subject);
        if (tried.fits()) {
            List<Schema> forms = refused.children("anyOf");
            List<String> keys = requiredAndPresent(value, forms.isEmpty() ? List.of(refused) : forms);
            String predicate = value instanceof ScalarNode
                    ? "cannot be " + dialect.describe(value)
                    : "cannot have " + (keys.isEmpty() ? "this value" : Wording.series(keys, "or"));
            verdict.add(Violation.of(Breach.CONFLICT, value, subject, predicate).at(subject.place()));
        } else if (!tried.fails()) {
            verdict.doubt();
        }
    }

    private void conditional(Node value, Schema schema, Subject subject, Verdict verdict) {
        Schema test = schema.child("if");
        if (test == null) {
            return;
        }
        Verdict tried = trial(value, test, subject);
        Schema consequence = schema.child(tried.fits() ? "then" : "else");
        if (!tried.fits() && !tried.fails()) {
            verdict.doubt();
        } else if (consequence != null) {
            Verdict followed = new Verdict(verdict.isTrial());
            walk(value, consequence, subject, followed);
            List<String> causes = test.has("required") ? test.texts("required") : test.keys("properties");
            verdict.addAll(followed, causes.isEmpty() ? null : "that follows from " + Wording.series(causes, "and"));
        }
    }

    private static List<String> requiredAndPresent(Node value, List<Schema> forms) {
        Set<String> keys = new LinkedHashSet<>();
        for (Schema form : forms) {
            keys.addAll(form.texts("required"));
        }
        keys.removeIf(key -> value.get(key) == null);
        return List.copyOf(keys);
    }
}
