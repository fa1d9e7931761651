package dev.stackc.playbook.state;

import dev.stackc.playbook.repository.Repository;
import dev.stackc.playbook.rule.PlaybookUnknown;
import dev.stackc.playbook.rule.PlaybookUnsupported;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.source.FileEncoding;
import dev.stackc.source.OutsideConfinement;
import dev.stackc.source.PastLimit;
import dev.stackc.source.Rule;
import dev.stackc.source.Span;
import dev.stackc.source.Unsupported;
import dev.stackc.source.rule.SecretUnavailable;
import dev.stackc.source.rule.TemplateUnknownName;
import dev.stackc.value.Dict;
import dev.stackc.value.ListValue;
import dev.stackc.value.None;
import dev.stackc.value.Omit;
import dev.stackc.value.Results;
import dev.stackc.value.Slot;
import dev.stackc.value.Str;
import dev.stackc.value.Undefined;
import dev.stackc.value.Value;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Makes the values that stand for what only a real run would know, and remembers which variable would settle each. */
public final class Unknowns {
    private static final Pattern KEY = Pattern.compile("\\.([A-Za-z_]\\w*+)(?!\\()|\\[['\"]([\\w.-]+)['\"]]");
    private static final List<Rule> BEYOND_US = List.of(
            PlaybookUnknown.RULE,
            PlaybookUnsupported.RULE,
            OutsideConfinement.RULE,
            SecretUnavailable.RULE,
            FileEncoding.RULE);

    private final Repository repository;
    private final Map<String, String> variablesByMessage = new HashMap<>();

    Unknowns(Repository repository) {
        this.repository = repository;
    }

    /** A variable that the user can set. */
    public Undefined variable(String name, String because) {
        String message = "\"" + name + "\" is not known: " + because;
        variablesByMessage.put(message, name);
        return Undefined.unknown(Diagnostic.of(PlaybookUnknown.RULE, null, message)
                .note("set \"" + name + "\" with -e, or in a variable file of the stack"));
    }

    /** Something that has no name of its own. */
    public static Undefined nameless(String message) {
        return Undefined.unknown(Diagnostic.of(PlaybookUnknown.RULE, null, message)
                .note("set the variable that it is put into with -e, or in a variable file of the stack"));
    }

    /**
     * The unknown that a fault comes from, or null where Ansible would fail too. What only stackc refuses counts as
     * unknown: it is an error where it matters, and no {@code rescue} may swallow it. A limit is thrown again.
     */
    public @Nullable Undefined causeOf(Fault fault) {
        if (fault instanceof Undefined.Used used && used.value().isUnknown()) {
            return used.value();
        }
        Undefined cause = null;
        for (Diagnostic diagnostic : fault.diagnostics()) {
            if (diagnostic.is(PastLimit.RULE)) {
                throw fault;
            }
            boolean beyond = Unsupported.is(diagnostic)
                    || (diagnostic.is(TemplateUnknownName.RULE)
                            && (repository.hasPlugins() || diagnostic.message().matches(".*\"\\w+\\.\\w+\\.\\w+\"")));
            for (Rule rule : BEYOND_US) {
                beyond |= diagnostic.is(rule);
            }
            cause = cause == null && beyond ? Undefined.unknown(diagnostic) : cause;
        }
        return cause;
    }

    /** A finished value in which only the unknown parts are left open. Any other fault is thrown. */
    public Value knownParts(Slot slot) {
        Value value = None.NONE;
        try {
            value = slot.force();
            return new Results().finish(value);
        } catch (Fault fault) {
            Undefined cause = causeOf(fault);
            if (cause == null) {
                throw fault;
            }
            if (value instanceof ListValue list) {
                ListValue parts = new ListValue();
                list.slots().forEach(item -> parts.add(knownParts(item)));
                parts.slots().removeIf(Omit.class::isInstance);
                return parts;
            }
            if (value instanceof Dict dict && !dict.isView()) {
                Dict parts = new Dict();
                dict.slots().forEach((key, item) -> parts.put(key, knownParts(item)));
                parts.slots().values().removeIf(Omit.class::isInstance);
                return parts;
            }
            return value instanceof Dict ? value : cause;
        }
    }

    /** A text with {@code *} for each of its templates. */
    public static String pattern(String written) {
        return written.strip().replaceAll("(?s)\\{%.*%}|\\{\\{.*?}}", "*");
    }

    /** The variables that would settle these errors, each with the keys that the line at fault reads of it. */
    Dict toFillIn(Collection<Diagnostic> errors) {
        Dict variables = new Dict();
        for (Diagnostic error : errors) {
            String name = variablesByMessage.get(error.message());
            if (name == null) {
                continue;
            }
            variables.slots().putIfAbsent(Str.of(name), None.NONE);
            Span place = error.span() == null ? null : error.span().origin();
            String line =
                    place == null ? "" : place.file().lineSpan(place.line()).text();
            Matcher mention =
                    Pattern.compile("(?<![\\w.])" + Pattern.quote(name) + "\\b").matcher(line);
            while (mention.find()) {
                addKeys(variables, name, KEY.matcher(line).region(mention.end(), line.length()));
            }
        }
        return variables;
    }

    private static void addKeys(Dict variables, String name, Matcher key) {
        Dict holder = variables;
        String last = name;
        while (key.lookingAt()) {
            Dict inner = holder.get(last) instanceof Dict known ? known : new Dict();
            holder.put(last, inner);
            holder = inner;
            last = key.group(key.group(1) != null ? 1 : 2);
            holder.slots().putIfAbsent(Str.of(last), None.NONE);
            key.region(key.end(), key.regionEnd());
        }
    }
}
