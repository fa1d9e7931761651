package dev.stackc.check.cloudformation.index;

import dev.stackc.document.Document;
import dev.stackc.source.Fault;
import dev.stackc.source.SourceFile;
import dev.stackc.source.SourceMap;
import dev.stackc.stack.Resource;
import dev.stackc.stack.Term;
import dev.stackc.stack.cloudformation.template.Intrinsic;
import dev.stackc.value.Bool;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads resolved values as CloudFormation's services get them. Every method takes a missing value. */
public final class Terms {
    private static final Pattern WHOLE = Pattern.compile("-?\\d{1,18}");

    private Terms() {}

    /** A scalar as a string; null where it is not known, or must not be quoted. */
    public static @Nullable String text(@Nullable Term term) {
        Value value =
                term instanceof Term.Scalar scalar && !scalar.isNull() && !scalar.hidden() ? scalar.known() : null;
        return value == null ? null : value instanceof Bool ? Boolean.toString(value.truthy()) : value.str();
    }

    public static @Nullable String text(@Nullable Term mapping, String path) {
        return text(get(mapping, path));
    }

    public static @Nullable Long whole(@Nullable Term term) {
        String text = text(term);
        return text != null && WHOLE.matcher(text).matches() ? Long.valueOf(text) : null;
    }

    /** The one value at a path of keys parted by slashes. */
    public static @Nullable Term get(@Nullable Term start, String path) {
        Term found = start;
        for (String key : path.split("/", -1)) {
            found = found == null ? null : found.get(key);
        }
        return found;
    }

    /** Whether a mapping is certain to lack a key. */
    public static boolean lacks(@Nullable Term mapping, String key) {
        return mapping instanceof Term.Fields && mapping.get(key) == null && !isOpen(mapping);
    }

    /** Whether a value is unknown, or a mapping that gets further keys from a transform. */
    public static boolean isOpen(Term term) {
        for (String key : term.fields().keySet()) {
            if (Intrinsic.generatesEntries(key)) {
                return true;
            }
        }
        return term instanceof Term.Unknown;
    }

    /** The two values of an undecided {@code Fn::If}; empty for anything else. */
    public static List<Term> branches(Term term) {
        return term instanceof Term.Unknown choice && choice.function().equals(Term.CHOICE)
                ? choice.arguments().subList(1, 3)
                : List.of();
    }

    /** Every value that can stand at a path, where a star is any item. What is unknown on the way is among them. */
    public static List<Term> at(@Nullable Term start, String path) {
        List<Term> found = new ArrayList<>();
        collect(start, path.isEmpty() ? List.of() : List.of(path.split("/", -1)), found);
        return found;
    }

    private static void collect(@Nullable Term term, List<String> steps, List<Term> found) {
        if (term == null || term.isNull()) {
            return;
        }
        if (!branches(term).isEmpty()) {
            for (Term branch : branches(term)) {
                collect(branch, steps, found);
            }
        } else if (steps.isEmpty()) {
            found.add(term);
        } else if (isOpen(term)) {
            found.add(Term.unjudged(term));
        } else if (steps.get(0).equals("*")) {
            for (Term item : term.items()) {
                collect(item, steps.subList(1, steps.size()), found);
            }
        } else {
            collect(term.get(steps.get(0)), steps.subList(1, steps.size()), found);
        }
    }

    /** Null where any of them is not known. */
    public static @Nullable Set<String> texts(List<Term> terms) {
        Set<String> texts = new LinkedHashSet<>();
        for (Term term : terms) {
            String text = text(term);
            if (text == null) {
                return null;
            }
            texts.add(text);
        }
        return texts;
    }

    /** The resource of a type that a value is the id or an attribute of. */
    public static @Nullable Resource target(@Nullable Term term, String type) {
        Term id = term instanceof Term.Unknown attribute && attribute.function().equals(Term.ATTRIBUTE)
                ? attribute.arguments().get(0)
                : term;
        return id instanceof Term.Reference reference && reference.target().is(type) ? reference.target() : null;
    }

    /** A text that two terms share where they are sure to have one value. It may hold secrets. */
    public static String identity(Term term) {
        if (term instanceof Term.Reference reference) {
            return "@" + reference.target().address();
        }
        StringBuilder identity = new StringBuilder(
                term instanceof Term.Unknown unknown
                        ? unknown.function()
                        : term instanceof Term.Scalar scalar ? scalar.value().repr() : "");
        identity.append(term.fields().keySet()).append('(');
        for (Term part : term.parts()) {
            identity.append(identity(part)).append(',');
        }
        return identity.append(')').toString();
    }

    /** A mapping as it is, or the document that a string holds; null where that does not parse. */
    public static @Nullable Term document(@Nullable Term term) {
        if (!(term instanceof Term.Scalar scalar)) {
            return term;
        }
        Str text = scalar.mapped();
        SourceMap map = text.map();
        try {
            return map == null || scalar.hidden()
                    ? null
                    : Term.data(Document.parse(SourceFile.derived("document", text.text(), map))
                            .root());
        } catch (Fault unreadable) {
            return null;
        }
    }
}
