package dev.stackc.template.jinjava;

import com.hubspot.jinjava.interpret.CollectionTooBigException;
import com.hubspot.jinjava.interpret.MissingEndTagException;
import com.hubspot.jinjava.interpret.OutputTooBigException;
import com.hubspot.jinjava.interpret.TagCycleException;
import com.hubspot.jinjava.interpret.TemplateError;
import com.hubspot.jinjava.interpret.UnknownTagException;
import dev.stackc.source.Fault;
import dev.stackc.source.Limit;
import dev.stackc.source.PastLimit;
import dev.stackc.source.TemplateEvaluation;
import dev.stackc.source.rule.TemplateSyntax;
import jinjava.de.odysseus.el.tree.TreeBuilderException;
import org.jspecify.annotations.Nullable;

/** Turns Jinjava's errors, its warnings and its exceptions into faults without a place. */
final class Failures {
    private static final int LONGEST_MESSAGE = 200;

    private Failures() {}

    static Fault of(TemplateError error) {
        if (error.getException() != null) {
            return of(error.getException());
        }
        boolean syntax = error.getReason() == TemplateError.ErrorReason.SYNTAX_ERROR;
        return new Fault(syntax ? TemplateSyntax.RULE : TemplateEvaluation.RULE, null, quote(error.getMessage()));
    }

    /** Jinjava wraps what is thrown through it, our own faults too, so the causes are searched. */
    static Fault of(Throwable thrown) {
        Throwable root = thrown;
        for (Throwable cause = thrown; cause != null; cause = cause.getCause()) {
            Fault known = known(cause);
            if (known != null) {
                return known;
            }
            root = cause.getMessage() == null ? root : cause;
        }
        return Fault.evaluation(quote(root.getMessage()));
    }

    private static @Nullable Fault known(Throwable cause) {
        if (cause instanceof Fault fault) {
            return fault;
        } else if (cause instanceof VirtualMachineError exhausted) {
            return Limit.exhausted(exhausted);
        } else if (cause instanceof OutputTooBigException) {
            return Limit.STRING.exceeded();
        } else if (cause instanceof CollectionTooBigException) {
            return Limit.ITEMS.exceeded();
        } else if (cause instanceof TagCycleException) {
            return new Fault(PastLimit.RULE, null, "past Jinjava's limit on includes: a template cannot reach itself")
                    .note("the jinja engine allows it, to a limited depth");
        } else if (cause instanceof UnknownTagException unknown) {
            return new Fault(TemplateSyntax.RULE, null, "\"" + unknown.getTag() + "\" is not a Jinjava tag");
        } else if (cause instanceof MissingEndTagException open) {
            return new Fault(TemplateSyntax.RULE, null, "this block is never closed with " + open.getEndTag());
        } else if (cause instanceof TreeBuilderException syntax) {
            return new Fault(
                    TemplateSyntax.RULE,
                    null,
                    "Jinjava cannot parse this expression: it expected " + syntax.getExpected() + ", but found "
                            + syntax.getEncountered());
        }
        return null;
    }

    private static String quote(@Nullable String message) {
        String line = message == null ? "" : message.lines().findFirst().orElse("");
        return line.isBlank()
                ? "Jinjava cannot evaluate this"
                : "Jinjava reports: " + line.substring(0, Math.min(line.length(), LONGEST_MESSAGE));
    }
}
