package dev.stackc.value;

import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.source.FileUnreadable;
import dev.stackc.source.Span;
import dev.stackc.source.TemplateEvaluation;
import dev.stackc.source.Unsupported;
import dev.stackc.source.rule.JsonSyntax;
import dev.stackc.source.rule.TemplateSyntax;
import dev.stackc.source.rule.TemplateUndefined;
import dev.stackc.source.rule.YamlSyntax;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Stands where a variable, key or attribute is missing. As in Ansible it passes through lookups and filters, so that
 * {@code default} can replace it, and fails only when something needs its value.
 */
public final class Undefined implements Value {
    private final Supplier<Diagnostic> reason;
    private final Cause cause;

    private enum Cause {
        MISSING,
        FAILURE,
        UNKNOWN
    }

    /** The reason is worked out only on failure: most undefined values end in {@code default}. */
    public Undefined(Supplier<Diagnostic> reason) {
        this(reason, Cause.MISSING);
    }

    private Undefined(Supplier<Diagnostic> reason, Cause cause) {
        this.reason = reason;
        this.cause = cause;
    }

    /** A value that Ansible would have and that we cannot know, such as a fact. Whatever is made from it is unknown too. */
    public static Undefined unknown(Diagnostic reason) {
        return new Undefined(() -> reason, Cause.UNKNOWN);
    }

    public boolean isUnknown() {
        return cause == Cause.UNKNOWN;
    }

    public static boolean isUnknown(Value value) {
        return value instanceof Undefined open && open.isUnknown();
    }

    public static Undefined because(@Nullable Span span, String message) {
        return new Undefined(() -> Diagnostic.of(TemplateUndefined.RULE, span, message));
    }

    /**
     * A value that fails with the fault when it is used, which is what Ansible makes of a failed filter, call or variable.
     * A fault that must stop the run whether or not the value is used, such as a limit, is thrown again.
     */
    public static Undefined deferring(Fault fault) {
        if (fault instanceof Used used) {
            return used.value();
        }
        Diagnostic reason = fault.diagnostic();
        if (Unsupported.is(reason) && fault.diagnostics().size() == 1) {
            return unknown(reason);
        }
        boolean deferrable = reason.is(TemplateEvaluation.RULE)
                || reason.is(TemplateSyntax.RULE)
                || reason.is(FileUnreadable.RULE)
                || reason.is(YamlSyntax.RULE)
                || reason.is(JsonSyntax.RULE);
        if (!deferrable || fault.diagnostics().size() > 1) {
            throw fault;
        }
        return new Undefined(() -> reason, Cause.FAILURE);
    }

    /** The same, with one more note on its reason. */
    public Undefined note(Supplier<String> note) {
        return new Undefined(() -> reason().note(note.get()), cause);
    }

    /** The value itself, or the failure of an undefined one. */
    public static Value require(Value value) {
        if (value instanceof Undefined undefined) {
            throw undefined.fail();
        }
        return value;
    }

    /** The value, unless it is unknown: for code that asks what type it is, and passes over the other types. */
    public static Value requireKnown(Value value) {
        return isUnknown(value) ? require(value) : value;
    }

    /** Whether it stands for a filter, call or variable that failed, which {@code default} does not replace. */
    public boolean isFailure() {
        return cause != Cause.MISSING;
    }

    public Diagnostic reason() {
        return reason.get();
    }

    public Used fail() {
        return new Used(this);
    }

    @Override
    public String typeName() {
        return "UndefinedMarker";
    }

    @Override
    public String describe() {
        throw fail();
    }

    @Override
    public boolean truthy() {
        throw fail();
    }

    @Override
    public String repr() {
        throw fail();
    }

    @Override
    public List<Value> iterate() {
        throw fail();
    }

    /** Something needed an undefined value. A filter or variable that fails so is itself undefined. */
    public static final class Used extends Fault {
        private final Undefined value;

        private Used(Undefined value) {
            super(value.reason());
            this.value = value;
        }

        public Undefined value() {
            return value;
        }

        @Override
        public Fault orAt(@Nullable Span span) {
            return diagnostic().span() != null
                    ? this
                    : new Undefined(() -> diagnostic().at(span), value.cause).fail();
        }
    }
}
