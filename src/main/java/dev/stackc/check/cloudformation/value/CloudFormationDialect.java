package dev.stackc.check.cloudformation.value;

import dev.stackc.check.cloudformation.index.IndexedTemplate;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.schema.Schema;
import dev.stackc.schema.SchemaDialect;
import dev.stackc.schema.SchemaWalker;
import dev.stackc.schema.Subject;
import dev.stackc.schema.Verdict;
import dev.stackc.schema.Violation;
import dev.stackc.source.Placeholder;
import dev.stackc.source.Spelling;
import dev.stackc.source.Wording;
import dev.stackc.stack.cloudformation.template.Intrinsic;
import dev.stackc.stack.cloudformation.template.WrittenValues;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How CloudFormation reads values: scalars convert freely, {@code Fn::If} stands for each of its branches, and of any
 * other function only the kind of result is known.
 */
record CloudFormationDialect(IndexedTemplate template, boolean allowsFunctions) implements SchemaDialect {
    @Override
    public boolean intercepts(Node value, Schema schema, Subject subject, SchemaWalker walker, Verdict verdict) {
        Intrinsic call = Intrinsic.of(value);
        if (call != null && (allowsFunctions || Intrinsic.generatesEntries(call.name()))) {
            function(call, schema, subject, walker, verdict);
            return true;
        }
        if (value instanceof ScalarNode scalar
                && (WrittenValues.isFilledInLater(scalar.text())
                        || (scalar.string() != null && schema.has("orLocalPath")))) {
            if (!verdict.isTrial()) {
                partlyKnown(scalar, schema, subject, verdict);
            }
            verdict.doubt();
            return true;
        }
        return false;
    }

    /** What is known of a string may be too long already, or hold a character that no name may. */
    private static void partlyKnown(ScalarNode value, Schema written, Subject subject, Verdict verdict) {
        String known = value.text().replace(Placeholder.UNKNOWN, "");
        if (known.length() == value.text().length() || WrittenValues.isFilledInLater(known)) {
            return;
        }
        String pointer = written.text("$ref");
        Schema schema = pointer == null ? written : written.pointer(pointer);
        BigDecimal most = "json".equals(schema.text("format")) ? null : schema.number("maxLength");
        int length = known.codePointCount(0, known.length());
        if (most != null && length > most.longValue()) {
            verdict.add(Violation.of(
                    Violation.Breach.VALUE,
                    value,
                    subject,
                    "must have at most " + most + " characters, but has " + length
                            + " before its variables are filled in"));
        }
        String characters = schema.text("characters");
        for (int i = 0; characters != null && i < known.length(); i++) {
            if (characters.indexOf(known.charAt(i)) < 0) {
                verdict.add(Violation.of(
                        Violation.Breach.VALUE,
                        value,
                        subject,
                        "cannot hold " + Wording.quote(Character.toString(known.codePointAt(i)))));
                return;
            }
        }
    }

    private void function(Intrinsic call, Schema schema, Subject subject, SchemaWalker walker, Verdict verdict) {
        if (call.isNoValue()) {
            return;
        }
        verdict.doubt();
        if (verdict.isTrial()) {
            return;
        }
        for (Node branch : call.branches()) {
            walker.walk(branch, schema, subject, verdict);
        }
        String pointer = schema.text("$ref");
        if (!call.is("Fn::If") && FunctionResults.check(call, schema, subject, template, verdict) && pointer != null) {
            walker.walk(call.node(), schema.pointer(pointer), subject, verdict);
        }
    }

    @Override
    public Occurrence occurrence(@Nullable Node value) {
        return WrittenValues.presence(value);
    }

    @Override
    public boolean generatesKeys(String key) {
        return Intrinsic.generatesEntries(key);
    }

    @Override
    public boolean excuses(ScalarNode key, List<String> known) {
        return template.transforms().excusesKey(key, known);
    }

    @Override
    public boolean convertsScalars() {
        return true;
    }

    @Override
    public boolean hasType(ScalarNode value, String type) {
        return ValueCheck.hasType(value, type);
    }

    @Override
    public @Nullable BigDecimal number(ScalarNode value) {
        return WrittenValues.number(value);
    }

    @Override
    public boolean isSame(ScalarNode value, Node allowed) {
        return WrittenValues.same(value, allowed);
    }

    @Override
    public @Nullable String unmetFormat(String format, ScalarNode value) {
        return TextFormats.unmet(format, value.text(), template.patterns());
    }

    @Override
    public String describe(Node value) {
        return ValueCheck.described(value);
    }

    @Override
    public @Nullable String mend(Node value, List<String> wanted) {
        if (value.isNull() && wanted.contains("array")) {
            return "write [] for an empty list, or leave the key out";
        }
        for (MapNode.Entry entry : value.entries()) {
            if (value.entries().size() > 1
                    && (entry.name().equals("Ref") || entry.name().startsWith("Fn::"))) {
                return entry.name() + " is a function only as the one key of its mapping";
            }
        }
        return value.entries().size() == 1
                ? Spelling.hint(value.entries().get(0).name(), Intrinsic.OF_VALUES)
                : null;
    }

    @Override
    public boolean quotesValues() {
        return true;
    }
}
