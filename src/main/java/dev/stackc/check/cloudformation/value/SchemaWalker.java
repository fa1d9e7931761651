package dev.stackc.check.cloudformation.value;

import dev.stackc.check.cloudformation.index.IndexedTemplate;
import dev.stackc.check.cloudformation.rule.expression.CloudFormationUnknownFunction;
import dev.stackc.check.cloudformation.rule.property.CloudFormationMissingProperty;
import dev.stackc.check.cloudformation.rule.property.CloudFormationPropertyConflict;
import dev.stackc.check.cloudformation.rule.property.CloudFormationPropertyType;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.source.Limit;
import dev.stackc.source.Rule;
import dev.stackc.source.Wording;
import dev.stackc.stack.cloudformation.catalog.Schema;
import dev.stackc.stack.cloudformation.template.Intrinsic;
import dev.stackc.stack.cloudformation.template.WrittenValues;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Holds a value against a schema as CloudFormation does: scalars convert freely, {@code Fn::If} stands for each of
 * its branches, and of any other function only the kind of result is known.
 */
public final class SchemaWalker {
    private final IndexedTemplate template;
    private final boolean allowsFunctions;
    private long steps;

    private SchemaWalker(IndexedTemplate template, boolean allowsFunctions) {
        this.template = template;
        this.allowsFunctions = allowsFunctions;
    }

    /** Checks a part of the template that takes no functions, under one rule. */
    public static void checkLiteral(
            Node value, Schema schema, NamedValue subject, Rule rule, IndexedTemplate template) {
        new SchemaWalker(template, false).report(value, schema, subject, rule);
    }

    /** Checks a value that may hold functions; without a rule, each violation has the rule of its kind. */
    public static void check(
            Node value, Schema schema, NamedValue subject, @Nullable Rule rule, IndexedTemplate template) {
        new SchemaWalker(template, true).report(value, schema, subject, rule);
    }

    private void report(Node value, Schema schema, NamedValue subject, @Nullable Rule rule) {
        Verdict verdict = new Verdict(false);
        walk(value, schema, subject, verdict);
        for (Verdict.Violation each : verdict.violations()) {
            Rule reported = rule == null || each.rule() == CloudFormationUnknownFunction.RULE ? each.rule() : rule;
            if (each.rule() == CloudFormationMissingProperty.RULE) {
                template.findings().reportEach(reported, each.node(), each.message(), each.note());
            } else {
                template.findings().report(reported, each.node(), each.message(), each.note());
            }
        }
    }

    public IndexedTemplate template() {
        return template;
    }

    void walk(Node value, Schema schema, NamedValue subject, Verdict verdict) {
        Limit.STEPS.check(++steps);
        if (schema.node() instanceof ScalarNode) {
            forbid(value, schema, subject, verdict);
            return;
        }
        Intrinsic call = Intrinsic.of(value);
        if (call != null && (allowsFunctions || Intrinsic.generatesEntries(call.name()))) {
            function(call, schema, subject, verdict);
        } else if (value instanceof ScalarNode scalar
                && (WrittenValues.isFilledInLater(scalar.text())
                        || (scalar.string() != null && schema.has("orLocalPath")))) {
            verdict.doubt();
        } else if (TypeKeyword.check(value, schema, subject, verdict)) {
            keywords(value, schema, subject, verdict);
        }
    }

    private static void forbid(Node value, Schema schema, NamedValue subject, Verdict verdict) {
        WrittenValues.Presence presence =
                schema.allowsNothing() ? WrittenValues.presence(value) : WrittenValues.Presence.ABSENT;
        if (presence == WrittenValues.Presence.PRESENT) {
            verdict.add(CloudFormationPropertyConflict.RULE, subject.place(), subject.name() + " is not allowed here");
        } else if (presence == WrittenValues.Presence.UNCERTAIN) {
            verdict.doubt();
        }
    }

    private void function(Intrinsic call, Schema schema, NamedValue subject, Verdict verdict) {
        if (call.isNoValue()) {
            return;
        }
        verdict.doubt();
        if (verdict.isTrial()) {
            return;
        }
        for (Node branch : call.branches()) {
            walk(branch, schema, subject, verdict);
        }
        if (!call.is("Fn::If") && FunctionResults.check(call, schema, subject, template, verdict)) {
            reference(call.node(), schema, subject, verdict);
        }
    }

    private void reference(Node value, Schema schema, NamedValue subject, Verdict verdict) {
        String pointer = schema.text("$ref");
        if (pointer != null) {
            walk(value, schema.pointer(pointer), subject, verdict);
        }
    }

    private void keywords(Node value, Schema schema, NamedValue subject, Verdict verdict) {
        reference(value, schema, subject, verdict);
        if (value instanceof ScalarNode scalar) {
            ScalarKeywords.check(scalar, schema, subject, template.patterns(), verdict);
        } else if (!schema.has("type") && (schema.has("enum") || schema.has("const"))) {
            verdict.add(CloudFormationPropertyType.RULE, value, subject.name() + " cannot be " + value.describe());
        } else if (value instanceof MapNode mapping) {
            new MappingKeywords(mapping, schema, subject, verdict).check(this);
        } else {
            ListKeywords.check(value, schema, subject, this, verdict);
        }
        for (Schema part : schema.children("allOf")) {
            walk(value, part, subject, verdict);
        }
        alternatives(value, schema.children("anyOf"), false, subject, verdict);
        alternatives(value, schema.children("oneOf"), true, subject, verdict);
        negation(value, schema.child("not"), subject, verdict);
        conditional(value, schema, subject, verdict);
    }

    Verdict trial(Node value, Schema schema, NamedValue subject) {
        Verdict verdict = new Verdict(true);
        walk(value, schema, subject, verdict);
        return verdict;
    }

    private void alternatives(Node value, List<Schema> forms, boolean onlyOne, NamedValue subject, Verdict verdict) {
        Verdict nearest = null;
        int fitting = 0;
        boolean unsure = false;
        for (Schema form : forms) {
            Verdict tried = trial(value, form, subject);
            unsure |= tried.isUnsure();
            fitting += tried.fits() && !tried.isUnsure() ? 1 : 0;
            if (nearest == null
                    || tried.violations().size() < nearest.violations().size()) {
                nearest = tried;
            }
        }
        if (onlyOne && fitting > 1 && value instanceof MapNode) {
            List<String> rivals = requiredAndPresent(value, forms);
            verdict.add(
                    CloudFormationPropertyConflict.RULE,
                    subject.place(),
                    subject.name() + " fits " + fitting + " forms that exclude each other",
                    rivals.size() < 2 ? null : "keep one of " + Wording.series(rivals, "and"));
        } else if (fitting == 0 && unsure) {
            verdict.doubt();
        } else if (fitting == 0 && nearest != null) {
            verdict.addAll(nearest, "that is for the nearest of the " + forms.size() + " forms that it may take");
        }
    }

    private void negation(Node value, @Nullable Schema refused, NamedValue subject, Verdict verdict) {
        if (refused == null) {
            return;
        }
        Verdict tried = trial(value, refused, subject);
        if (tried.isUnsure()) {
            verdict.doubt();
        } else if (tried.fits()) {
            List<Schema> forms = refused.children("anyOf");
            List<String> keys = requiredAndPresent(value, forms.isEmpty() ? List.of(refused) : forms);
            verdict.add(
                    CloudFormationPropertyConflict.RULE,
                    subject.place(),
                    subject.name() + " cannot have " + (keys.isEmpty() ? "this value" : Wording.series(keys, "or")));
        }
    }

    private void conditional(Node value, Schema schema, NamedValue subject, Verdict verdict) {
        Schema test = schema.child("if");
        if (test == null) {
            return;
        }
        Verdict tried = trial(value, test, subject);
        Schema consequence = schema.child(tried.fits() ? "then" : "else");
        if (tried.isUnsure()) {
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
